#include "play/contest.hpp"

#include "text/translate.hpp"
#include "text/unicode.hpp"

namespace play {

using text::tr;

Refusal refusal_in_line(std::size_t index, std::size_t count, const std::string& reason) {
    if (count == 1) return Refusal(reason);
    return Refusal(
        tr("Move {} of {} is refused, so none was played: {}", index + 1, count, reason));
}

std::string name_problem(std::string_view name) {
    if (!text::is_utf8(name)) return "a name must be UTF-8 text";
    if (text::decode(name).size() <= max_name_length) return "";
    return fmt::format("a name is limited to {} characters", max_name_length);
}

void Contest::play(std::string_view line) {
    if (outcome()) throw Refusal(tr("The game is over."));
    game->play(line);
}

void Contest::undo() {
    if (!forfeit && game->ply() == 0) throw Refusal(tr("There is no move to undo."));
    if (!forfeit) game->go_to(game->ply() - 1);
    forfeit.reset();
}

void Contest::redo() {
    if (forfeit || game->ply() == game->length()) throw Refusal(tr("There is no move to redo."));
    game->go_to(game->ply() + 1);
}

void Contest::resign(Side side) { forfeit = {other(side), Outcome::Reason::Resignation}; }

Contest Contest::next(Random& random) const { return {game->rematch(random), names.swapped()}; }

std::string Contest::title(Side side) const {
    if (names[side].empty()) return game->color_name(side);
    return fmt::format("{} ({})", text::printable(names[side]), game->color_name(side));
}

std::string verdict(const std::string& winner, Outcome::Reason reason) {
    if (reason == Outcome::Reason::Resignation) return tr("{} wins by resignation.", winner);
    return tr("{} wins.", winner);
}

}  // namespace play
