#include <set>

#include "harness/catch.hpp"
#include "harness/onitama_games.hpp"
#include "onitama/game_impl.hpp"
#include "onitama/rules/rules.hpp"
#include "support/base/strings.hpp"

using namespace onitama;

namespace {

/// Every card leaps one or two squares forward, so games are easy to write out.
Deal leaping_deal(Color first) {
    Deal deal;
    char name = 'A';
    for (Card& card : deal) card = {{name++}, first, {{-1, 0}, {-2, 0}, {0, 1}, {0, -1}}};
    return deal;
}

Player mover(const Game& game) {
    return game.turn() == Color::Red ? game.red_player() : game.blue_player();
}

/// Squares are given as the mover would see them from Red's seat.
void step(Game& game, Position from, Position offset) {
    game.make_move(mover(game).cards[0], offset,
                   game.turn() == Color::Red ? from : Position{4 - from.row, 4 - from.column});
}

std::string everything_about(const Game& game) {
    std::ostringstream out;
    game.print_board(out);
    for (const Player& player : {game.red_player(), game.blue_player()})
        out << player.cards[0].name << player.cards[1].name;
    out << game.table_card().name << static_cast<int>(game.turn());
    return out.str();
}

std::set<std::string> cards_in_play(const Game& game) {
    const auto red = game.red_player().cards;
    const auto blue = game.blue_player().cards;
    return {red[0].name, red[1].name, blue[0].name, blue[1].name, game.table_card().name};
}

template <class Exception>
void check_refused(Game& game, const Card& card, Position offset, Position from) {
    const auto before = everything_about(game);
    CHECK_THROWS_AS(game.make_move(card, offset, from), Exception);
    CHECK(everything_about(game) == before);
}

}  // namespace

TEST_CASE("A new game has masters on temples, and the table card's colour to move") {
    const GameImpl game("Ana", "Rui");
    CHECK(game.spot({0, 2}) == Spot{{0, 2}, Piece{Color::Blue, true}, Color::Blue});
    CHECK(game.piece({4, 0}) == Piece{Color::Red, false});
    CHECK(game.spot_color({4, 2}) == Color::Red);
    CHECK(game.spot_color({2, 2}) == Color::None);
    CHECK_FALSE(game.piece({0, 5}));
    CHECK(game.blue_player().name == "Rui");
    CHECK(game.turn() == game.table_card().color);
    CHECK(std::ranges::count(starter_deck(), game.table_card()) == 1);
}

TEST_CASE("Blue's offsets are turned, and the card is exchanged") {
    const Deal deal = Dealer().pick(harness::starter_deal);
    GameImpl game(deal);
    const GameImpl copy = game;
    game.make_move(deal[2], {-1, -1}, {0, 0});
    CHECK(game.piece({1, 1}) == Piece{Color::Blue, false});
    CHECK(game.table_card().name == "Frog");
    CHECK(game.blue_player().cards[0].name == "Crab");
    CHECK_FALSE(copy.piece({1, 1}));
}

TEST_CASE("Each refusal has its exception, in order, and changes nothing") {
    const Deal deal = leaping_deal(Color::Red);
    GameImpl game(deal);
    check_refused<IncorrectTurnOrderException>(game, deal[4], {9, 9}, {0, 0});
    check_refused<InvalidPieceException>(game, deal[4], {9, 9}, {2, 2});
    check_refused<InvalidPieceException>(game, deal[0], {-1, 0}, {INT_MAX, -7});
    check_refused<InvalidCardException>(game, deal[4], {9, 9}, {4, 0});
    check_refused<InvalidCardException>(game, {"A", Color::Red, {{-2, 2}}}, {-2, 2}, {4, 0});
    check_refused<IllegalMovementException>(game, deal[0], {INT_MIN, 1}, {4, 0});
    check_refused<IllegalMovementException>(game, deal[0], {0, -1}, {4, 0});
    check_refused<IllegalMovementException>(game, deal[0], {0, 1}, {4, 0});
    CHECK_THROWS_AS(game.pass(deal[0]), IllegalMovementException);
    CHECK_THROWS_AS(game.pass(deal[2]), InvalidCardException);
    CHECK(everything_about(game) == everything_about(GameImpl(deal)));
}

TEST_CASE("Capturing the master wins, and then nobody moves") {
    const Color first = GENERATE(Color::Red, Color::Blue);
    GameImpl game(leaping_deal(first));
    step(game, {4, 2}, {-1, 0});
    step(game, {4, 2}, {-2, 0});
    CHECK_FALSE(game.has_won(first));
    step(game, {3, 2}, {-1, 0});
    CHECK(game.has_won(first));
    CHECK_FALSE(game.has_won(opponent(first)));
    CHECK(game.turn() == Color::None);
    CHECK(game.legal_moves().empty());
    check_refused<IncorrectTurnOrderException>(game, game.blue_player().cards[0], {-1, 0}, {0, 0});
    CHECK_THROWS_AS(game.pass(game.red_player().cards[0]), IncorrectTurnOrderException);
}

