#include "othello/engine/engine.hpp"

#include <thread>
#include <vector>

#include "othello/engine/solver.hpp"
#include "othello/rules.hpp"
#include "othello/rules/kernel.hpp"

namespace othello::engine {

/// The search of one position, in which the mover has a move.
template <class Kernel>
class Engine::Thought {
public:
    Thought(Engine& engine, Sides sides, const ShouldStop& should_stop)
        : engine_(engine), sides_(sides), should_stop_(should_stop) {}

    Verdict run(Effort effort, const Bias& bias) {
        const int empties = std::popcount(sides_.empties());
        const bool exact = empties <= effort.exact_empties;
        const int last_depth = exact ? std::max(1, empties * 7 / 12 - 2) : effort.depth;
        try {
            for (int depth = 2 - last_depth % 2; depth <= last_depth; depth += 2)
                estimate(depth, bias);
            if (exact) solve(empties < 15 ? 1 : engine_.threads_);
        } catch (const Stopped&) {
            return verdict_;
        }
        return verdict_;
    }

private:
    void estimate(int depth, const Bias& bias) {
        Midgame<Kernel> midgame(engine_.weights_, engine_.estimates_, should_stop_);
        Children<Kernel> children(sides_, Kernel::moves(sides_));
        for (Child& child : children)
            child.cost =
                Square(child.move) == verdict_.move ? -infinity : midgame.search(child.sides(), 0);
        Best best;
        for (Child* place = children.begin(); place != children.end(); ++place) {
            const Child& child = children.select(place);
            const int alpha = std::max(-infinity, best.score - bias[child.move]);
            const int score = midgame.search_child(child.sides(), depth - 1, alpha, infinity,
                                                   best.move == no_move);
            best.offer(score + bias[child.move], child.move);
        }
        verdict_ = {Square(best.move), best.score - bias[best.move]};
    }

    /// MTD(f): closes in on the margin from the estimate, by questions with a yes or a no for an
    /// answer. Margins are even, so the questions are about odd numbers.
    void solve(int threads) {
        int lower = -square_count;
        int upper = square_count;
        auto move = static_cast<std::uint8_t>(verdict_.move->index());
        for (int guess = verdict_.discs(); lower < upper;) {
            const int alpha = std::clamp(guess | 1, lower + 1, upper - 1);
            const Best best = probe(alpha, move, threads);
            if (best.score > alpha) move = best.move;
            (best.score > alpha ? lower : upper) = guess = best.score;
        }
        verdict_ = {Square(move), lower * per_disc, true};
    }

    /// All threads work on the same question, and the first to finish has the answer.
    Best probe(int alpha, std::uint8_t favourite, int threads) {
        Claims claims;
        std::atomic<bool> finished = false;
        std::optional<Best> answer;
        const ShouldStop should_stop = [&] {
            return finished.load(std::memory_order_relaxed) || should_stop_();
        };
        const auto work = [&] {
            try {
                Solver<Kernel> solver({engine_.weights_, engine_.estimates_, should_stop},
                                      engine_.proofs_, claims, should_stop);
                const Best best = solver.probe_root(sides_, alpha, favourite);
                if (!finished.exchange(true)) answer = best;
            } catch (const Stopped&) {
                return;
            }
        };
        std::vector<std::jthread> helpers(threads - 1);
        for (auto& helper : helpers) helper = std::jthread(work);
        work();
        helpers.clear();
        if (!answer) throw Stopped();
        return *answer;
    }

    Engine& engine_;
    Sides sides_;
    const ShouldStop& should_stop_;
    Verdict verdict_;
};

int all_cores() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }

Engine::Engine(int threads, int table_bits, Weights weights)
    : threads_(threads), weights_(weights), estimates_(table_bits - 2), proofs_(table_bits) {}

Verdict Engine::think(const Position& position, Effort effort, const ShouldStop& should_stop,
                      const Bias& bias) {
    const Sides sides = Sides::of(position);
    if (is_over(position)) return {std::nullopt, final_margin(sides) * per_disc, true};
    if (must_pass(position)) {
        const Verdict reply = think(pass(position), effort, should_stop);
        return {std::nullopt, -reply.score, reply.exact};
    }
    estimates_.grow_older();
    proofs_.grow_older();
    return with_kernel([&]<class Kernel>(Kernel) {
        return Thought<Kernel>(*this, sides, should_stop).run(effort, bias);
    });
}

}  // namespace othello::engine
