#pragma once

#include "extras/analysis/background.hpp"
#include "extras/analysis/coach.hpp"

namespace study {

/// Checks one move on the background's thread. `take` gets its rating on the loop's thread.
template <game::Rules G, class Take>
void rate_in_background(analysis::Background& background, const analysis::Coach<G>& coach,
                        const typename G::State& state, typename G::Move move, Take take) {
    background.start([=, &coach](const auto& stop, const auto& post) {
        const analysis::Query<G> query{state, coach.standards.check, move};
        if (const auto rating = analysis::rate(*coach.searcher, query, coach.standards, stop))
            post([=] { take(*rating); });
    });
}

/// Runs the searches that a study board wants, one at a time, the quickest first.
template <game::Rules G>
class BackgroundReview {
public:
    using RatedLine = analysis::RatedLine<G>;

    struct Tasks {
        bool review = false;                    ///< Fill in `rough`, and then `checked`.
        std::optional<game::NodeId> rating_of;  ///< Put this move's rating in `answer`, for `why`.
        bool values = false;                    ///< Find the value of every move on the board.
    };
    Tasks tasks{.values = true};

    RatedLine rough;
    RatedLine checked;
    std::optional<analysis::Rating<G>> answer;

    /// `game` must outlive this object. If `refines`, rough results come first and are replaced.
    BackgroundReview(const game::Game<G>& game, const analysis::Coach<G>& coach, bool refines,
                     std::function<void()> wake)
        : game_(game), coach_(coach), refines_(refines), background_(std::move(wake)) {}

    /// Collects results, or else begins the next search. Returns true if a move got a rating: the
    /// caller may then change `tasks`, and must call again.
    bool work() {
        if (valued_at_ != game_.at) {
            interrupt();
            valued_at_ = game_.at;
            values_ = {};
            deepened_ = false;
        }
        background_.collect();
        if (!background_.busy() && !rated_) begin_next();
        return std::exchange(rated_, false);
    }

    /// Cancels the search, so that `work` chooses again.
    void interrupt() { background_.cancel(); }
    bool busy() const { return background_.busy(); }

    /// The deepest ratings that cover the whole game, or null if there are none yet.
    const RatedLine* ratings() const {
        for (const RatedLine* line : {&checked, &rough}) {
            if (line->end != game::root && line->is_complete(game_.tree)) return line;
        }
        return nullptr;
    }

    /// The value of each move on the board, best first. Empty until they are known.
    std::vector<game::Line<G>> values() const {
        return valued_at_ == game_.at ? values_.lines : std::vector<game::Line<G>>();
    }

private:
    using Analysis = analysis::Analysis<G>;

    /// The longest time spent on the values of one position.
    static constexpr std::chrono::seconds longest_search{20};

    void begin_next() {
        const bool wants_values = tasks.values && !G::result(game_.state());
        const auto take_answer = [this](const auto& rating) {
            answer = rating;
            rated_ = true;
        };
        if (const auto node = tasks.rating_of)
            return rate_in_background(background_, coach_, game_.tree.before(*node),
                                      *game_.tree[*node].move, take_answer);
        if (refines_ && tasks.review && !ratings()) return fill_in(rough);
        if (refines_ && wants_values && values_.lines.empty()) return find_values(false);
        if (tasks.review && !checked.is_complete(game_.tree)) return fill_in(checked);
        if (wants_values && values_.lines.empty()) return find_values(false);
        if (wants_values && refines_ && !deepened_) find_values(true);
    }

    void fill_in(RatedLine& line) {
        const auto take = [this, &line](const analysis::Rating<G>& rating) {
            line.ratings.push_front(rating);
            rated_ = true;
        };
        background_.start([=, this, tree = game_.tree](const auto& stop, const auto& post) {
            for (RatedLine copy = line; !copy.is_complete(tree);) {
                if (!copy.rate_next(*coach_.searcher, coach_.standards, tree, stop)) return;
                post([take, rating = copy.ratings.front()] { take(rating); });
            }
        });
    }

    void find_values(bool deep) {
        auto limits = deep ? analysis::Limits{.time = longest_search} : coach_.standards.glance;
        limits.lines = analysis::unlimited;
        // The board keeps the values that it has, if they are deeper.
        const auto take = [this](const Analysis& found) {
            const bool exact =
                std::ranges::all_of(found.lines, [](const auto& line) { return line.value.exact; });
            if (values_.lines.empty() || found.depth > values_.depth || exact) values_ = found;
        };
        background_.start([=, this, state = game_.state()](const auto& stop, const auto& post) {
            const auto report = [&](const Analysis& found) { post([=] { take(found); }); };
            if (!deep) return report(coach_.searcher->search({state, limits}, stop, {}));
            coach_.searcher->search({state, limits}, stop, report);
            post([this] { deepened_ = true; });
        });
    }

    const game::Game<G>& game_;
    const analysis::Coach<G>& coach_;
    bool refines_;
    game::NodeId valued_at_ = game::root;
    Analysis values_;
    bool deepened_ = false;
    bool rated_ = false;
    analysis::Background background_;
};

}  // namespace study
