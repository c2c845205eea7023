#include "analysis/review.hpp"

#include <set>

namespace analysis {
namespace {

using game::Side;

/// An estimated deficit is still anyone's game if it is small, or small beside what was then lost.
bool had_a_chance(const ReviewedMove& move) {
    return !move.exact() && -move.best.units() <= std::max(6, move.loss() / 2);
}

}  // namespace

std::optional<std::size_t> Review::deciding_move() const {
    if (moves.empty()) return std::nullopt;
    const int final_lead = moves.back().first_lead();
    const Side loser = final_lead > 0 ? Side::Second : Side::First;
    std::optional<std::size_t> worst;
    for (std::size_t i = moves.size(); i-- > 0;) {
        const ReviewedMove& move = moves[i];
        const int best = move.best.units();
        const int played = move.played.units();
        if (final_lead == 0 && best > 0 && played <= 0) return i;
        if (final_lead == 0 || move.mover != loser) continue;
        if (move.exact() && best >= 0 && played < 0) return i;
        if (played >= 0 && worst) break;
        if (had_a_chance(move) && move.loss() > (worst ? moves[*worst].loss() : 0)) worst = i;
    }
    return worst;
}

std::vector<std::size_t> Review::costliest(Side side) const {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        if (moves[i].mover == side && moves[i].loss() > 0) found.push_back(i);
    }
    std::ranges::sort(found, {}, [&](std::size_t i) { return std::pair(-moves[i].loss(), i); });
    found.resize(std::min<std::size_t>(found.size(), 3));
    return found;
}

std::size_t Review::next_key_move(std::size_t current) const {
    std::set<std::size_t> keys;
    for (const Side side : game::both_sides) {
        for (const auto index : costliest(side)) keys.insert(index);
    }
    keys.insert(deciding_move().value_or(keys.empty() ? current : *keys.begin()));
    const auto next = keys.upper_bound(current);
    return next == keys.end() ? *keys.begin() : *next;
}

}  // namespace analysis
