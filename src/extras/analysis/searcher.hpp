#pragma once

#include <algorithm>
#include <functional>

#include "extras/analysis/limits.hpp"
#include "play/game/rules.hpp"
#include "play/game/value.hpp"

namespace analysis {

template <game::Rules G>
struct Query {
    typename G::State state;  ///< The position to search. Its game must not be over.
    Limits limits;
    std::optional<typename G::Move> also;    ///< A move to rate even if it is not among the best.
    std::vector<typename G::State> earlier;  ///< The game so far, if repeating it is to be avoided.

    /// A move whose value is known, and is not searched again. The search only looks for a better
    /// one. The position must have another move.
    std::optional<game::Line<G>> known;
};

template <game::Rules G>
struct Analysis {
    std::vector<game::Line<G>> lines;  ///< Best first, and never empty.
    int depth = 0;                     ///< The depth of the last finished iteration.
    std::uint64_t nodes = 0;
    int percent_sure = 0;  ///< The certainty of a search to the game's end; else 0.
};

/// The line that begins with `move`, or null.
template <class G>
const game::Line<G>* line_of(const std::vector<game::Line<G>>& lines, typename G::Move move) {
    const auto found =
        std::ranges::find(lines, move, [](const auto& line) { return line.moves[0]; });
    return found == lines.end() ? nullptr : &*found;
}

/// An engine. The computer's moves, hints and reviews all come through here.
template <game::Rules G>
class Searcher {
public:
    using OnUpdate = std::function<void(const Analysis<G>&)>;

    virtual ~Searcher() = default;

    /// Searches until it finishes or is stopped, reporting lines as they improve, and returns the
    /// best. Only one thread may call it at a time. The engine is still usable after
    /// std::bad_alloc.
    virtual Analysis<G> search(const Query<G>& query, const StopFlag& stop,
                               const OnUpdate& on_update) = 0;
};

}  // namespace analysis
