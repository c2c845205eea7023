#pragma once

#include <deque>
#include <set>

#include "analysis/puzzle.hpp"
#include "base/unicode.hpp"
#include "store/schedule.hpp"

namespace modes {

/// Which puzzle comes next, and whose it is. A candidate is searched only when its turn comes, so
/// there is no wait however many games there are.
template <game::Rules G>
class PuzzleQueue {
public:
    using Puzzle = analysis::Puzzle<G>;

    /// With a `name`, the results are that person's, and so are the puzzles if they have any.
    PuzzleQueue(std::vector<Puzzle> candidates, const analysis::PuzzleRules<G>& rules,
                store::Schedule schedule, std::string name, store::Timestamp now)
        : rules_(rules), schedule_(std::move(schedule)), name_(std::move(name)) {
        const auto is_theirs = [&](const Puzzle& puzzle) {
            return text::folded(puzzle.player()) == text::folded(name_);
        };
        const bool only_theirs = !name_.empty() && std::ranges::any_of(candidates, is_theirs);
        std::array<std::vector<Puzzle>, 4> by_urgency;
        std::set<std::pair<std::string, std::string>> seen;
        for (Puzzle& puzzle : candidates) {
            if ((!only_theirs || is_theirs(puzzle)) &&
                seen.emplace(text::folded(solver(puzzle)), key(puzzle)).second)
                by_urgency[urgency(puzzle, now)].push_back(std::move(puzzle));
        }
        for (auto& puzzles : by_urgency) std::ranges::move(puzzles, std::back_inserter(waiting));
    }

    std::deque<Puzzle> waiting;

    const std::string& solver(const Puzzle& puzzle) const {
        return name_.empty() ? puzzle.player() : name_;
    }

    /// A missed one comes back after a few others.
    void note(const Puzzle& puzzle, bool solved, store::Timestamp now) {
        if (puzzle.played) schedule_.note(solver(puzzle), key(puzzle), solved, now);
        if (!solved) missed_.push_back({puzzle, asked_ + 3});
    }

    /// One that was missed in this sitting, if its turn has come or there is `nothing_else`.
    std::optional<Puzzle> take_missed(bool nothing_else) {
        asked_ += nothing_else ? 0 : 1;
        if (missed_.empty() || (!nothing_else && missed_.front().second > asked_))
            return std::nullopt;
        Puzzle puzzle = std::move(missed_.front().first);
        missed_.pop_front();
        return puzzle;
    }

private:
    std::string key(const Puzzle& puzzle) const { return rules_.key(puzzle.state()); }

    /// Missed; solved long enough ago; new; solved lately.
    int urgency(const Puzzle& puzzle, store::Timestamp now) const {
        const auto entry = schedule_.find(solver(puzzle), key(puzzle));
        return !entry ? 2 : entry->streak == 0 ? 0 : entry->due <= now ? 1 : 3;
    }

    const analysis::PuzzleRules<G>& rules_;
    store::Schedule schedule_;
    std::string name_;
    std::deque<std::pair<Puzzle, int>> missed_;
    int asked_ = 0;
};

}  // namespace modes
