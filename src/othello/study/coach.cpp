#include "othello/engine/levels.hpp"
#include "othello/view/review_view.hpp"
#include "othello/view/review_words.hpp"
#include "othello/view/view.hpp"

namespace othello::view {
namespace {

using Analysis = analysis::Analysis<Othello>;

Analysis analysis_of(const engine::Report& report) {
    Analysis found{{}, report.depth, report.nodes};
    for (const auto& [moves, value] : report.lines) found.lines.push_back({moves, value});
    return found;
}

/// There is no engine until the first search.
class EngineSearcher final : public analysis::Searcher<Othello> {
public:
    explicit EngineSearcher(std::optional<int> threads) : threads_(threads) {}

    Analysis search(const analysis::Query<Othello>& query, const std::stop_token& stop,
                    const OnUpdate& on_update) override {
        if (!engine_) engine_.emplace(threads_.value_or(engine::all_cores()));
        engine::Request request{query.limits, query.also, stop};
        if (on_update)
            request.on_update = [&](const auto& report) { on_update(analysis_of(report)); };
        return analysis_of(engine_->search(query.state, request));
    }

private:
    std::optional<int> threads_;
    std::optional<engine::Engine> engine_;
};

}  // namespace

std::unique_ptr<modes::Coach<Othello>> View::coach(std::optional<int> threads) {
    return std::make_unique<modes::Coach<Othello>>(modes::Coach<Othello>{
        std::make_unique<EngineSearcher>(threads), engine::review_limits, engine::level_limits,
        words::hint, words::comment, words::review, draw_review});
}

}  // namespace othello::view
