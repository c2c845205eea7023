#include "othello/analysis/coach.hpp"
#include "othello/view/board_view.hpp"

namespace othello {

study::StudyLayout study_layout(Othello, const shell::Frame& frame, terminal::Look look) {
    using namespace view;
    using terminal::Rect;
    const Rect list = View::list_area(frame);
    const auto rows = [&](int from, int count) {
        return Rect{list.x, list.y + from, list.width, count};
    };
    const int summary = std::array{1, 6, 7}[static_cast<int>(frame.scale)];
    const int graph = std::min(list.height - 1 - summary, 11);
    const bool large = frame.scale == shell::Scale::Large;
    const int legend = frame.scale == shell::Scale::Compact ? 0 : 1;
    return {.branches = rows(-1, 1),
            .best_line = rows(0, 1),
            .list = rows(1, list.height - 1),
            .graph = rows(large ? 2 : 1, large ? graph - 2 : graph),
            .summary = rows(1 + graph, summary),
            .legend = {Rect{frame.body().x, board_grid(frame).bounds().bottom(), frame.body().width,
                            legend}},
            .pieces = {small_disc(look, Color::Black), small_disc(look, Color::White)},
            .played = last_move_mark,
            .best = best_mark,
            .reason = reason_mark,
            .estimate = estimate_style,
            .exact = exact_style};
}

}  // namespace othello
