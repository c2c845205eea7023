#include <atomic>
#include <cmath>
#include <future>
#include <random>
#include <ranges>
#include <thread>

#include "othello/analysis/engine/levels.hpp"
#include "othello/analysis/engine/worker.hpp"
#include "othello/analysis/train/train.hpp"
#include "othello/rules/kernel.hpp"

namespace othello::train {
namespace {

using engine::Child;

/// How much of a position's label comes from the rest of the game rather than from its own search.
constexpr float hindsight = 0.7F;
constexpr float beyond = 1000;

struct Choice {
    float margin = -beyond;
    int move = 0;
};

/// An alpha-beta player. It is separate from the engine, so that tuning the engine does not change
/// what a seed trains.
template <class Kernel>
struct Player {
    engine::Network network;
    bool prunes;

    float evaluate(Sides sides) const {
        const Bits own = Kernel::moves(sides);
        const Bits other = Kernel::moves(sides.after_pass());
        if ((own | other) == 0) return static_cast<float>(engine::final_margin(sides));
        return network.evaluate(sides, own, other);
    }

    float value(Sides sides, int depth, float alpha, float beta) const {
        if (sides.empties() == 0) return static_cast<float>(engine::final_margin(sides));
        if (depth == 0) return Kernel::template call<&Player::evaluate>(this, sides);
        return Kernel::template call<&Player::choose>(this, sides, depth, alpha, beta).margin;
    }

    /// A move's sort key. When solving it is the number of replies, and otherwise an estimate.
    int cost(Sides child, int depth) const {
        const int empties = std::popcount(child.empties());
        if (depth > empties && empties < 10)
            return empties > 3 ? std::popcount(Kernel::moves(child)) : 0;
        if (depth > empties)
            return int(value(child, 0, 0, 0)) + 2 * std::popcount(Kernel::moves(child));
        return depth > 1 ? int(16 * value(child, 0, 0, 0)) : 0;
    }

