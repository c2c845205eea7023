#pragma once

#include "analysis/analyst.hpp"
#include "modes/coach.hpp"
#include "modes/puzzle_queue.hpp"

namespace modes {

/// Comes up with the next puzzle, in the background: from the queue, or else by making one.
template <game::Rules G>
class PuzzleSupply {
public:
    using Puzzle = analysis::Puzzle<G>;
    using Take = std::function<void(const Puzzle&)>;

    PuzzleSupply(PuzzleQueue<G> puzzles, const Coach<G>& coach, game::Random random)
        : queue(std::move(puzzles)), coach_(coach), random_(random) {}

    PuzzleQueue<G> queue;
    bool makes_more = true;

    std::size_t made() const { return made_; }

    /// Call until `take` has been called. False if there are no more.
    bool seek(analysis::Analyst& analyst, const Take& take) {
        const auto missed =
            queue.waiting.empty() && made_ == 0 ? queue.take_missed(true) : std::nullopt;
        if (!queue.waiting.empty())
            confirm_some(analyst, take);
        else if (missed)
            take(*missed);
        else if (makes_more)
            make(analyst, take);
        else
            return false;
        return true;
    }

private:
    /// A few at a time, since the task must have its own copy of them.
    void confirm_some(analysis::Analyst& analyst, const Take& take) {
        const std::vector some(
            queue.waiting.begin(),
            queue.waiting.begin() + std::min<std::ptrdiff_t>(50, std::ssize(queue.waiting)));
        analyst.start([this, &coach = coach_, some, take](const auto& stop, const auto& post) {
            for (Puzzle puzzle : some) {
                const bool confirmed = coach.finder(stop).confirm(puzzle);
                post([=, this] {
                    queue.waiting.pop_front();
                    if (confirmed) take(puzzle);
                });
                if (confirmed || stop.stop_requested()) return;
            }
        });
    }

    void make(analysis::Analyst& analyst, const Take& take) {
        const auto& lengths = coach_.puzzles.made_lengths;
        const int length = lengths[std::min(made_, lengths.size() - 1)];
        analyst.start([this, &coach = coach_, length, take, seed = random_()](const auto& stop,
                                                                              const auto& post) {
            game::Random random(seed);
            const auto puzzle = coach.finder(stop).make(length, random);
            if (!puzzle) return;
            post([=, this] {
                ++made_;
                take(*puzzle);
            });
        });
    }

    const Coach<G>& coach_;
    game::Random random_;
    std::size_t made_ = 0;
};

}  // namespace modes