TEST_CASE("The master wins on the other temple, and a student does not") {
    const Color first = GENERATE(Color::Red, Color::Blue);
    const bool master = GENERATE(true, false);
    GameImpl game(leaping_deal(first));
    step(game, {4, master ? 2 : 1}, {-2, 0});
    step(game, {4, 2}, {-1, 0});
    if (!master) {
        step(game, {2, 1}, {0, 1});
        step(game, {4, 0}, {-1, 0});
    }
    step(game, {2, 2}, {-2, 0});
    CHECK(game.piece(temple(opponent(first))) == Piece{first, master});
    CHECK(game.has_won(first) == master);
}

TEST_CASE("A blocked player passes with a card of their choice") {
    const auto typed = harness::onitama_start(harness::blocked_deal);
    GameImpl game(typed.deal());
    for (const Step s : Onitama::parse(typed, harness::blocked_moves))
        game.make_move(typed.deal()[s.card], printed_offset(game.turn(), s.from, s.to), s.from);
    REQUIRE(game.legal_moves().empty());
    const Card given = game.red_player().cards[1];
    game.pass(given);
    CHECK(game.table_card() == given);
    CHECK(game.turn() == Color::Blue);
}

TEST_CASE("A deck of one's own is checked") {
    const auto with = [](const Card& card) {
        Deck deck = starter_deck();
        deck.push_back(card);
        return GameImpl("a", "b", deck);
    };
    CHECK_NOTHROW(with({"Yak", Color::Red, {{2, -2}}}));
    CHECK_THROWS_WITH(with({"TIGER", Color::Red, {{1, 1}}}), has("two cards"));
    CHECK_THROWS_WITH(with({"Yak", Color::Red, {{3, 0}}}), has("5x5"));
    CHECK_THROWS_WITH(with({"Yak", Color::Red, {{0, 0}}}), has("nowhere"));
    CHECK_THROWS_WITH(with({"Yak", Color::None, {{1, 1}}}), has("stamp"));
    CHECK_THROWS_AS(GameImpl("a", "b", Deck{starter_deck()[0]}), InvalidCardException);
}

TEST_CASE("Random games keep the same five cards in play") {
    std::mt19937_64 random(4);
    for (int i = 0; i < 40; ++i) {
        GameImpl game(Card::draw(full_deck(), random()));
        const auto cards = cards_in_play(game);
        REQUIRE(cards.size() == 5);
        while (game.turn() != Color::None) {
            const auto moves = game.legal_moves();
            const Move* move = moves.empty() ? nullptr : &moves[random() % moves.size()];
            move ? game.make_move(move->card, move->offset, move->from)
                 : game.pass(mover(game).cards[0]);
            REQUIRE(cards_in_play(game) == cards);
        }
        CHECK(game.has_won(Color::Red) != game.has_won(Color::Blue));
    }
}

TEST_CASE("Onitama's move trees of four deals have their known sizes at depth 5") {
    const auto leaves = [](const char* deal) {
        const auto start = harness::onitama_start(deal);
        return perft(*start.rules, start, 5);
    };
    CHECK(leaves("horse,elephant,ox,boar,crab") == 487780);
    CHECK(leaves("rooster,tiger,rabbit,cobra,frog") == 138879);
    CHECK(leaves("mantis,eel,goose,dragon,crane") == 211643);
    CHECK(leaves("crab,dragon,monkey,tiger,mantis") == 325011);
}

TEST_CASE("Onitama's move trees have their known sizes to depth 6") {
    NEEDS_SHARED_FILES();
    for (const auto& row : harness::read_table(harness::shared_file("onitama/perft.tsv"))) {
        auto state = harness::onitama_start(row[0].c_str());
        for (const Step step : row.size() > 2 ? Onitama::parse(state, row[2]) : std::vector<Step>())
            state = Onitama::after(state, step);
        const auto counts = text::split(row[1], ",");
        for (int depth = 1; depth <= 6; ++depth)
            CHECK(std::to_string(perft(*state.rules, state, depth)) == counts[depth - 1]);
    }
}

TEST_CASE("A move tells its destination, and can be played as it is") {
    for (const Color color : {Color::Red, Color::Blue}) {
        const GameImpl start(leaping_deal(color));
        REQUIRE(!start.legal_moves().empty());
        for (const Move& move : start.legal_moves()) {
            GameImpl game = start;
            game.make_move(move);
            const auto& [card, offset, from] = move;
            CHECK(game.table_card() == card);
            CHECK(game.piece(move.destination(color)) == start.piece(from));
            CHECK(!game.piece(from));
        }
    }
    CHECK(Move{{}, {-2, 1}, {4, 2}}.destination(Color::Red) == Position{2, 3});
    CHECK(Move{{}, {-2, 1}, {0, 2}}.destination(Color::Blue) == Position{2, 1});
}
