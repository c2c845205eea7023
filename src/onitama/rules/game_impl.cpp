#include "onitama/game_impl.hpp"

#include <algorithm>
#include <ostream>
#include <random>

#include "onitama/rules/notation.hpp"
#include "onitama/rules/rules.hpp"

namespace onitama {
namespace {

void refuse_if(std::optional<MoveError> error, const Card& card) {
    if (!error) return;
    switch (*error) {
        case MoveError::GameOver: throw IncorrectTurnOrderException("the game is over");
        case MoveError::OpponentsPiece:
            throw IncorrectTurnOrderException("that piece is the other player's");
        case MoveError::NoPiece: throw InvalidPieceException("no piece stands at that position");
        case MoveError::CardNotInHand:
            throw InvalidCardException(card.name + " is not in the mover's hand");
        case MoveError::NotOnCard:
            throw IllegalMovementException("that offset is not on " + card.name);
        case MoveError::OffBoard: throw IllegalMovementException("that move leaves the board");
        case MoveError::OwnPiece:
            throw IllegalMovementException("that move lands on the mover's own piece");
        case MoveError::MoveAvailable:
            throw IllegalMovementException("a player who can move may not pass");
    }
}

/// The card's id in `deal`. A card that differs from all those dealt gets an id that no hand holds.
CardId id_of(const Deal& deal, const Card& card) {
    return static_cast<CardId>(std::ranges::find(deal, card) - deal.begin());
}

}  // namespace

struct GameImpl::Setup {
    DealRules rules;
    std::array<std::string, 2> names;

    Player player(const State& state, Color color) const {
        const auto [first, second] = state.hand_of(color);
        return {names[seat_of(color)], color, {rules.deal()[first], rules.deal()[second]}};
    }
};

/// Keeps State, which may change between releases, out of the public header.
struct GameImpl::Moment {
    State state;
};

GameImpl::GameImpl() : GameImpl("Red", "Blue") {}

GameImpl::GameImpl(const std::string& red_name, const std::string& blue_name)
    : GameImpl(red_name, blue_name, starter_deck()) {}

GameImpl::GameImpl(const std::string& red_name, const std::string& blue_name, const Deck& deck)
    : GameImpl(red_name, blue_name, Card::draw(deck, std::random_device()())) {}

GameImpl::GameImpl(const Deal& deal) : GameImpl("Red", "Blue", deal) {}

GameImpl::GameImpl(const std::string& red_name, const std::string& blue_name, const Deal& deal)
    : setup_(std::make_shared<Setup>(Setup{DealRules(deal), {red_name, blue_name}})),
      now_(std::make_shared<Moment>(Moment{setup_->rules.start()})) {}

Spot GameImpl::spot(Position position) const { return now_->state.spot(position); }

Card GameImpl::table_card() const { return setup_->rules.deal()[now_->state.table]; }

Player GameImpl::red_player() const { return setup_->player(now_->state, Color::Red); }

Player GameImpl::blue_player() const { return setup_->player(now_->state, Color::Blue); }

Color GameImpl::turn() const {
    return winner(now_->state) == Color::None ? now_->state.to_move : Color::None;
}

std::vector<Move> GameImpl::legal_moves() const {
    std::vector<Move> moves;
    for (const Step step : setup_->rules.legal_steps(now_->state)) {
        moves.push_back({setup_->rules.deal()[step.card],
                         printed_offset(turn(), step.from, step.to), step.from});
    }
    return moves;
}

void GameImpl::make_move(const Card& card, Position offset, Position from) {
    const CardId id = id_of(setup_->rules.deal(), card);
    refuse_if(setup_->rules.why_illegal(now_->state, id, offset, from), card);
    now_ = std::make_shared<Moment>(
        Moment{after(now_->state, {id, from, destination(turn(), from, offset)})});
}

void GameImpl::pass(const Card& card) {
    const CardId id = id_of(setup_->rules.deal(), card);
    refuse_if(setup_->rules.why_illegal_pass(now_->state, id), card);
    now_ = std::make_shared<Moment>(Moment{after(now_->state, Step{id})});
}

bool GameImpl::has_won(Color color) const {
    return color != Color::None && winner(now_->state) == color;
}

void GameImpl::print_board(std::ostream& out) const { out << diagram(now_->state) << '\n'; }

}  // namespace onitama
