#include "onitama/view/words.hpp"

#include "onitama/decks/dealer.hpp"
#include "onitama/rules/notation.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace onitama::view::words {

using text::tr;

std::string color(Color color) { return color == Color::Red ? tr("Red") : tr("Blue"); }

std::string not_a_move(std::string_view typed) {
    return tr("{} is not a square or a card of this game. Type a move such as a1a2, or help.",
              text::excerpt(typed));
}

std::string refusal(MoveError reason, const Deal& deal, const std::vector<CardId>& cards,
                    Step step) {
    const auto from = to_string(step.from);
    const auto to = to_string(step.to);
    const auto card = shown_name(deal[cards.front()]);
    if (!step.from.on_board() || !step.to.on_board()) reason = MoveError::OffBoard;
    switch (reason) {
        case MoveError::GameOver: return tr("The game is over.");
        case MoveError::OpponentsPiece: return tr("The piece on {} is not yours.", from);
        case MoveError::NoPiece: return tr("There is no piece on {}.", from);
        case MoveError::CardNotInHand: return tr("{} is not in your hand.", card);
        case MoveError::OffBoard:
            return tr("{} is off the board.", step.from.on_board() ? to : from);
        case MoveError::OwnPiece: return tr("Your own piece is on {}.", to);
        case MoveError::MoveAvailable: return tr("You have a legal move, so you cannot pass.");
        case MoveError::NotOnCard: break;
    }
    if (cards.size() > 1) return tr("Neither of your cards moves from {} to {}.", from, to);
    return tr("{} does not move from {} to {}.", card, from, to);
}

std::string either_card(const Deal& deal, const State& state) {
    const auto [first, second] = state.hand_of(state.to_move);
    return tr("{} or {}", shown_name(deal[first]), shown_name(deal[second]));
}

std::string steps(const Deal& deal, const std::vector<Step>& steps) {
    std::string line;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        if (i == 0 || steps[i].card != steps[i - 1].card)
            line += (i == 0 ? "" : "; ") + shown_name(deal[steps[i].card]);
        line += " " + to_string(steps[i].from) + to_string(steps[i].to);
    }
    return line;
}

std::string card_in_words(const Card& card, Color holder) {
    std::vector<std::string> ways;
    for (const Position offset : card.offsets) {
        const auto [down, right] = facing(holder, offset);
        std::vector<std::string> parts;
        if (down != 0) parts.push_back(down < 0 ? tr("up {}", -down) : tr("down {}", down));
        if (right != 0) parts.push_back(right < 0 ? tr("left {}", -right) : tr("right {}", right));
        ways.push_back(text::join(parts, " "));
    }
    return shown_name(card) + " (" + text::join(ways, ", ") + ")";
}

std::string last_move(const Deal& deal, const State& before, Step step) {
    const auto mover = color(before.to_move);
    const auto card = shown_name(deal[step.card]);
    if (step.is_pass()) return tr("Last move: {} passed, giving up {}.", mover, card);
    const auto squares = to_string(step.from) + to_string(step.to);
    const auto captured = before.spot(step.to).piece;
    if (!captured) return tr("Last move: {} {} with {}.", mover, squares, card);
    if (captured->is_master)
        return tr("Last move: {} {} with {}, capturing the master.", mover, squares, card);
    return tr("Last move: {} {} with {}, capturing a student.", mover, squares, card);
}

std::string victory(const State& state) {
    const auto name = color(winner(state));
    if (std::has_single_bit(state.masters)) return tr("{} wins by capturing the master.", name);
    return tr("{} wins by reaching the temple.", name);
}

}  // namespace onitama::view::words
