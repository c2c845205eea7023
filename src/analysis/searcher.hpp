#pragma once

#include <functional>
#include <stop_token>

#include "base/time.hpp"
#include "game/rules.hpp"
#include "game/value.hpp"

namespace analysis {

inline constexpr int unlimited = 1000;

/// A search ends at the first of these that it meets, or when its values are exact.
struct Limits {
    int depth = unlimited;
    int solve_within =
        unlimited;  ///< So many moves from the end, it goes past `depth` to be exact.
    base::Timeout time;
    std::optional<std::uint64_t> nodes;
    int lines = 1;

    /// The most that chance adds to an estimate when the moves are ranked, as a Value's score.
    int whim = 0;
    std::uint64_t seed = 0;
};

/// The mover's clock.
struct TimeLeft {
    base::Duration left{};
    base::Duration increment{};
};

template <game::Rules G>
struct Query {
    typename G::State state;  ///< The game must not be over.
    Limits limits;
    std::optional<typename G::Move> also;  ///< Gets a line even if it is not among the best.
};

template <game::Rules G>
struct Analysis {
    std::vector<game::Line<G>> lines;  ///< Best first, and never empty.
    int depth = 0;
    std::uint64_t nodes = 0;
};

/// An engine. The computer's moves, hints and reviews all come through here.
template <game::Rules G>
class Searcher {
public:
    using OnUpdate = std::function<void(const Analysis<G>&)>;

    virtual ~Searcher() = default;

    /// Reports better and better lines, and returns the best that it knows when it ends or is
    /// stopped. For one caller at a time.
    virtual Analysis<G> search(const Query<G>& query, const std::stop_token& stop,
                               const OnUpdate& on_update) = 0;
};

}  // namespace analysis
