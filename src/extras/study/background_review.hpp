#pragma once

#include "extras/analysis/background.hpp"
#include "extras/analysis/coach.hpp"

namespace study {

/// Rates the moves to `nodes`, in order, on the background's thread. `take` is called with each
/// node and its rating on the loop's thread.
template <game::Rules G, class Take>
void rate_in_background(analysis::Background& background, const analysis::Coach<G>& coach,
                        const game::GameTree<G>& tree, const std::vector<game::NodeId>& nodes,
                        game::Scrutiny scrutiny, Take take) {
    background.start([=, &coach](const auto& stop, const auto& post) {
        for (const game::NodeId node : nodes) {
            const auto rating = analysis::rate(*coach.searcher, tree.before(node), *tree[node].move,
                                               coach.standards, scrutiny, stop);
            if (!rating) return;
            post([=] { take(node, *rating); });
        }
    });
}

/// Runs the searches that a study board wants, one at a time, the quickest first.
template <game::Rules G>
class BackgroundReview {
public:
    struct Tasks {
        game::NodeId review_to = game::root;    ///< Rate every move that leads here.
        std::optional<game::NodeId> rating_of;  ///< Rate this move first, for `why`.
        bool values = false;                    ///< Find the value of every move on the board.
    };
    Tasks tasks{.values = true};

    /// `game` must outlive this object. If `refines`, rough results come first and are corrected.
    BackgroundReview(game::Game<G>& game, const analysis::Coach<G>& coach, bool refines,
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

    /// The value of each move on the board, best first. Empty until they are known.
    std::vector<game::Line<G>> values() const {
        return valued_at_ == game_.at ? values_.lines : std::vector<game::Line<G>>();
    }

private:
    using Analysis = analysis::Analysis<G>;

    /// The longest time spent on the values of one position.
    static constexpr std::chrono::seconds longest_search{20};

    void begin_next() {
        using enum game::Scrutiny;

        const bool wants_values = tasks.values && !G::result(game_.state());
        const auto unseen = analysis::unrated(game_.tree, tasks.review_to, Rough);
        if (tasks.rating_of) return rate_all({*tasks.rating_of}, Checked);
        if (refines_ && !unseen.empty()) return rate_all(unseen, Rough);
        if (refines_ && wants_values && values_.lines.empty()) return find_values(false);
        const auto [scrutiny, nodes] =
            analysis::next_pass(game_, tasks.review_to, coach_.standards);
        if (!nodes.empty()) return rate_all(nodes, scrutiny);
        if (wants_values && values_.lines.empty()) return find_values(false);
        if (wants_values && refines_ && !deepened_) find_values(true);
    }

    void rate_all(const std::vector<game::NodeId>& nodes, game::Scrutiny scrutiny) {
        rate_in_background(background_, coach_, game_.tree, nodes, scrutiny,
                           [this](auto node, const auto& rating) { take(node, rating); });
    }

    void take(game::NodeId node, const game::Rating<G>& rating) {
        game_.tree.rate(node, rating);
        rated_ = true;
    }

    void find_values(bool deep) {
        auto limits = deep ? analysis::Limits{.time = longest_search} : coach_.standards.glance;
        limits.lines = analysis::unlimited;
        background_.start([=, this, state = game_.state()](const auto& stop, const auto& post) {
            const auto report = [&](const Analysis& found) { post([=, this] { take(found); }); };
            if (!deep) return report(coach_.searcher->search({state, limits}, stop, {}));
            coach_.searcher->search({state, limits}, stop, report);
            post([this] { deepened_ = true; });
        });
    }

    /// Stores the values that a search found. If the search went deeper than the review, the
    /// review's ratings are corrected to agree with it.
    void take(const Analysis& found) {
        const bool exact =
            std::ranges::all_of(found.lines, [](const auto& line) { return line.value.exact; });
        if (!values_.lines.empty() && found.depth <= values_.depth && !exact) return;
        values_ = found;
        for (const game::NodeId child : game_.tree[game_.at].children) {
            const auto* line = analysis::line_of(found.lines, *game_.tree[child].move);
            const auto& rating = game_.tree[child].rating;
            if (!line || !rating || rating->is_exact()) continue;
            if (exact || found.depth > std::max(rating->depth, coach_.standards.check.depth))
                take(child, {*line, found.lines[0], game::Scrutiny::Checked, found.depth});
        }
    }

    game::Game<G>& game_;
    const analysis::Coach<G>& coach_;
    bool refines_;
    game::NodeId valued_at_ = game::root;
    Analysis values_;
    bool deepened_ = false;
    bool rated_ = false;
    analysis::Background background_;
};

}  // namespace study
