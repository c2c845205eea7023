#pragma once

#include <memory>

#include "analysis/review.hpp"
#include "terminal/canvas.hpp"

namespace modes {

/// What a game with an engine adds: the engine, how hard it is to think, and how its findings read.
template <game::Rules G>
struct Coach {
    using Review = analysis::Review;

    std::unique_ptr<analysis::Searcher<G>> searcher;
    analysis::Limits review_limits;
    analysis::Limits (*level_limits)(const typename G::State&, int level,
                                     std::optional<analysis::TimeLeft>);

    std::string (*hint)(const typename G::State&, const game::Line<G>& best);
    std::string (*comment)(const Review&, std::size_t move);
    std::string (*report)(const Review&);
    void (*draw_review)(terminal::Canvas&, terminal::Rect area, const Review&, std::size_t move);
};

}  // namespace modes
