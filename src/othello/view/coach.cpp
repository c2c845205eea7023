#include "othello/engine/player.hpp"
#include "othello/view/review_view.hpp"
#include "othello/view/review_words.hpp"
#include "othello/view/view.hpp"

namespace othello::view {
namespace {

using analysis::Limits;
using game::Value;

class EngineSearcher final : public analysis::Searcher<Othello> {
public:
    analysis::Analysis<Othello> search(const analysis::Query<Othello>& query,
                                       const std::stop_token& stop, const OnUpdate&) override {
        if (!engine_) engine_.emplace();
        const auto& [position, limits, also] = query;
        const auto should_stop = engine::stop_after(limits.time.value_or(std::chrono::hours(1)),
                                                    [&] { return stop.stop_requested(); });
        const auto bias =
            engine::random_bias(limits.whim * engine::per_disc / Value::per_unit, limits.seed);
        const auto best =
            engine_->think(position, {limits.depth, limits.solve_within}, should_stop, bias);
        analysis::Analysis<Othello> found{{{{*best.move}, value_of(best.score, best.exact)}},
                                          limits.depth};
        if (!also || also == best.move) return found;
        // To the same horizon, so that the two can be compared.
        const engine::Effort effort{limits.depth - 1, best.exact ? limits.solve_within : 0};
        found.lines.push_back(
            {{*also},
             value_of(-engine_->think(play(position, *also), effort, should_stop).score,
                      best.exact)});
        return found;
    }

private:
    static Value value_of(int score, bool exact) {
        return {score * Value::per_unit / engine::per_disc, exact};
    }

    std::optional<engine::Engine> engine_;
};

Limits level_limits(const Position& position, int level, std::optional<analysis::TimeLeft> time) {
    const auto [effort, whim] = engine::level_at(position, level);
    return {
        .depth = effort.depth,
        .solve_within = effort.exact_empties,
        .time = time ? base::Timeout(engine::time_for_move(position, time->left)) : std::nullopt,
        .whim = whim * Value::per_unit / engine::per_disc};
}

}  // namespace

std::unique_ptr<modes::Coach<Othello>> View::coach() {
    return std::make_unique<modes::Coach<Othello>>(
        modes::Coach<Othello>{std::make_unique<EngineSearcher>(),
                              {12, 20},
                              level_limits,
                              words::hint,
                              words::comment,
                              words::review,
                              draw_review});
}

}  // namespace othello::view
