#include "extras/analysis/review.hpp"

#include <cmath>
#include <set>

namespace analysis {

using game::Side;

game::Value Standards::rounded(game::Value value) const {
    value.score = static_cast<int>(std::lround(1.0 * value.score / grain)) * grain;
    return value;
}

int Standards::loss(game::Value played, game::Value best) const {
    return std::max(0, rounded(best).score - rounded(played).score);
}

Prospect Standards::prospect(game::Value value) const {
    if (std::abs(value.score) < (value.exact ? 1 : error)) return Prospect::Level;
    if (value.exact) return value.score > 0 ? Prospect::Win : Prospect::Loss;
    return value.score > 0 ? Prospect::LikelyWin : Prospect::LikelyLoss;
}

std::optional<std::size_t> Review::deciding_move() const {
    if (!outcome || !outcome->winner) return std::nullopt;
    const Side loser = other(*outcome->winner);
    std::optional<std::size_t> worst;
    for (std::size_t i = moves.size(); i-- > 0;) {
        const ReviewedMove& move = moves[i];
        const Prospect after = standards->prospect(move.played);
        const bool is_losers = move.mover == loser;
        if (is_losers ? after >= Prospect::Level : after <= Prospect::Level) break;
        if (!is_losers || move.given || !standards->is_mistake(move.played, move.best)) continue;
        // An estimated deficit leaves a chance if it is small, or under half the loss.
        const int reach = move.best.exact ? 0 : std::max(standards->within_reach, move.loss / 2);
        if (-move.best.score <= reach && move.loss > (worst ? moves[*worst].loss : 0)) worst = i;
    }
    return worst;
}

std::vector<std::size_t> Review::costliest(Side side) const {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const ReviewedMove& move = moves[i];
        if (move.mover == side && !move.given && standards->is_mistake(move.played, move.best))
            found.push_back(i);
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
