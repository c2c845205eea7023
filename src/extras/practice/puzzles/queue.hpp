#pragma once

#include <deque>
#include <ranges>
#include <set>

#include "extras/practice/puzzles/puzzle.hpp"
#include "extras/practice/puzzles/schedule.hpp"
#include "support/base/refusal.hpp"
#include "support/base/strings.hpp"
#include "support/base/unicode.hpp"

namespace puzzles {

/// Which puzzle comes next, and whose it is. A candidate is searched only when its turn comes, so
/// there is no wait however many games there are.
template <game::Rules G>
class PuzzleQueue {
public:
    using Puzzle = puzzles::Puzzle<G>;

    /// `name`, if given, selects that person's results, and their puzzles if they have any.
    /// Throws base::Refusal if it fits several players.
    PuzzleQueue(std::vector<Puzzle> candidates, Schedule schedule, std::string name,
                store::Timestamp now)
        : schedule_(std::move(schedule)), name_(std::move(name)) {
        if (!name_.empty()) keep_own_mistakes(candidates);
        std::array<std::deque<Puzzle>, 4> by_urgency;
        std::set<std::pair<std::string, std::string>> seen;
        for (Puzzle& puzzle : candidates) {
            const auto person = game::Player::named(solver(puzzle));
            const bool is_new = seen.emplace(person.key(), key(puzzle)).second;
            Urgency how_soon = New;
            if (const auto entry = schedule_.find(solver(puzzle), key(puzzle)))
                how_soon = entry->streak == 0 ? Missed : entry->due <= now ? Due : SolvedLately;
            puzzle.must_be_decisive =
                how_soon == New && puzzle.played && puzzle.solution.moves.empty();
            if (is_new) by_urgency[how_soon].push_back(std::move(puzzle));
        }
        for (const Urgency which : {Missed, Due, New})
            std::ranges::move(by_urgency[which], std::back_inserter(waiting_));
        solved_lately_ = std::move(by_urgency[SolvedLately]);
    }

    /// Says that the name fits none of the games' players, if that is so.
    const std::string& warning() const { return warning_; }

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
        if (!puzzle.is_made_up()) schedule_.note(writer, solver(puzzle), key(puzzle), solved, now);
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

    /// Drops the others' mistakes. Any part of a player's name will do, but a whole one goes first.
    void keep_own_mistakes(std::vector<Puzzle>& candidates) {
        const auto key_of = [](const std::string& name) { return game::Player::named(name).key(); };
        std::set<std::string> players;
        for (const Puzzle& puzzle : candidates) {
            if (puzzle.played && !puzzle.player().empty()) players.insert(puzzle.player());
        }
        std::map<std::string, std::string> fitting;
        for (const std::string& player : players) {
            if (text::has_words(player, name_)) fitting.emplace(key_of(player), player);
        }
        if (fitting.empty() && !players.empty())
            warning_ =
                text::tr("Nobody in these games is called {}, so these are everyone's mistakes.",
                         text::excerpt(name_));
        if (fitting.empty()) return;
        const auto own = fitting.contains(key_of(name_)) ? key_of(name_) : fitting.begin()->first;
        if (fitting.size() > 1 && own != key_of(name_)) {
            const auto names = std::views::values(fitting);
            throw base::Refusal(
                text::tr("{} fits several players: {}.", text::excerpt(name_),
                         text::excerpt(text::join({names.begin(), names.end()}, ", "), 200)));
        }
        std::erase_if(candidates, [&](const Puzzle& one) { return key_of(one.player()) != own; });
    }

    static std::string key(const Puzzle& puzzle) {
        return (puzzle.is_drill() ? "drill " : "") + puzzle_rules_of(G()).key(puzzle.state());
    }

    Schedule schedule_;
    std::string name_;
    std::string warning_;
    std::deque<Puzzle> waiting_;
    std::deque<Puzzle> put_off_;
    std::deque<Puzzle> solved_lately_;
    std::deque<Retry> missed_;
    std::size_t ready_ = 0;
    int asked_ = 0;
};

}  // namespace puzzles
