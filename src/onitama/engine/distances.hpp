#pragma once

#include "onitama/engine/engine.hpp"
#include "onitama/engine/memory.hpp"

namespace onitama::engine {

/// The prover takes about eight times as long for two plies more.
inline constexpr int longest_quick_proof = 11;

/// A move at the root, and what is known of it.
struct Choice {
    Step step;
    State after;
    int bias = 0;
    int score = 0;
    bool certain = false;  ///< Forced, and in no fewer plies.

    int rank() const { return is_forced(score) ? 100 * score + bias / 100 : score + bias; }
    int plies() const { return win - std::abs(score); }
};

/// Finds how far off a forced end is, and the line that leads there. It throws analysis::Stopped.
class Distances {
public:
    Distances(Memory& memory, const Rules& rules, analysis::Watch& watch)
        : memory_(memory), rules_(rules), prover_(*memory.tactics, memory.proofs, watch) {}

    const Endgames* endgames = nullptr;

    /// Looks for the quickest win, or loss, of up to so many plies.
    void shorten(Choice& choice, bool winning, int most) {
        if (choice.certain || (is_forced(choice.score) && (choice.score > 0) != winning)) return;
        if (endgames && Endgames::covers(choice.after)) most = UINT8_MAX;
        for (int plies = winning ? 3 : 2; plies <= most + 2 && !choice.certain; plies += 2) {
            const int score = winning ? win - plies : plies - win;
            choice.certain = choice.score == score || (plies <= most && ends_within(choice, plies));
            if (choice.certain) choice.score = score;
        }
    }

    /// To the end if that is forced, and else to `depth`. If it is stopped, as far as it got.
    game::Line<Onitama> spell_out(const Choice& choice, int depth) {
        const bool forced = is_forced(choice.score);
        game::Line<Onitama> line{
            {choice.step}, {std::clamp(choice.score, -forced_score * 3 / 4, forced_score * 3 / 4)}};
        if (forced)
            line.value = {choice.score > 0 ? forced_score : -forced_score, true, choice.plies()};
        const int length = forced ? choice.plies() : depth;
        try {
            for (State state = choice.after;
                 std::ssize(line.moves) < length && winner(state) == Color::None;) {
                const int left = length - static_cast<int>(line.moves.size());
                const auto step =
                    next_step(state, choice.certain || (forced && left <= 4) ? left : 0);
                if (!step) break;
                state = onitama::after(state, line.moves.emplace_back(*step));
            }
        } catch (const analysis::Stopped&) {
            return line;
        }
        return line;
    }

private:
    /// Whether the choice wins, for odd plies, or else loses, within so many.
    bool ends_within(const Choice& choice, int plies) {
        if (endgames && Endgames::covers(choice.after)) {
            const int rest = endgames->plies(choice.after);
            return rest > 0 && rest < plies && (plies - rest) % 2 == 1;
        }
        return plies % 2 == 1 ? prover_.loses(choice.after, plies - 1)
                              : prover_.wins(choice.after, plies - 1);
    }

    /// The quickest win, the longest resistance, or else what the table remembers.
    std::optional<Step> next_step(const State& state, int plies_left) {
        const bool known = plies_left > 0 && (plies_left <= longest_quick_proof ||
                                              (endgames && Endgames::covers(state)));
        const Move remembered = memory_.estimates.find(Key(state)).move(state);
        for (const Step step : rules_.choices(state)) {
            const Choice choice{step, onitama::after(state, step)};
            if (winner(choice.after) != Color::None) return step;
            if (!known                ? move_of(step) == remembered
                : plies_left % 2 == 1 ? ends_within(choice, plies_left)
                                      : !ends_within(choice, plies_left - 2))
                return step;
        }
        return std::nullopt;
    }

    Memory& memory_;
    const Rules& rules_;
    Prover prover_;
};

}  // namespace onitama::engine
