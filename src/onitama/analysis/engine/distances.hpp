#pragma once

#include "onitama/analysis/engine/engine.hpp"
#include "onitama/analysis/engine/prover.hpp"
#include "onitama/analysis/engine/search.hpp"

namespace onitama::engine {

/// The most plies that the prover handles quickly. Two more take eight times as long.
inline constexpr int longest_quick_proof = 11;

/// A move at the root, and what is known of it.
struct RootMove {
    Step step;
    State after;
    int noise = 0;
    int score = 0;
    bool proven = false;  ///< The result is forced, and its distance is exact.

    int rank() const { return is_forced(score) ? 100 * score + noise / 100 : score + noise; }
    int plies() const { return win - std::abs(score); }
};

/// Finds how far off a forced end is, and the line that leads there. It throws analysis::Stopped.
class Distances {
public:
    Distances(const DealRules& rules, const Table<Estimate>& estimates, const Prover& prover)
        : rules_(rules), estimates_(estimates), prover_(prover) {}

    const Endgames* endgames = nullptr;

    /// Looks for the quickest win, or loss, of up to so many plies.
    void prove_distance(RootMove& move, bool winning, int most) {
        if (move.proven || (is_forced(move.score) && (move.score > 0) != winning)) return;
        if (endgames && Endgames::covers(move.after)) most = UINT8_MAX;
        for (int plies = winning ? 3 : 2; plies <= most + 2 && !move.proven; plies += 2) {
            const int score = winning ? win - plies : plies - win;
            move.proven = move.score == score || (plies <= most && ends_within(move, plies));
            if (move.proven) move.score = score;
        }
    }

    /// The best line after `move`: to the end if that is forced, else to `depth` or until stopped.
    game::Line<Onitama> principal_variation(const RootMove& move, int depth) {
        const bool forced = is_forced(move.score);
        game::Line<Onitama> line{
            {move.step}, {std::clamp(move.score, -forced_score * 3 / 4, forced_score * 3 / 4)}};
        if (forced)
            line.value = {move.score > 0 ? forced_score : -forced_score, true, move.plies()};
        const int length = forced ? move.plies() : depth;
        try {
            for (State state = move.after;
                 std::ssize(line.moves) < length && winner(state) == Color::None;) {
                const int left = length - static_cast<int>(line.moves.size());
                const bool provable = move.proven || (forced && left <= 4);
                const auto step = next_step(state, provable ? left : 0);
                if (!step) break;
                line.moves.push_back(*step);
                state = onitama::after(state, *step);
            }
        } catch (const analysis::Stopped&) {
            return line;
        }
        return line;
    }

private:
    /// Whether the move wins within an odd number of `plies`, or loses within an even number.
    bool ends_within(const RootMove& move, int plies) {
        if (endgames && Endgames::covers(move.after)) {
            const int rest = endgames->plies(move.after);
            return rest > 0 && rest < plies && (plies - rest) % 2 == 1;
        }
        return plies % 2 == 1 ? prover_.loses(move.after, plies - 1)
                              : prover_.wins(move.after, plies - 1);
    }

    /// Whether the move wins as fast as is possible, or loses as slowly.
    bool keeps_distance(const RootMove& move, int plies) {
        return plies % 2 == 1 ? ends_within(move, plies) : !ends_within(move, plies - 2);
    }

    /// The quickest win, the longest resistance, or else the table's move.
    std::optional<Step> next_step(const State& state, int plies_left) {
        const bool known = plies_left > 0 && (plies_left <= longest_quick_proof ||
                                              (endgames && Endgames::covers(state)));
        const Move table_move = estimates_.find(Key(state)).move(state);
        for (const Step step : rules_.choices(state)) {
            const RootMove move{step, onitama::after(state, step)};
            if (winner(move.after) != Color::None) return step;
            if (known ? keeps_distance(move, plies_left) : move_of(step) == table_move) return step;
        }
        return std::nullopt;
    }

    const DealRules& rules_;
    const Table<Estimate>& estimates_;
    Prover prover_;
};

}  // namespace onitama::engine
