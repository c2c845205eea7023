#include "othello/view/board_view.hpp"

#include "othello/notation.hpp"
#include "othello/rules.hpp"
#include "support/base/unicode.hpp"

namespace othello::view {
namespace {

using shell::Highlight;
using terminal::Canvas;
using terminal::Ink;
using terminal::Point;
using terminal::Rect;
using terminal::Style;

constexpr Ink black_disc{16, terminal::Black};
constexpr Ink white_disc{231, terminal::White};

constexpr Highlight flipped_mark{{106, terminal::Yellow}, "()"};
constexpr Highlight candidate_mark{{33, terminal::Blue}, "><"};
constexpr Highlight would_flip_mark{{74, terminal::Cyan}, "**"};

Highlight highlight_of(const BoardView& view, Square square) {
    const auto preview = view.candidate ? flips(view.position, *view.candidate) : SquareSet();
    if (square == view.candidate) return candidate_mark;
    if (preview.contains(square)) return would_flip_mark;
    if (square == view.best) return best_mark;
    if (square == view.last_move) return last_move_mark;
    if (view.marked.contains(square)) return reason_mark;
    if (view.flipped.contains(square)) return flipped_mark;
    return {(square.row() + square.column()) % 2 == 0 ? light_felt : felt, ""};
}

Ink ink_of(Color color) { return color == Color::Black ? black_disc : white_disc; }

/// Unicode has no blocks that hang from the top of a cell, so a round disc's lower arc swaps ink
/// and paper. Full blocks would join the discs above and below.
void draw_disc(Canvas& canvas, Rect area, Color color, Ink paper) {
    const Style disc{ink_of(color), paper};
    const Style cut_out{paper, ink_of(color)};
    canvas.fill(area, disc);
    if (area.height == 1) {
        const auto glyph = small_disc(canvas.look(), color).glyph;
        canvas.write(area.corner() + Point{1, 0}, text::encode(glyph), disc);
    } else if (!canvas.look().blocks()) {
        const std::string letters(area.width - 2, color == Color::Black ? 'X' : 'O');
        const Style style{ink_of(opponent(color)), ink_of(color), color == Color::Black};
        canvas.write({area.x + 1, area.middle().y}, letters, style);
    } else if (area.height == 2) {
        canvas.write(area.corner(), "▗▆▆▖", disc);
        canvas.write(area.corner() + Point{0, 1}, "▙▂▂▟", cut_out);
    } else {
        canvas.write(area.corner(), " ▄▆▆▄ ", disc);
        canvas.write(area.corner() + Point{0, 1}, "▌    ▐", cut_out);
        canvas.write(area.corner() + Point{1, 2}, "▄▂▂▄", cut_out);
    }
}

void draw_square(Canvas& canvas, Rect area, const BoardView& view, Square square) {
    const Highlight highlight = highlight_of(view, square);
    const Ink paper = highlight.paper;
    if (const Cell cell = view.position.board.at(square); cell == Cell::Empty) {
        const bool rich = canvas.look().palette == terminal::Palette::Rich;
        const Style style{{229, terminal::Black}, paper, rich};
        // Blanks in the label's style save the terminal a change of colours.
        canvas.fill(area, style);
        if (view.legal.contains(square) || view.marked.contains(square) || square == view.best)
            canvas.write(area.middle(), area.height == 1 ? "+" : to_string(square), style);
        else if (!rich)
            canvas.write(area.middle(), ".", style);  // Without two greens, dots make the grid.
    } else {
        draw_disc(canvas, area, cell == Cell::Black ? Color::Black : Color::White, paper);
    }
    if (!canvas.look().blocks() || area.height == 1)
        highlight.draw_brackets(canvas, area, white_disc);
    // A move's value goes below the square's name, or over it if the square is one row high.
    const BoardView::Figure& figure = view.figures[square.index()];
    const Point place{area.x + (area.width - text::width(figure.text) + 1) / 2,
                      std::min(area.middle().y + 1, area.bottom() - 1)};
    canvas.write(place, figure.text, figure.exact ? exact_style : Style{estimate_style.ink, paper});
}

}  // namespace

shell::Grid board_grid(const shell::Frame& frame, bool turned) {
    if (frame.scale == shell::Scale::Compact)
        return {frame.area.corner() + Point{3, 2}, {3, 1}, board_size, turned};
    const auto square =
        frame.scale == shell::Scale::Large ? terminal::Size{6, 3} : terminal::Size{4, 2};
    return {frame.area.corner() + Point{4, 2}, square, board_size, turned};
}

void draw_board(Canvas& canvas, const shell::Grid& grid, const BoardView& view) {
    grid.draw_labels(canvas, "12345678");
    for (const Square square : SquareSet::all())
        draw_square(canvas, grid.area_of({square.column(), square.row()}), view, square);
}

Canvas::Cell small_disc(terminal::Look look, Color color) {
    const auto* letter = color == Color::Black ? U"X" : U"O";
    return {look.blocks() ? U"●" : letter, {ink_of(color), light_felt}};
}

}  // namespace othello::view
