#pragma once

#include <chrono>
#include <random>
#include <vector>

#include "othello/engine/engine.hpp"

/// The engine as someone to play against.
namespace othello::engine {

inline constexpr int max_level = 10;

struct Level {
    Effort effort;
    int whim;  ///< The most that chance adds to a move's estimate, in eighths of a disc.
};

Level level_at(const Position& position, int level);
Bias random_bias(int most, std::uint64_t seed);

/// The mover must have a move. The seed varies the choice among moves that are nearly as good.
Square choose_move(Engine& engine, const Position& position, int level, std::uint64_t seed,
                   const ShouldStop& should_stop = Engine::never);

/// The part of what is left on the clock that one move may use.
std::chrono::milliseconds time_for_move(const Position& position, std::chrono::milliseconds left);

/// Stops when `time` has passed from now, or sooner if `should_stop` says so.
ShouldStop stop_after(std::chrono::milliseconds time,
                      const ShouldStop& should_stop = Engine::never);

/// Any legal move. The same generator gives the same move on every platform.
Square random_move(const Position& position, std::mt19937_64& random);

/// Eight random moves that leave the game within two discs of even.
std::vector<Square> balanced_opening(std::mt19937_64& random);

}  // namespace othello::engine
