#include "onitama/analysis/coach.hpp"
#include "onitama/view/board_view.hpp"

namespace onitama {

study::StudyLayout study_layout(Onitama, const shell::Frame& frame, terminal::Look look) {
    using namespace view;
    const terminal::Rect list = View::list_area(frame);
    const terminal::Rect line{list.x, list.y + 1, list.width, list.height};
    const auto board = board_grid(frame).bounds();
    const auto piece = [&](Color color) {
        return terminal::Canvas::Cell{look.blocks() ? U"●" : small_piece({color}).glyph,
                                      {palette::of(color), palette::parchment}};
    };
    const int legend_x = board.right() + 4;
    return {.branches = line,
            .best_line = line,
            .list = list,
            .graph = {legend_x + 12, list.y, list.right() - legend_x - 12, list.height},
            .summary = {list.x, list.y, legend_x + 10 - list.x, list.height},
            .legend = {{{legend_x, board.bottom() - 1, 35, list.height},
                        {legend_x, board.y, 35, list.height}}},
            .pieces = {piece(Color::Red), piece(Color::Blue)},
            .played = last_move_mark,
            .best = best_mark,
            .reason = danger_mark,
            .estimate = estimate_style,
            .exact = exact_style};
}

}  // namespace onitama
