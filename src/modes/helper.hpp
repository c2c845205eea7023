#pragma once

#include "analysis/analyst.hpp"
#include "game/game.hpp"
#include "modes/coach.hpp"

namespace modes {

/// Finds the computer's moves and hints in the background. Two people who ask for neither never
/// wake it.
template <game::Rules G>
class Helper {
public:
    using OnLine = std::function<void(const game::Line<G>&)>;

    Helper(const Coach<G>& coach, std::function<void()> wake)
        : coach_(coach), analyst_(std::move(wake)) {}

    bool busy() const { return analyst_.busy(); }

    void find_hint(const game::Game<G>& game, const OnLine& on_line) {
        start({game.state(), coach_.standards.thorough, {}, game.earlier_states()}, on_line);
    }

    /// With `unhurried`, the move is held back for long enough to see the one before it.
    void find_move(const game::Game<G>& game, std::uint64_t seed, bool unhurried,
                   const OnLine& on_line) {
        std::optional<analysis::TimeLeft> time;
        if (game.clock)
            time = {game.clock->left[game.mover()], game.clock->controls[game.mover()].increment};
        auto limits = coach_.level_limits(game.state(), game.level, time);
        limits.seed = seed;
        start({game.state(), limits, {}, game.earlier_states()}, on_line);
        // It takes longer to read that one has had to pass.
        const bool moves_again =
            game.ply() > 0 && G::mover(game.tree.before(game.at)) == game.mover();
        const base::Duration moment(!unhurried ? 0 : moves_again ? 1500 : 300);
        delay_ = std::min(moment, limits.time.value_or(4 * moment) / 4);
    }

    /// Hands over what is found.
    void collect(base::Duration elapsed) {
        delay_ = std::max(base::Duration(0), delay_ - elapsed);
        if (!patience()) analyst_.collect();
    }

    /// How soon to collect again, even if nothing wakes the loop.
    base::Timeout patience() const {
        return delay_.count() > 0 ? base::Timeout(delay_) : std::nullopt;
    }

    void cancel() {
        analyst_.cancel();
        delay_ = {};
    }

private:
    static constexpr base::Duration longest_wait{2800};

    void start(analysis::Query<G> query, const OnLine& on_line) {
        cancel();
        query.limits.time = std::min(longest_wait, query.limits.time.value_or(longest_wait));
        analyst_.start([=, searcher = coach_.searcher.get()](const auto& stop, const auto& post) {
            post([on_line, best = searcher->search(query, stop, {}).lines.front()] {
                on_line(best);
            });
        });
    }

    const Coach<G>& coach_;
    analysis::Analyst analyst_;
    base::Duration delay_{};
};

}  // namespace modes
