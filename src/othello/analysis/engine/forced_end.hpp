#pragma once

#include <optional>
#include <vector>

#include "othello/rules/sides.hpp"

namespace othello::engine {

/// The mover's final margin with best play, and that play.
struct ForcedEnd {
    int margin;
    std::vector<Square> line;
};

/// A game can end with many squares empty. This finds an end within `depth` moves that neither side
/// can better. It prunes nothing by guesswork, so what it finds is exact.
std::optional<ForcedEnd> forced_end(Sides sides, int depth);

}  // namespace othello::engine
