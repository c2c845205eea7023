#include "extras/analysis/review.hpp"

#include <cmath>
#include <set>

namespace analysis {

using game::Side;

int Standards::loss(game::Value played, game::Value best) const {
    const auto grains = [&](game::Value value) {
        return static_cast<int>(std::lround(1.0 * value.score / grain));
    };
    return std::max(0, grains(best) - grains(played)) * grain;
}

Prospect Standards::prospect(game::Value value) const {
    if (std::abs(value.score) < (value.exact ? 1 : notable)) return Prospect::Level;
    if (value.exact) return value.score > 0 ? Prospect::Win : Prospect::Loss;
    return value.score > 0 ? Prospect::LikelyWin : Prospect::LikelyLoss;
}

std::optional<std::size_t> Review::deciding_move() const {
    if (!outcome || !outcome->winner) return std::nullopt;
    const Side loser = other(*outcome->winner);
    // Whoever resigns or runs out of time while level or ahead has not lost it on the board.
    if (moves.back().first_lead() * (loser == Side::First ? 1 : -1) >= 0) return std::nullopt;
    std::optional<std::size_t> worst;
    for (std::size_t i = moves.size(); i-- > 0;) {
        const ReviewedMove& move = moves[i];
        if (move.mover != loser || move.given) continue;
        if (move.exact() && move.best.score >= 0 && move.played.score < 0) return i;
        if (move.played.score >= 0 && worst) break;
        // The loser still had a chance if the estimated deficit was small, or under half the loss.
        const bool had_a_chance =
            !move.best.exact &&
            -move.best.score <= std::max(standards->within_reach, move.loss / 2);
        if (had_a_chance && move.loss > (worst ? moves[*worst].loss : 0)) worst = i;
    }
    return worst;
}

std::vector<std::size_t> Review::costliest(Side side) const {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const ReviewedMove& move = moves[i];
        const int least = standards->notable + (move.exact() ? 0 : standards->doubt);
        if (move.mover == side && move.loss >= least && move.worth_checking) found.push_back(i);
    }
    std::ranges::sort(found, {}, [&](std::size_t i) { return std::pair(-moves[i].loss, i); });
    found.resize(std::min<std::size_t>(found.size(), 3));
    return found;
}

std::vector<std::size_t> Review::key_moves() const {
    std::set<std::size_t> keys;
    for (const Side side : game::both_sides) {
        for (const auto index : costliest(side)) keys.insert(index);
    }
    if (const auto index = deciding_move()) keys.insert(*index);
    return {keys.begin(), keys.end()};
}

bool Review::is_final() const {
    using enum game::Scrutiny;
    if (std::ranges::count(moves, Rough, &ReviewedMove::scrutiny) > 0) return false;
    const auto is_checked = [&](std::size_t index) { return moves[index].scrutiny == Checked; };
    return std::ranges::all_of(key_moves(), is_checked);
}

std::size_t Review::turning_point() const {
    return deciding_move().value_or(std::ranges::max_element(moves, {}, &ReviewedMove::loss) -
                                    moves.begin());
}

int Review::lost_in(Phase phase, Side side) const {
    int total = 0;
    for (const ReviewedMove& move : moves)
        total += move.phase == phase && move.mover == side ? move.loss : 0;
    return total;
}

double Review::mean_loss(Side side) const {
    double total = 0;
    int count = 0;
    for (const ReviewedMove& move : moves) {
        if (move.mover != side || move.given) continue;
        total += move.loss;
        ++count;
    }
    return total / std::max(count, 1) / game::Value::per_unit;
}

}  // namespace analysis
