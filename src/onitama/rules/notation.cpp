#include "onitama/rules/notation.hpp"

namespace onitama {

std::string to_string(Position position) {
    return {static_cast<char>('a' + position.column), static_cast<char>('5' - position.row)};
}

std::string to_string(const Deal& deal, Step step) {
    const auto card = card_key(deal[step.card].name);
    return step.is_pass() ? "pass:" + card : card + ':' + to_string(step.from) + to_string(step.to);
}

std::string to_string(const Deal& deal) {
    std::string text;
    for (const Card& card : deal) text += (text.empty() ? "" : ",") + card_key(card.name);
    return text;
}

std::optional<Position> parse_position(std::string_view text) {
    if (text.size() != 2 || text[0] < 'a' || text[0] > 'z' || text[1] < '0' || text[1] > '9')
        return std::nullopt;
    return Position{'5' - text[1], text[0] - 'a'};
}

std::string diagram(const State& state) {
    std::string text = "  a b c d e";
    for (int index = 0; index < square_count; ++index) {
        const Position position = position_of(index);
        const auto piece = state.spot(position).piece;
        if (index % board_size == 0) text += {'\n', to_string(position)[1]};
        text += {' ', piece ? (piece->is_master ? "RB" : "rb")[seat_of(piece->color)] : '.'};
    }
    return text;
}

}  // namespace onitama
