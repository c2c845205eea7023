#pragma once

#include <random>
#include <utility>

#include "onitama/engine/distances.hpp"

namespace onitama::engine {

using analysis::Stopped;
using analysis::Watch;

/// The search of one position, round after round.
class Root {
public:
    Root(Memory& memory, const Query& query, const std::stop_token& stop,
         const Engine::OnUpdate& on_update)
        : memory_(memory),
          rules_(*query.state.rules),
          state_(query.state),
          query_(query),
          stop_(stop),
          on_update_(on_update),
          limits_(query.limits) {
        for (const State& earlier : query.earlier) {
            if (std::popcount(earlier.pieces[0] | earlier.pieces[1]) ==
                std::popcount(state_.pieces[0] | state_.pieces[1]))
                path_.emplace_back(earlier);
        }
        path_.emplace_back(state_);
        std::mt19937_64 random(limits_.seed);
        for (const Step step : rules_.choices(state_)) {
            const State next = onitama::after(state_, step);
            const bool won = winner(next) != Color::None;
            choices_.push_back({step, next, static_cast<int>(random() % (limits_.noise + 1)),
                                won ? win - 1 : -search_.evaluate(next), won});
        }
        sort();
    }

    Analysis run() try {
        for (int depth = 1; depth <= std::min(limits_.depth, 60) && !is_decided(); ++depth) {
            if (depth == 8) use_endgames();
            play_round(depth);
            prove(depth == limits_.depth ? limits_.solve_within : 0);
            depth_ = depth;
            if (on_update_) on_update_(report());
            if (limits_.enough && Watch::Clock::now() - began_ > *limits_.enough) break;
        }
        return report();
    } catch (const Stopped&) {
        return report();
    }

private:
    void sort() {
        for (auto choice = choices_.begin(); choice != choices_.end(); ++choice)
            std::rotate(std::ranges::upper_bound(choices_.begin(), choice, choice->rank(),
                                                 std::greater(), &Choice::rank),
                        choice, choice + 1);
    }

    std::size_t wanted() const { return std::min<std::size_t>(limits_.lines, choices_.size()); }
    bool is_shown(const Choice& choice) const {
        return &choice < choices_.data() + wanted() || choice.step == query_.also;
    }

    /// When the best is lost, so are all, and each must be known to find the longest resistance.
    bool is_decided() const {
        return depth_ > 0 && std::ranges::all_of(choices_, [&](const Choice& choice) {
                   return choice.certain || (!is_shown(choice) && choices_[0].score > 0);
               });
    }

    /// Only where they are near, and there is time. What is worked out is kept for the next search.
    void use_endgames() {
        using namespace std::chrono_literals;
        const bool near = std::popcount(state_.pieces[0] | state_.pieces[1]) <= 5;
        const bool thorough = limits_.depth > 12 && (limits_.solve_within > 0 || limits_.time);
        if (!near || !thorough || limits_.time.value_or(1h) < 1s) return;
        Watch watch{
            stop_, limits_.time ? began_ + *limits_.time * 3 / 4 : Watch::Clock::time_point::max()};
        try {
            memory_.endgames->solve(watch);
            distances_.endgames = search_.endgames = &*memory_.endgames;
        } catch (const Stopped&) {
            watch_.next_look = 0;
        }
    }

    int search(const Choice& choice, int depth, int alpha, int beta) {
        search_.path = path_;
        return -search_.search(choice.after, depth - 1, -beta, -alpha);
    }

    /// Starts with a window around the last score, and widens it while the score is outside.
    void rate(Choice& choice, int depth) {
        int score = choice.score;
        for (int width = depth < 4 ? 2 * beyond : 20;; width *= 3) {
            const int alpha = std::max(score - width, -beyond);
            const int beta = std::min(score + width, beyond);
            score = search(choice, depth, alpha, beta);
            if (score > alpha && score < beta) break;
            if (is_forced(score)) width = beyond;
        }
        // What has been shown to be forced stays so.
        if (!is_forced(choice.score) || std::abs(score) > std::abs(choice.score))
            choice.score = score;
    }

