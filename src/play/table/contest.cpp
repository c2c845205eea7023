#include "play/table/contest.hpp"

#include "base/translate.hpp"
#include "base/unicode.hpp"

namespace play {

using text::tr;

std::string name_problem(std::string_view name) {
    if (!text::is_utf8(name)) return "a name must be UTF-8 text";
    if (text::decode(name).size() <= max_name_length) return "";
    return fmt::format("a name is limited to {} characters", max_name_length);
}

Match Contest::match() const {
    return outcome() ? earlier.after(*outcome(), game->tie_break()) : earlier;
}

void Contest::play(std::string_view line) {
    if (outcome()) throw Refusal(tr("The game is over."));
    const auto ply = game->ply();
    game->play(line);
    if (clock) clock->press(*game, ply);
}

void Contest::undo() {
    if (forfeit) return go_to(game->ply());
    for (auto ply = game->ply(); ply-- > 0;) {
        if (!game->is_computer(game->mover(ply))) return go_to(ply);
    }
    throw Refusal(tr("There is no move to undo."));
}

void Contest::redo() {
    if (forfeit || game->ply() == game->length()) throw Refusal(tr("There is no move to redo."));
    do {
        go_to(game->ply() + 1);
    } while (computer_to_move() && game->ply() < game->length());
}

void Contest::go_to(std::size_t ply) {
    forfeit.reset();
    game->go_to(ply);
    if (clock) clock->left = clock->readings[ply];
}

void Contest::resign(Side side) { forfeit = {other(side), Outcome::Reason::Resignation}; }

void Contest::spend(Duration time) {
    if (!clock_runs()) return;
    Duration& left = clock->left[game->to_move()];
    // The computer budgets its time, and a slow disk or a busy machine must not cost it the game.
    const Duration reserve(computer_to_move() ? 1 : 0);
    left = std::max(reserve, left - time);
    if (left == Duration(0)) forfeit = {other(game->to_move()), Outcome::Reason::Time};
}

Contest Contest::next(Random& random) const {
    const bool swap = next_swaps();
    const Match score = match().over() ? Match{earlier.length} : match();
    Contest next{game->rematch({swap, score.played()}, random), swap ? names.swapped() : names};
    next.earlier = swap ? score.swapped() : score;
    if (clock)
        next.clock = Clock::set(swap ? clock->controls.swapped() : clock->controls, *next.game);
    return next;
}

std::string Contest::title(Side side) const {
    if (names[side].empty()) return game->color_name(side);
    return fmt::format("{} ({})", text::printable(names[side]), game->color_name(side));
}

}  // namespace play
