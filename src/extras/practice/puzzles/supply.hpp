#pragma once

#include "extras/analysis/background.hpp"
#include "extras/practice/puzzles/finder.hpp"
#include "extras/practice/puzzles/queue.hpp"

namespace puzzles {

/// When puzzles are made up: never, once the queue is empty, or also ahead of the queue's puzzles
/// that do not change a game's result.
enum class MakesMore { No, AtTheEnd, Early };

/// Finds the next puzzle in the background: from the queue, or else by making one up.
template <game::Rules G>
struct PuzzleSupply {
    using Take = std::function<void(const Puzzle<G>&)>;

    PuzzleQueue<G> queue;
    const analysis::Coach<G>& coach;
    game::Random random;
    MakesMore makes_more;
    std::size_t made = 0;

    /// Looks for a puzzle; call it again until `take` gets one. Returns false if none are left.
    bool seek(analysis::Background& background, const Take& take) {
        if (makes_more == MakesMore::Early && queue.runs_short(made)) {
            make(background, take);
            return true;
        }
        if (!queue.waiting().empty()) {
            take_from_queue(background, take);
        } else if (const auto missed = made == 0 ? queue.take_missed() : std::nullopt) {
            take(*missed);
        } else if (makes_more == MakesMore::No) {
            return false;
        } else {
            make(background, take);
        }
        return true;
    }

private:
    /// Searches a few candidates at a time, since the task needs its own copy of them.
    void take_from_queue(analysis::Background& background, const Take& take) {
        const auto& all = queue.waiting();
        const auto pop = [this, take](const Puzzle<G>& puzzle, bool is_ready) {
            queue.pop(puzzle, is_ready);
            if (is_ready) take(puzzle);
        };
        const std::vector some(all.begin(), all.begin() + std::min(50L, std::ssize(all)));
        if (some[0].is_drill()) return pop(some[0], true);
        background.start([this, some, pop](const auto& stop, const auto& post) {
            for (Puzzle<G> puzzle : some) {
                const bool is_ready = PuzzleFinder<G>{coach, stop}.is_ready(puzzle);
                post([=] { pop(puzzle, is_ready); });
                if (is_ready || stop.stop_requested()) return;
            }
        });
    }

    void make(analysis::Background& background, const Take& take) {
        const auto& lengths = puzzle_rules_of(G()).made_lengths;
        const int length = lengths[std::min(made, lengths.size() - 1)];
        background.start([=, this, seed = random()](const auto& stop, const auto& post) {
            game::Random own_random(seed);
            const auto puzzle = PuzzleFinder<G>{coach, stop}.make(length, own_random);
            if (!puzzle) return;
            post([=, this] {
                ++made;
                take(*puzzle);
            });
        });
    }
};

}  // namespace puzzles
