#include "onitama/view/board_view.hpp"

#include "onitama/rules/notation.hpp"
#include "onitama/view/words.hpp"
#include "support/base/strings.hpp"
#include "support/base/unicode.hpp"

namespace onitama::view {
namespace {

using shell::Highlight;
using terminal::Canvas;
using terminal::Ink;
using terminal::Point;
using terminal::Rect;
using terminal::Style;

constexpr Highlight chosen_mark{palette::chosen, "{}"};
constexpr Highlight target_mark{{114, terminal::Green}, "**"};
constexpr Highlight cursor_mark{{231, terminal::Magenta}, "><"};
constexpr Highlight cursor_on_target_mark{{46, terminal::Green}, "><"};

Highlight highlight_of(const BoardView& view, Position position) {
    const Squares square = bit(position);
    if (view.cursor & square & ~view.chosen)
        return view.targets & square ? cursor_on_target_mark : cursor_mark;
    if (view.chosen & square) return chosen_mark;
    if (view.targets & square) return view.danger & square ? danger_mark : target_mark;
    if (view.best & square) return best_mark;
    if (view.danger & square) return danger_mark;
    if (view.last_move & square) return last_move_mark;
    return {index_of(position) % 2 == 0 ? palette::light_wood : palette::wood, ""};
}

/// A piece's picture, in three rows of five columns. Masters are wider and wear a crown.
std::array<std::string_view, 3> outline(terminal::Look look, bool master) {
    if (look.blocks()) {
        if (master) return {"▙▄█▄▟", "█████", "▀▀▀▀▀"};
        return {" ▗▄▖ ", " ███ ", " ▝▀▘ "};
    }
    if (master) return {"\\^^^/", "|   |", "'---'"};
    return {"", " ( ) ", ""};
}

void draw_piece(Canvas& canvas, Rect area, Piece piece, Ink paper) {
    auto letter = small_piece(piece);
    const auto rows = outline(canvas.look(), piece.is_master);
    for (int row = 0; area.height > 1 && row < 3; ++row) {
        canvas.write(area.middle() + Point{-2, row - 1}, rows[row],
                     {palette::of(piece.color), paper});
    }
    // Without colour, Red is the side in reverse video.
    letter.style.reverse = !canvas.look().colored() && piece.color == Color::Red;
    const auto name = text::encode(letter.glyph);
    const bool wide = area.height == 1 || piece.is_master;
    canvas.write(area.middle() + Point{wide ? -1 : 0, 0}, wide ? " " + name + " " : name,
                 letter.style);
}

void draw_temple(Canvas& canvas, Rect area, Color owner, Ink paper) {
    const Style style{palette::of(owner), paper};
    const auto* pillar = canvas.look().unicode ? "║" : "#";
    for (int y = area.y; y < area.bottom(); ++y) {
        for (const int x : {area.x, area.right() - 1}) canvas.write({x, y}, pillar, style);
    }
}

void draw_square(Canvas& canvas, Rect area, const BoardView& view, Position position) {
    const Highlight highlight = highlight_of(view, position);
    const Spot spot = view.state.spot(position);
    const bool rich = canvas.look().palette == terminal::Palette::Rich;
    const Style plain{palette::dark, highlight.paper};
    canvas.fill(area, plain);
    if (spot.piece) {
        draw_piece(canvas, area, *spot.piece, highlight.paper);
    } else if ((view.targets & bit(position)) && area.height > 1) {
        canvas.write(area.middle(), to_string(position), plain);
    } else if (spot.color != Color::None && area.height > 1) {
        canvas.write(area.middle(), canvas.look().unicode ? "◆" : "T",
                     {palette::of(spot.color), highlight.paper});
    } else if (!rich) {
        canvas.write(area.middle(), ".", plain);
    }
    if (spot.color != Color::None) draw_temple(canvas, area, spot.color, highlight.paper);
    if (!canvas.look().blocks() || area.height == 1 || (view.cursor & bit(position)))
        highlight.draw_brackets(canvas, area, palette::dark);
    if (const auto& [words, exact] = view.figures[index_of(position)]; area.height > 1)
        canvas.write({area.x + (area.width - text::width(words)) / 2, area.middle().y + 1}, words,
                     exact ? exact_style : estimate_style);
}

}  // namespace

shell::Grid board_grid(const shell::Frame& frame, bool turned) {
    if (frame.scale == shell::Scale::Compact)
        return {frame.area.corner() + Point{3, 2}, {3, 1}, board_size, turned};
    const auto square =
        frame.scale == shell::Scale::Large ? terminal::Size{11, 5} : terminal::Size{7, 3};
    return {frame.area.corner() + Point{4, 2}, square, board_size, turned};
}

void draw_board(Canvas& canvas, const shell::Grid& grid, const BoardView& view) {
    grid.draw_labels(canvas, "54321");
    for (int index = 0; index < square_count; ++index) {
        const Position position = position_of(index);
        draw_square(canvas, grid.area_of({position.column, position.row}), view, position);
    }
}

Canvas::Cell small_piece(Piece piece) {
    const auto initial = words::color(piece.color).substr(0, 1);
    return {text::decode(piece.is_master ? initial : text::lower(initial)),
            {palette::light, palette::of(piece.color), true}};
}

}  // namespace onitama::view
