#pragma once

#include "extras/analysis/background.hpp"
#include "extras/analysis/review.hpp"

namespace study {

using analysis::Analysis;
using analysis::Limits;
using analysis::Searcher;
using analysis::Standards;

/// Works on a game in the background while it is studied: a job at a time, and first what shows
/// soonest. The game must outlive it.
template <game::Rules G>
class BackgroundReview {
public:
    struct Tasks {
        std::optional<game::NodeId> review_to;
        std::optional<game::NodeId> rating_of;
        bool values = false;  ///< Of every move where the game stands.
        bool deepen = false;  ///< Whether those may keep changing.
    };

    BackgroundReview(game::Game<G>& game, Searcher<G>& searcher, const Standards& standards,
                     std::function<void()> wake)
        : game_(game), searcher_(searcher), standards_(standards), background_(std::move(wake)) {}

    /// Takes in what is found, or else begins the next job. True if a move got a rating, which may
    /// change what is wanted: then it must be called again.
    bool work(const Tasks& tasks) {
        if (valued_at_ != game_.at) forget_values();
        background_.collect();
        if (!background_.busy() && !rated_) begin_next(tasks);
        return std::exchange(rated_, false);
    }

    /// Drops the job in hand, for one that may matter more.
    void interrupt() { background_.cancel(); }
    bool busy() const { return background_.busy(); }

    /// Best first. Empty until they are known.
    std::vector<game::Line<G>> values() const {
        return valued_at_ == game_.at ? values_.lines : Lines();
    }

private:
    using Lines = std::vector<game::Line<G>>;

    /// Then the processor is left in peace.
    static constexpr std::chrono::seconds longest_look{20};

    void forget_values() {
        interrupt();
        valued_at_ = game_.at;
        values_ = {};
        deepened_ = false;
    }

    void begin_next(const Tasks& tasks) {
        using enum game::Scrutiny;
        const game::NodeId end = tasks.review_to.value_or(game::root);
        const bool wants_values = tasks.values && !G::result(game_.state());
        const auto unseen = analysis::unrated(game_.tree, end, Rough);
        if (tasks.rating_of) return rate_all({*tasks.rating_of}, Checked);
        if (tasks.deepen && !unseen.empty()) return rate_all(unseen, Rough);
        if (tasks.deepen && wants_values && values_.lines.empty()) return find_values(false);
        if (const auto [scrutiny, nodes] = analysis::next_pass(game_, end, standards_);
            !nodes.empty())
            return rate_all(nodes, scrutiny);
        if (wants_values && values_.lines.empty()) return find_values(false);
        if (wants_values && tasks.deepen && !deepened_) find_values(true);
    }

    void rate_all(const std::vector<game::NodeId>& nodes, game::Scrutiny scrutiny) {
        background_.start([=, this, tree = game_.tree](const auto& stop, const auto& post) {
            for (const game::NodeId node : nodes) {
                const auto rating = analysis::rate(searcher_, tree.before(node), *tree[node].move,
                                                   standards_, scrutiny, stop);
                if (!rating) return;
                post([=, this] { take(node, *rating); });
            }
        });
    }

    void take(game::NodeId node, const game::Rating<G>& rating) {
        game_.tree.rate(node, rating);
        rated_ = true;
    }

    void find_values(bool deep) {
        Limits limits = deep ? Limits{.time = longest_look} : standards_.glance;
        limits.lines = analysis::unlimited;
        background_.start([=, this, state = game_.state()](const auto& stop, const auto& post) {
            const auto report = [&](const Analysis<G>& found) { post([=, this] { take(found); }); };
            const auto last = searcher_.search({state, limits}, stop,
                                               deep ? report : typename Searcher<G>::OnUpdate());
            if (!deep) report(last);
            if (deep) post([this] { deepened_ = true; });
        });
    }

    /// Values that go deeper than a review's correct it, so that the two never disagree for long.
    void take(const Analysis<G>& found) {
        const bool exact =
            std::ranges::all_of(found.lines, [](const auto& line) { return line.value.exact; });
        if (!values_.lines.empty() && found.depth <= values_.depth && !exact) return;
        values_ = found;
        for (const game::NodeId child : game_.tree[game_.at].children) {
            const auto* line = analysis::line_of(found.lines, *game_.tree[child].move);
            const auto& rating = game_.tree[child].rating;
            if (!line || !rating || rating->is_exact()) continue;
            if (exact || found.depth > std::max(rating->depth, standards_.check.depth))
                take(child, {*line, found.lines[0], game::Scrutiny::Checked, found.depth});
        }
    }

    game::Game<G>& game_;
    Searcher<G>& searcher_;
    const Standards& standards_;
    game::NodeId valued_at_ = game::root;
    Analysis<G> values_;
    bool deepened_ = false;
    bool rated_ = false;
    analysis::Background background_;
};

}  // namespace study
