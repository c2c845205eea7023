#pragma once

#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "game/side.hpp"

namespace game {

/// The standard fixes this generator's output, so a seed means the same everywhere.
using Random = std::mt19937_64;

struct Outcome {
    enum class Reason { Rules, Resignation, Time, Agreement };

    std::optional<Side> winner;  ///< Empty for a draw.
    Reason reason = Reason::Rules;

    bool operator==(const Outcome&) const = default;
};

enum class Phase { Opening, Middle, End };
inline constexpr std::array all_phases{Phase::Opening, Phase::Middle, Phase::End};

/// How a rematch follows the game before it.
struct Round {
    bool swaps_colors = true;
    int games_played = 0;
};

/// What the shared code needs to know of a game. A State is always a decision: where the rules
/// leave no choice but to pass, `after` has passed already.
template <class G>
concept Rules = requires(typename G::Setup setup, const typename G::State state,
                         typename G::Move move, Random random, Outcome outcome) {
    /// Draws whatever the setup still leaves to chance.
    G::prepare(setup, random);
    { G::rematch(setup, Round{}) } -> std::same_as<typename G::Setup>;
    { G::start(setup) } -> std::same_as<typename G::State>;
    /// The moves that are given rather than chosen.
    { G::opening(setup) } -> std::same_as<std::vector<typename G::Move>>;
    { G::opening_name(setup, {move}) } -> std::same_as<std::string>;
    { G::without_opening(setup) } -> std::same_as<typename G::Setup>;

    { G::moves(state) } -> std::same_as<std::vector<typename G::Move>>;
    { G::is_legal(state, move) } -> std::same_as<bool>;
    { G::after(state, move) } -> std::same_as<typename G::State>;
    { G::mover(state) } -> std::same_as<Side>;
    { G::phase(state) } -> std::same_as<Phase>;
    { G::result(state) } -> std::same_as<std::optional<Outcome>>;
    /// What a game that ended so adds to a match's tie-break.
    { G::tie_break(state, outcome) } -> std::same_as<PerSide<int>>;

    /// Every move of a line, all legal in turn. Throws base::Refusal.
    { G::parse(state, std::string_view()) } -> std::same_as<std::vector<typename G::Move>>;
    /// For files and programs, and in the players' language. `parse` reads both.
    { G::text(state, move) } -> std::same_as<std::string>;
    { G::shown(state, move) } -> std::same_as<std::string>;
};

/// A game whose positions can come round again. Its players may then agree on a draw.
template <class G>
concept Cycles = requires(const typename G::State state) {
    { G::same(state, state) } -> std::same_as<bool>;
};

}  // namespace game
