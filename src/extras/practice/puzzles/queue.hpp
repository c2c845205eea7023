#pragma once

#include <deque>
#include <set>

#include "extras/practice/puzzles/puzzle.hpp"
#include "extras/practice/puzzles/schedule.hpp"
#include "support/base/unicode.hpp"

namespace puzzles {

/// Which puzzle comes next, and whose it is. A candidate is searched only when its turn comes, so
/// there is no wait however many games there are.
template <game::Rules G>
class PuzzleQueue {
public:
    using Puzzle = puzzles::Puzzle<G>;

    /// `name`, if given, selects that person's results, and their puzzles if they have any.
    PuzzleQueue(std::vector<Puzzle> candidates, Schedule schedule, std::string name,
                store::Timestamp now)
        : schedule_(std::move(schedule)), name_(std::move(name)) {
        const auto is_theirs = [&](const Puzzle& puzzle) {
            return !puzzle.is_drill() &&
                   game::Player::named(puzzle.player()) == game::Player::named(name_);
        };
        const bool only_theirs = !name_.empty() && std::ranges::any_of(candidates, is_theirs);
        std::array<std::deque<Puzzle>, 4> by_urgency;
        std::set<std::pair<std::string, std::string>> seen;
        for (Puzzle& puzzle : candidates) {
            if (only_theirs && !is_theirs(puzzle)) continue;
            const auto person = game::Player::named(solver(puzzle));
            const bool is_new = seen.emplace(person.key(), key(puzzle)).second;
            const Urgency how_soon = urgency(puzzle, now);
            puzzle.must_be_decisive =
                how_soon == New && puzzle.played && puzzle.solution.moves.empty();
            if (is_new) by_urgency[how_soon].push_back(std::move(puzzle));
        }
        for (const Urgency which : {Missed, Due, New})
            std::ranges::move(by_urgency[which], std::back_inserter(waiting_));
        solved_lately_ = std::move(by_urgency[SolvedLately]);
    }

    /// The puzzles to try next. When they run out, those that were put off follow, and last those
    /// that were solved lately.
    const std::deque<Puzzle>& waiting() {
        if (waiting_.empty()) std::swap(waiting_, put_off_.empty() ? solved_lately_ : put_off_);
        return waiting_;
    }

    /// Whether the games gave too few puzzles that change the result, counting the `made` ones.
    /// Call it before `waiting`, which goes on to the puzzles that were put off.
    bool runs_short(std::size_t made) const {
        constexpr std::size_t enough = 8;
        return waiting_.empty() && !put_off_.empty() && ready_ + made < enough;
    }

    /// Removes the first waiting puzzle. `seen` is that puzzle after its search. A puzzle that had
    /// to be decisive and was not ready is put off until later.
    void pop(Puzzle seen, bool was_ready) {
        waiting_.pop_front();
        ready_ += was_ready ? 1 : 0;
        if (std::exchange(seen.must_be_decisive, false) && !was_ready)
            put_off_.push_back(std::move(seen));
    }

    const std::string& solver(const Puzzle& puzzle) const {
        return name_.empty() && !puzzle.is_drill() ? puzzle.player() : name_;
    }

    /// Records a result. A missed puzzle comes back after a few others.
    void note(base::Writer& writer, const Puzzle& puzzle, bool solved, store::Timestamp now) {
        if (puzzle.played || puzzle.is_drill())
            schedule_.note(writer, solver(puzzle), key(puzzle), solved, now);
        if (!solved) missed_.push_back({puzzle, asked_ + 3});
    }

    /// Counts one more puzzle as asked, and returns a missed one if it is due.
    std::optional<Puzzle> take_missed_if_due() {
        ++asked_;
        if (missed_.empty() || missed_.front().due > asked_) return std::nullopt;
        return take_missed();
    }

    /// Takes the puzzle that was missed longest ago in this sitting.
    std::optional<Puzzle> take_missed() {
        if (missed_.empty()) return std::nullopt;
        Puzzle puzzle = std::move(missed_.front().puzzle);
        missed_.pop_front();
        return puzzle;
    }

private:
    enum Urgency { Missed, Due, New, SolvedLately };

    struct Retry {
        Puzzle puzzle;
        int due;  ///< The puzzle returns once this many puzzles have been asked.
    };

    static std::string key(const Puzzle& puzzle) {
        return (puzzle.is_drill() ? "drill " : "") + puzzle_rules_of(G()).key(puzzle.state());
    }

    Urgency urgency(const Puzzle& puzzle, store::Timestamp now) const {
        const auto entry = schedule_.find(solver(puzzle), key(puzzle));
        if (!entry) return New;
        if (entry->streak == 0) return Missed;
        return entry->due <= now ? Due : SolvedLately;
    }

    Schedule schedule_;
    std::string name_;
    std::deque<Puzzle> waiting_;
    std::deque<Puzzle> put_off_;
    std::deque<Puzzle> solved_lately_;
    std::deque<Retry> missed_;
    std::size_t ready_ = 0;
    int asked_ = 0;
};

}  // namespace puzzles
