#pragma once

#include "extras/analysis/background.hpp"
#include "extras/practice/puzzles/finder.hpp"
#include "extras/practice/puzzles/queue.hpp"

namespace puzzles {

/// When puzzles are made up: never, once the queue is empty, or also before those in it that change
/// no result.
enum class MakesMore { No, AtTheEnd, Early };

/// Comes up with the next puzzle, in the background: from the queue, or else by making one.
template <game::Rules G>
class PuzzleSupply {
public:
    using Puzzle = puzzles::Puzzle<G>;
    using Take = std::function<void(const Puzzle&)>;

    PuzzleSupply(PuzzleQueue<G> puzzles, const analysis::Coach<G>& coach, game::Random random,
                 MakesMore makes_more)
        : queue(std::move(puzzles)), coach_(coach), random_(random), makes_more_(makes_more) {}

    PuzzleQueue<G> queue;

    /// Call until `take` has been called. False if there are no more.
    bool seek(analysis::Background& background, const Take& take) {
        const bool fills_in = makes_more_ == MakesMore::Early && queue.runs_short(made_);
        if (!fills_in && !queue.waiting().empty()) {
            queue.waiting().front().is_drill() ? take_first(take) : confirm_some(background, take);
        } else if (const auto missed =
                       made_ == 0 && !fills_in ? queue.take_missed() : std::nullopt) {
            take(*missed);
        } else if (makes_more_ == MakesMore::No) {
            return false;
        } else {
            make(background, take);
        }
        return true;
    }

private:
    void take_first(const Take& take) {
        const Puzzle puzzle = queue.waiting().front();
        queue.pop(puzzle, true);
        take(puzzle);
    }

    /// A few at a time, since the task must have its own copy of them.
    void confirm_some(analysis::Background& background, const Take& take) {
        const auto& all = queue.waiting();
        const std::vector some(all.begin(), all.begin() + std::min(50L, std::ssize(all)));
        background.start([this, &coach = coach_, some, take](const auto& stop, const auto& post) {
            for (Puzzle puzzle : some) {
                const bool confirmed = PuzzleFinder<G>{coach, stop}.is_ready(puzzle);
                post([=, this] {
                    queue.pop(puzzle, confirmed);
                    if (confirmed) take(puzzle);
                });
                if (confirmed || stop.stop_requested()) return;
            }
        });
    }

    void make(analysis::Background& background, const Take& take) {
        const auto& lengths = puzzle_rules_of(G()).made_lengths;
        const int length = lengths[std::min(made_, lengths.size() - 1)];
        background.start([this, &coach = coach_, length, take, seed = random_()](const auto& stop,
                                                                                 const auto& post) {
            game::Random random(seed);
            const auto puzzle = PuzzleFinder<G>{coach, stop}.make(length, random);
            if (!puzzle) return;
            post([=, this] {
                ++made_;
                take(*puzzle);
            });
        });
    }

    const analysis::Coach<G>& coach_;
    game::Random random_;
    MakesMore makes_more_;
    std::size_t made_ = 0;
};

}  // namespace puzzles
