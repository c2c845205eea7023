#include "onitama/analysis/coach.hpp"
#include "onitama/analysis/engine/engine.hpp"
#include "onitama/rules/notation.hpp"
#include "onitama/view/words.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"

namespace onitama::coach {
namespace {

using text::tr;
using view::words::color;
using Steps = std::vector<Step>;

using Explanation = analysis::Explanation<Onitama>;
using Line = game::Line<Onitama>;

constexpr int longest_proof = 9;

State after_all(State state, std::span<const Step> steps) {
    for (const Step step : steps) state = after(state, step);
    return state;
}

/// Searches a rated move's line again with a new engine, so that its reason is the same each time.
/// A forced line that is too long to prove again keeps only its first move.
Line line_afresh(const Situation& state, const Line& rated) {
    const int plies = rated.value.exact ? rated.value.plies : 0;
    if (plies > longest_proof) return {{rated.moves[0]}, rated.value};
    const analysis::Limits limits{.depth = std::max(plies, 8), .solve_within = plies};
    const auto lines = engine::Engine(14).search({state, limits, rated.moves[0]}).lines;
    return {analysis::line_of(lines, rated.moves[0])->moves, rated.value};
}

Squares last_squares(const Steps& line) { return bit(line.back().from) | bit(line.back().to); }

/// Whether the winner uses the card that the move hands over, and would not win as soon had the
/// mover's other card gone to the table in its place.
bool lost_by_card(const Situation& state, const Line& played) {
    const auto& [line, value] = played;
    if (line.size() < 4 || line[3].card != line[0].card) return false;
    State otherwise = after(state, line[0]);
    auto& hand = otherwise.hands[static_cast<int>(state.to_move)];
    std::swap(otherwise.table, hand[hand[0] == state.table ? 1 : 0]);
    return !engine::Engine(14).wins(*state.rules, otherwise, value.plies - 1);
}

/// How a forced line wins: by a last threat against both the master and the temple, or else by its
/// last move. Empty if the line stops short of the win.
std::string how_it_wins(const Situation& state, const Steps& line) {
    const State end = after_all(state, line);
    if (winner(end) == Color::None) return "";
    if (line.size() >= 3) {
        const State cornered = after_all(state, std::span(line).first(line.size() - 2));
        const Color loser = cornered.to_move;
        const Squares master = cornered.masters & cornered.pieces_of(loser);
        const auto threats = state.rules->threats(cornered);
        const auto capture =
            std::ranges::find(threats, master, [](Step step) { return bit(step.to); });
        const auto reaches_temple = [&](Step step) {
            return (cornered.masters & bit(step.from)) != 0 && step.to == temple(loser);
        };
        if (capture != threats.end() && std::ranges::any_of(threats, reaches_temple))
            return tr(
                "The move {} threatens both to take the master on {} and to reach the temple. {} "
                "cannot stop both.",
                Onitama::shown(state, line[line.size() - 3]), to_string(capture->to), color(loser));
    }
    const auto card = shown_name(state.deal()[line.back().card]);
    return std::has_single_bit(end.masters)
               ? tr("{} takes the master on {}, with {}.", color(winner(end)),
                    to_string(line.back().to), card)
               : tr("{}'s master reaches the temple, with {}.", color(winner(end)), card);
}

Explanation threat(const Situation& state, const Line& played, const Line& best) {
    const auto move = Onitama::shown(state, played.moves[0]);
    const auto foe = color(opponent(state.to_move));
    const auto blow = how_it_wins(state, played.moves);
    const int moves = moves_in(played.value.plies);
    Explanation why{tr("After {}, {} forces a win in {}.", move, foe, moves),
                    played.moves,
                    {best.moves[0]},
                    last_squares(played.moves),
                    {tr("overlooking a threat"), 6}};
    if (moves == 1) why.words = tr("{} loses at once:", move);
    if (best.moves[0].card != played.moves[0].card && lost_by_card(state, played)) {
        why.words = tr("{0} hands {1} to {2}, and that card is what loses. {2} wins in {3}.", move,
                       shown_name(state.deal()[played.moves[0].card]), foe, moves);
        why.topic = {tr("handing over the wrong card"), 5};
    }
    why.words = text::join({why.words, blow}, " ");
    return why;
}

Explanation missed_win(const Situation& state, const Line& played, const Line& best) {
    const auto words = tr("{} had a win in {} here, with {}.", color(state.to_move),
                          moves_in(best.value.plies), Onitama::shown(state, best.moves[0]));
    const State end = after_all(state, best.moves);
    // A line that stops short does not tell which of the two ways wins.
    const int lesson = winner(end) == Color::None ? 6 : std::has_single_bit(end.masters) ? 3 : 4;
    return {text::join({words, how_it_wins(state, best.moves)}, " "),
            best.moves,
            {played.moves[0]},
            last_squares(best.moves),
            {tr("wins that you miss"), lesson}};
}

/// The mover's gain in pieces after so many plies.
int gain(const State& state, const Steps& line, std::size_t plies) {
    const auto lead = [&](const State& now) {
        return std::popcount(now.pieces_of(state.to_move)) -
               std::popcount(now.pieces_of(opponent(state.to_move)));
    };
    return lead(after_all(state, std::span(line).first(plies))) - lead(state);
}

/// Explains a mistake as a student lost or not won, unless the next two plies make up for that.
Explanation material(const Situation& state, const Steps& played, const Steps& best) {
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
        const Steps loss(played.begin(), played.begin() + static_cast<long>(plies));
        const Steps prize(best.begin(), best.begin() + static_cast<long>(plies));
        const analysis::Topic topic{tr("students left unguarded"), 7};
        if (differs && lasts(played, -1) && gain(state, best, plies + 2) >= 0)
            return {tr("{} loses the student on {} for nothing. After {} that does not happen.",
                       move, to_string(loss.back().to), better),
                    loss, prize, last_squares(loss), topic};
        if (differs && lasts(best, 1) && gain(state, played, plies + 2) <= 0)
            return {tr("{} would have won the student on {}. {} does not.", better,
                       to_string(prize.back().to), move),
                    prize, loss, last_squares(prize), topic};
    }
    return {};
}

}  // namespace

Explanation explain(const Situation& state, const analysis::Rating<Onitama>& rating) {
    const Line played = line_afresh(state, rating.played);
    const Line best = line_afresh(state, rating.best);
    if (played.value.exact && played.value.score < 0) return threat(state, played, best);
    if (best.value.exact && best.value.score > 0) return missed_win(state, played, best);
    return material(state, played.moves, best.moves);
}

}  // namespace onitama::coach
