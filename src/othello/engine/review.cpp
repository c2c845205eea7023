#include "othello/engine/review.hpp"

#include "othello/rules.hpp"

namespace othello::engine {
namespace {

/// An estimated deficit is still anyone's game if it is small, or small beside what was then lost.
bool had_a_chance(const ReviewedMove& move) {
    return !move.exact && -move.best_margin <= std::max(6, move.loss() / 2);
}

/// Both moves are searched to the same horizon, so that their scores can be compared.
ReviewedMove review_move(Engine& engine, const Position& position, Square played, Effort effort,
                         const ShouldStop& should_stop) {
    const Verdict best = engine.think(position, effort, should_stop);
    ReviewedMove move{position.to_move, played, played, best.discs(), best.discs(), best.exact};
    if (best.move == played) return move;
    const Effort after{effort.depth - 1, best.exact ? effort.exact_empties : 0};
    move.played_margin = -engine.think(play(position, played), after, should_stop).discs();
    if (move.played_margin < move.best_margin)
        move.best = *best.move;
    else
        move.best_margin = move.played_margin;
    return move;
}

}  // namespace

std::optional<std::size_t> Review::deciding_move() const {
    if (moves.empty()) return std::nullopt;
    const int final_lead = moves.back().black_lead();
    const Color loser = final_lead > 0 ? Color::White : Color::Black;
    std::optional<std::size_t> worst;
    for (std::size_t i = moves.size(); i-- > 0;) {
        const ReviewedMove& move = moves[i];
        if (final_lead == 0 && move.best_margin > 0 && move.played_margin <= 0) return i;
        if (final_lead == 0 || move.mover != loser) continue;
        if (move.exact && move.best_margin >= 0 && move.played_margin < 0) return i;
        if (move.played_margin >= 0 && worst) break;
        if (had_a_chance(move) && move.loss() > (worst ? moves[*worst].loss() : 0)) worst = i;
    }
    return worst;
}

std::vector<std::size_t> Review::costliest(Color color) const {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        if (moves[i].mover == color && moves[i].loss() > 0) found.push_back(i);
    }
    std::ranges::sort(found, {}, [&](std::size_t i) { return std::pair(-moves[i].loss(), i); });
    found.resize(std::min<std::size_t>(found.size(), 3));
    return found;
}

std::optional<Review> review_game(Engine& engine, const Position& start,
                                  std::span<const Square> moves, const ShouldStop& should_stop,
                                  const std::function<void(std::size_t)>& progress, Effort effort) {
    std::vector<Position> before{skip_forced_pass(start)};
    for (const Square move : moves) before.push_back(skip_forced_pass(play(before.back(), move)));
    // Backwards, so that each search finds the results for the rest of the game in the table.
    Review review;
    for (std::size_t i = moves.size(); i-- > 0;) {
        review.moves.push_back(review_move(engine, before[i], moves[i], effort, should_stop));
        if (should_stop()) return std::nullopt;
        progress(review.moves.size());
    }
    std::ranges::reverse(review.moves);
    return review;
}

}  // namespace othello::engine
