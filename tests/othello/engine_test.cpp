#include <set>

#include "base/strings.hpp"
#include "othello/engine/player.hpp"
#include "othello/engine/solver.hpp"
#include "othello/notation.hpp"
#include "othello/rules.hpp"
#include "othello/view/view.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/program.hpp"

using namespace othello;
using engine::Engine;

namespace {

int minimax(const Position& position) {
    if (const auto result = outcome(position)) {
        const int lead = result->tournament.black - result->tournament.white;
        return position.to_move == Color::Black ? lead : -lead;
    }
    if (must_pass(position)) return -minimax(pass(position));
    int best = -square_count;
    for (const Square move : legal_moves(position))
        best = std::max(best, -minimax(play(position, move)));
    return best;
}

/// Every fourth is nearly all one colour, which brings passes and wipe-outs.
Position small_endgame(std::mt19937_64& random, int empties) {
    Position position;
    support::play_randomly(position, random, empties);
    if (random() % 4 != 0) return position;
    for (const Square square : position.board.discs(Color::White)) {
        if (random() % 16 != 0) position.board.set(square, Cell::Black);
    }
    return position;
}

std::vector<Square> self_play(Engine& engine, Position& position, int black, int white,
                              std::mt19937_64& random, int empties = 0) {
    std::vector<Square> moves;
    while (!is_over(position) && position.board.empties().size() > empties) {
        moves.push_back(choose_move(engine, position,
                                    position.to_move == Color::Black ? black : white, random()));
        position = skip_forced_pass(play(position, moves.back()));
    }
    return moves;
}

}  // namespace

TEST_CASE("The solver agrees with plain minimax") {
    std::mt19937_64 random(7);
    Engine engine(1, 12);
    int passes = 0;
    int wipe_outs = 0;
    for (int round = 0; round < 300; ++round) {
        const Position position = small_endgame(random, round % 10);
        const auto verdict = engine.solve(position);
        INFO(to_string(position));
        REQUIRE(verdict.exact);
        REQUIRE(verdict.discs() == minimax(position));
        if (verdict.move) REQUIRE(-minimax(play(position, *verdict.move)) == verdict.discs());
        passes += must_pass(position);
        wipe_outs += std::abs(verdict.discs()) == square_count;
    }
    CHECK(passes > 0);
    CHECK(wipe_outs > 0);
}

TEST_CASE("The solver finds the same on the portable kernel") {
    std::mt19937_64 random(8);
    const engine::ShouldStop never = Engine::never;
    engine::Table estimates(10);
    engine::Table proofs(12);
    engine::Claims claims;
    engine::Solver<PortableKernel> solver({engine::built_in_weights(), estimates, never}, proofs,
                                          claims, never);
    for (int round = 0; round < 10; ++round) {
        const Position position = skip_forced_pass(small_endgame(random, 12));
        if (is_over(position)) continue;
        const int margin = Engine(1, 12).solve(position).discs();
        CHECK(solver.probe_root(Sides::of(position), margin - 1, engine::no_move).score == margin);
        CHECK(solver.probe_root(Sides::of(position), margin + 1, engine::no_move).score <=
              margin + 1);
    }
}

TEST_CASE("Any number of threads gives the same margin", "[threads]") {
    std::mt19937_64 random(9);
    for (int round = 0; round < 6; ++round) {
        const Position position = small_endgame(random, 16);
        const int margin = Engine(1, 16).solve(position).discs();
        for (const int threads : {2, 5})
            REQUIRE(Engine(threads, 10).solve(position).discs() == margin);
    }
}

TEST_CASE("A search stopped at any moment gives a legal move and spoils nothing", "[threads]") {
    std::mt19937_64 random(10);
    Position position;
    support::play_randomly(position, random, 17);
    REQUIRE(!legal_moves(position).empty());
    const int margin = Engine(1, 16).solve(position).discs();
    Engine engine(2, 16);
    for (int checks = 0; checks < 100; checks += 3) {
        std::atomic<int> left = checks;
        const auto verdict = engine.think(position, {1, 20}, [&] { return left-- <= 0; });
        REQUIRE(legal_moves(position).contains(*verdict.move));
        REQUIRE((!verdict.exact || verdict.discs() == margin));
    }
    CHECK(engine.solve(position).discs() == margin);
}

TEST_CASE("Problems 1 to 19 are solved") {
    NEEDS_SHARED_FILES();
    const auto file = support::shared_file("records/fforum-1-19.obf");
    const auto content = text::lower(support::read_file(file));
    const auto output = support::run({support::othello_binary, "solve", file}).out;
    const auto problems = text::split(content, "\r\n");
    const auto answers = text::split(output, "\n");
    REQUIRE(answers.size() == 19);
    for (std::size_t i = 0; i < answers.size(); ++i) {
        CHECK_THAT(std::string(problems[i]), has(text::replaced(answers[i], " ", ":") + ";"));
        CHECK(text::split(problems[i], ":;")[2] == answers[i].substr(3));
    }
}

TEST_CASE("A review finds a planted blunder") {
    std::mt19937_64 random(11);
    Engine engine(1, 18);
    Position position;
    auto moves = self_play(engine, position, 8, 8, random, 14);
    while (engine.solve(position).discs() < 0) {  // The blunder must be the winner's.
        moves.push_back(*engine.solve(position).move);
        position = skip_forced_pass(play(position, moves.back()));
    }
    const auto margin_after = [&](Square move) {
        return -engine.solve(play(position, move)).discs();
    };
    const Square blunder = std::ranges::min(legal_moves(position), {}, margin_after);
    REQUIRE(margin_after(blunder) < 0);
    const int loss = engine.solve(position).discs() - margin_after(blunder);
    const auto index = moves.size();
    for (Move move = blunder; move; move = engine.solve(position).move) {
        moves.push_back(*move);
        position = skip_forced_pass(play(position, *move));
    }
    view::Game game{};
    game.give(moves);
    analysis::rate_moves(*view::View::coach()->searcher, game.tree, game.end, {4, 14}, {},
                         [&](auto node, const auto& rating) { game.tree.rate(node, rating); });
    const auto review = *analysis::review_of(game.tree, game.end);
    CHECK(review.deciding_move() == index);
    CHECK(review.moves[index].loss() == loss);
    CHECK(review.costliest(review.moves[index].mover).at(0) == index);
    CHECK(review.moves[index].exact());
    CHECK(!review.moves[0].exact());
}

TEST_CASE("Each of the lower levels beats the one below, and games vary") {
    std::mt19937_64 random(12);
    Engine engine(1, 14);
    const int level = GENERATE(2, 3, 4, 5);
    int wins = 0;
    std::set<std::string> games;
    for (int game = 0; game < 120; ++game) {
        Position position;
        games.insert(transcript(
            {}, self_play(engine, position, level - game % 2, level - 1 + game % 2, random)));
        wins += outcome(position)->winner == static_cast<Color>(game % 2);
    }
    CHECK(wins >= 78);  // Equal players reach this less than once in a thousand times.
    CHECK(games.size() == 120);
}

TEST_CASE("A balanced opening is eight moves that leave the game nearly even") {
    std::mt19937_64 random(13);
    const auto moves = engine::balanced_opening(random);
    Position position;
    for (const Square move : moves) position = play(position, move);
    CHECK(moves.size() == 8);
    CHECK(std::abs(Engine(1, 16).think(position, {10}).discs()) <= 2);
    CHECK(engine::balanced_opening(random) != moves);
}