    Choice choose(Sides sides, int depth, float alpha, float beta) const {
        const Bits moves = Kernel::moves(sides);
        if (moves == 0) {
            if (Kernel::moves(sides.after_pass()) == 0) return {value(sides, 0, 0, 0)};
            return {-value(sides.after_pass(), depth, -beta, -alpha)};
        }
        engine::Children<Kernel> children(sides, moves);
        for (Child& child : children) child.cost = cost(child.sides(), depth);
        // A move that looks this far outside the window is not searched.
        const auto doubt = static_cast<float>(3 + depth);
        Choice best;
        for (Child* at = children.begin(); at != children.end() && best.margin < beta; ++at) {
            const Child& child = depth > 1 ? children.select(at) : *at;
            const float least = std::max(alpha, best.margin);
            float margin = static_cast<float>(-child.cost) / 16;
            if (!prunes || depth == 1 || (margin > least - doubt && margin < beta + doubt))
                margin = -value(child.sides(), depth - 1, -beta, -least);
            if (margin > best.margin) best = {margin, child.move};
        }
        return best;
    }
};

struct Step {
    Sample sample;
    float sign;   ///< Turns the mover's margin into the first player's.
    bool guided;  ///< Whether the best move of an inexact search was played.
};

/// Draws the percentage of one game's moves that are played at random.
unsigned draw_slips(Lookahead lookahead, std::mt19937_64& random) {
    constexpr std::array wild{2U, 2U, 2U, 5U, 5U, 5U, 12U, 35U};
    constexpr std::array tame{1U, 1U, 2U, 2U, 2U, 4U, 4U, 6U, 10U, 35U};
    return lookahead.trusts_network ? tame[random() % tame.size()] : wild[random() % wild.size()];
}

/// Plays one game. Some moves are random, so that the network also learns lopsided positions.
template <class Kernel>
std::vector<Step> play_game(const Player<Kernel>& player, Lookahead lookahead, std::uint64_t seed) {
    std::mt19937_64 random(seed);
    const auto opening = 2 + random() % 10;
    const auto slips_in_100 = draw_slips(lookahead, random);
    std::vector<Step> steps;
    float sign = 1;
    for (Sides sides = Sides::of({}); Kernel::moves(sides) || Kernel::moves(sides.after_pass());
         sign = -sign) {
        const SquareSet moves(Kernel::moves(sides));
        const int empties = std::popcount(sides.empties());
        const bool exact = empties <= lookahead.exact_empties;
        const int ending_depth = lookahead.trusts_network ? 1 : empties;
        const Choice best = Kernel::template call<&Player<Kernel>::choose>(
            &player, sides, exact ? ending_depth : lookahead.depth, -beyond, beyond);
        const bool far_ahead = lookahead.trusts_network && best.margin > 12;
        const auto chance = slips_in_100 * (far_ahead ? 3 : 1);
        const bool slip = !moves.empty() && (steps.size() < opening || random() % 100 < chance);
        const Square move = slip ? engine::random_move(moves, random) : Square(best.move);
        steps.push_back({{sides, best.margin}, sign, !exact && move.index() == best.move});
        sides = moves.empty() ? sides.after_pass() : sides.after(move, Kernel::flips(sides, move));
    }
    return steps;
}

/// Labels the ending of a game with exact margins, which no tuning of the solver can change. It
/// works backwards, so that each search finds the results of the one before in the table.
void solve_ending(std::vector<Step>& steps, int exact_empties, engine::Worker& solver) {
    float lead = steps.back().sign * steps.back().sample.margin;
    for (auto& [sample, sign, guided] : std::views::reverse(steps)) {
        if (std::popcount(sample.sides.empties()) > exact_empties) return;
        int lower = -square_count;
        int upper = square_count;
        for (int guess = 2 * static_cast<int>(std::lround(sign * lead / 2)); lower < upper;) {
            const int alpha = std::clamp(guess, lower + 2, upper) - 1;
            const int bound = solver.probe(sample.sides, alpha, engine::full_certainty);
            (bound > alpha ? lower : upper) = bound;
            guess = bound > alpha ? bound + 2 : bound;
        }
        sample.margin = static_cast<float>(lower);
        lead = sign * sample.margin;
    }
}

/// TD(lambda): each label blends the position's own search with the label of the next position.
std::vector<Sample> label(const std::vector<Step>& steps) {
    std::vector<Sample> samples;
    std::optional<float> lead;
    for (auto [sample, sign, guided] : std::views::reverse(steps)) {
        if (lead && guided) sample.margin += hindsight * (sign * *lead - sample.margin);
        lead = sign * sample.margin;
        samples.push_back(sample);
    }
    return samples;
}

}  // namespace

std::vector<Sample> self_play(const engine::Weights& weights, Lookahead lookahead, int games,
                              std::uint64_t seed) {
    std::vector<std::vector<Sample>> by_game(games);
    std::atomic<int> next = 0;
    const auto work = [&]<class Kernel>(Kernel) {
        const Player<Kernel> player{engine::Network(weights), lookahead.trusts_network};
        engine::Memory memory{weights, engine::Table<engine::Estimate>(8),
                              engine::Table<engine::Proof>(12)};
        const auto solver = engine::make_worker(memory, memory.small_proofs.emplace_back(11));
        for (int game = next++; game < games; game = next++) {
            auto steps = play_game(player, lookahead, seed + game);
            memory.new_search(false);
            if (lookahead.trusts_network) solve_ending(steps, lookahead.exact_empties, *solver);
            by_game[game] = label(steps);
        }
    };
    std::vector<std::future<void>> players(std::max(1U, std::thread::hardware_concurrency()));
    for (auto& player : players)
        player = std::async(std::launch::async, [&] { with_kernel(work); });
    for (auto& player : players) player.get();
    std::vector<Sample> samples;
    for (const auto& game : by_game) samples.insert(samples.end(), game.begin(), game.end());
    return samples;
}

}  // namespace othello::train