    /// The wanted moves get values, and each other is only shown to be no better. Against the clock
    /// only the best is rated in full, so that a list of every move costs little of its depth.
    void play_round(int depth) {
        const std::size_t in_full = limits_.time && depth > 6 ? 1 : wanted();
        for (auto choice = choices_.begin(); choice != choices_.end(); ++choice) {
            if (choice->certain) continue;
            const bool has_place = static_cast<std::size_t>(choice - choices_.begin()) < in_full;
            if (has_place || choice->step == query_.also ||
                beats(*choice, choices_[in_full - 1], depth))
                rate(*choice, depth);
            else
                continue;
            const auto end =
                std::min(choice, choices_.begin() + static_cast<std::ptrdiff_t>(in_full));
            std::rotate(std::ranges::find_if(
                            choices_.begin(), end,
                            [&](const Choice& other) { return other.rank() < choice->rank(); }),
                        choice, choice + 1);
        }
        for (std::size_t i = in_full; i < wanted(); ++i) {
            if (!choices_[i].certain && choices_[i].step != query_.also)
                rate_lesser(choices_[i], depth - 5);
        }
        sort();
    }

    /// If it does not, its score is brought below the rival's.
    bool beats(Choice& choice, const Choice& rival, int depth) {
        const int needed = is_forced(rival.score) ? rival.score
                                                  : std::clamp(rival.rank() - choice.bias,
                                                               -largest_estimate, largest_estimate);
        const int bound = search(choice, depth, needed, needed + 1);
        // A bound that is forced is a loss that is certain to come.
        if (bound <= needed && (!is_forced(bound) || bound < 0) && choice.score <= largest_estimate)
            choice.score = std::min(choice.score, bound);
        if (bound > needed && !is_forced(choice.score))
            choice.score = std::clamp(bound, -largest_estimate, largest_estimate);
        return bound > needed;
    }

    void rate_lesser(Choice& choice, int depth) {
        rate(choice, depth);
        if (!is_forced(choice.score))
            choice.score =
                std::min(choice.score, std::max(choices_[0].score - 1, -largest_estimate));
    }

    /// Makes the distances exact, as far as the work so far warrants, and to `at_least`.
    void prove(int at_least) {
        const std::uint64_t nodes = limits_.depth == analysis::unlimited ? watch_.nodes : 0;
        const int affordable = nodes < 200'000      ? 3
                               : nodes < 1'000'000  ? 7
                               : nodes < 4'000'000  ? 9
                               : nodes < 30'000'000 ? 11
                                                    : 13;
        const int best = choices_[0].plies();
        const int to_beat_best = best <= longest_quick_proof + 3 ? best - 2 : 0;
        const int most = std::max({affordable, at_least, to_beat_best});
        for (int plies = 3; plies <= most; plies += 2) {
            for (Choice& choice : choices_) {
                if (is_shown(choice) || !choices_[0].certain || plies < choices_[0].plies())
                    distances_.shorten(choice, true, plies);
            }
            sort();
        }
        for (bool changed = true; changed; sort()) {
            changed = false;
            for (Choice& choice : choices_) {
                if (choice.certain || (!is_shown(choice) && choices_[0].score > -largest_estimate))
                    continue;
                distances_.shorten(choice, false,
                                   choice.score < -largest_estimate ? std::max(most, 6) : at_least);
                changed = changed || choice.certain;
            }
        }
    }

    /// Even when time is up, a few milliseconds go on spelling out the forced lines.
    Analysis report() {
        sort();
        Analysis found{{}, depth_, watch_.nodes};
        const Watch before = std::exchange(watch_, {.most_nodes = 500'000});
        for (const Choice& choice : choices_) {
            if (is_shown(choice)) found.lines.push_back(distances_.spell_out(choice, depth_));
        }
        watch_ = before;
        return found;
    }

    Memory& memory_;
    const Rules& rules_;
    State state_;
    const Query& query_;
    const std::stop_token& stop_;
    const Engine::OnUpdate& on_update_;
    const analysis::Limits& limits_;
    Watch::Clock::time_point began_ = Watch::Clock::now();
    Watch watch_ = Watch::over(limits_, stop_);
    Search search_{*memory_.tactics, memory_.network, memory_.estimates, watch_};
    Distances distances_{memory_, rules_, watch_};
    std::vector<Key> path_;
    std::vector<Choice> choices_;
    int depth_ = 0;
};

}  // namespace onitama::engine
