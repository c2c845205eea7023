#include "base/strings.hpp"
#include "base/translate.hpp"
#include "onitama/coach/coach.hpp"
#include "onitama/engine/engine.hpp"
#include "onitama/rules/notation.hpp"
#include "onitama/view/words.hpp"

namespace onitama::coach {
namespace {

using text::tr;
using view::words::color;
using Steps = std::vector<Step>;

State after_all(State state, std::span<const Step> steps) {
    for (const Step step : steps) state = after(state, step);
    return state;
}

/// How the line's last move wins. Empty if the line stops short of that.
std::string final_blow(const Situation& state, const Steps& line) {
    const State end = after_all(state, line);
    if (winner(end) == Color::None) return "";
    const auto card = shown_name(state.deal()[line.back().card]);
    return std::has_single_bit(end.masters)
               ? tr("{} takes the master on {}, with {}.", color(winner(end)),
                    to_string(line.back().to), card)
               : tr("{}'s master reaches the temple, with {}.", color(winner(end)), card);
}

/// Whether the winner uses the card that the move hands over, and would not win as soon had the
/// mover's other card gone to the table in its place.
bool lost_by_card(const Situation& state, const game::Line<Onitama>& played) {
    constexpr int longest_proof = 10;
    const auto& [line, value] = played;
    if (value.plies > longest_proof || line.size() < 4 || line[3].card != line[0].card)
        return false;
    State otherwise = after(state, line[0]);
    auto& hand = otherwise.hands[static_cast<int>(state.to_move)];
    std::swap(otherwise.table, hand[hand[0] == state.table ? 1 : 0]);
    return !engine::Engine(14).wins(*state.rules, otherwise, value.plies - 1);
}

std::string threat(const Situation& state, const game::Line<Onitama>& played) {
    const auto move = Onitama::shown(state, played.moves[0]);
    const auto foe = color(opponent(state.to_move));
    const auto blow = final_blow(state, played.moves);
    if (played.value.plies == 2) return tr("{} loses at once: {}", move, blow);
    const auto cause = lost_by_card(state, played)
                           ? tr("{} hands {} to {}, and that card is what loses.", move,
                                shown_name(state.deal()[played.moves[0].card]), foe)
                           : "";
    const auto verdict = cause.empty() ? tr("After {}, {} forces a win in {}.", move, foe,
                                            moves_in(played.value.plies))
                                       : tr("{} wins in {}.", foe, moves_in(played.value.plies));
    return text::join({cause, verdict, blow}, " ");
}

/// The mover's gain in pieces after so many plies.
int gain(const State& state, const Steps& line, std::size_t plies) {
    const auto lead = [&](const State& now) {
        return std::popcount(now.pieces_of(state.to_move)) -
               std::popcount(now.pieces_of(opponent(state.to_move)));
    };
    return lead(after_all(state, std::span(line).first(plies))) - lead(state);
}

/// A student counts as lost, or won, only if the next two plies do not make up for it.
analysis::Explanation material(const Situation& state, const Steps& played, const Steps& best) {
    const auto move = Onitama::shown(state, played[0]);
    const auto better = Onitama::shown(state, best[0]);
    const std::size_t known = std::min({played.size(), best.size(), std::size_t{8}});
    for (std::size_t plies = 1; plies + 2 <= known; ++plies) {
        const auto lasts = [&](const Steps& line, int sign) {
            return std::ranges::all_of(std::array{plies, plies + 1, plies + 2}, [&](auto some) {
                return sign * gain(state, line, some) > 0;
            });
        };
        const bool differs = gain(state, played, plies + 2) < gain(state, best, plies + 2);
        if (differs && lasts(played, -1) && gain(state, best, plies + 2) >= 0)
            return {tr("{} loses the student on {} for nothing. After {} that does not happen.",
                       move, to_string(played[plies - 1].to), better),
                    plies};
        if (differs && lasts(best, 1) && gain(state, played, plies + 2) <= 0)
            return {tr("{} would have won the student on {}. {} does not.", better,
                       to_string(best[plies - 1].to), move),
                    plies, true};
    }
    return {"", 4};
}

}  // namespace

analysis::Explanation explain(const Situation& state, const game::Rating<Onitama>& rating) {
    const auto& [played, best, look, depth] = rating;
    const bool loses = played.value.exact && played.value.score < 0;
    const bool could_win = best.value.exact && best.value.score > 0;
    if (!loses && !could_win) return material(state, played.moves, best.moves);
    const auto missed = could_win
                            ? tr("{} had a win in {} here, with {}.", color(state.to_move),
                                 moves_in(best.value.plies), Onitama::shown(state, best.moves[0]))
                            : "";
    return {text::join({loses ? threat(state, played) : "", missed,
                        loses ? "" : final_blow(state, best.moves)},
                       " "),
            loses ? played.moves.size() : best.moves.size(), !loses};
}

}  // namespace onitama::coach
