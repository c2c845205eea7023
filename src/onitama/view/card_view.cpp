
#include "onitama/decks/dealer.hpp"
#include "onitama/view/board_view.hpp"
#include "support/base/unicode.hpp"

namespace onitama::view {

using terminal::Point;
using terminal::Rect;
using terminal::Style;

std::array<CardPlace, 5> card_places(const shell::Frame& frame, const State& state, bool turned) {
    const Rect board = board_grid(frame).bounds();
    const bool compact = frame.scale == shell::Scale::Compact;
    const int left = board.right() + (compact ? 1 : 4);
    const auto place = [&](int slot, CardId card, Color holder) {
        const bool far = (holder == Color::Blue) != turned;
        const int y = slot == 4 ? board.middle().y - 3 : far ? board.y + 1 : board.bottom() - 7;
        return CardPlace{compact ? Rect{left + 8 * slot, board.y, 7, 6}
                                 : Rect{left + 12 * (slot == 4 ? 2 : slot % 2), y, 11, 6},
                         card, holder, far};
    };
    const auto red = state.hand_of(Color::Red);
    const auto blue = state.hand_of(Color::Blue);
    return {place(0, red[0], Color::Red), place(1, red[1], Color::Red),
            place(2, blue[0], Color::Blue), place(3, blue[1], Color::Blue),
            place(4, state.table, state.to_move)};
}

Rect player_place(const shell::Frame& frame, Color color, bool turned) {
    const Rect board = board_grid(frame).bounds();
    const bool near = (color == Color::Red) != turned;
    if (frame.scale == shell::Scale::Compact)
        return {board.x, board.bottom() + (near ? 2 : 1), 40, 1};
    return {board.right() + 4, near ? board.bottom() : board.y - 1,
            frame.area.right() - board.right() - 5, 1};
}

void draw_card(terminal::Canvas& canvas, const CardPlace& place, const Card& card, bool chosen) {
    const Rect area = place.area;
    const auto paper = chosen ? palette::chosen : palette::parchment;
    const Style heading{palette::light, palette::of(place.holder), true,
                        chosen && !canvas.look().colored()};
    const int pitch = area.width > 9 ? 2 : 1;
    const Point centre{area.middle().x, area.y + 3};
    const auto at = [&](Position offset) {
        return centre + Point{offset.column * pitch, offset.row};
    };

    // One style for the whole pattern, since each change of colour costs the terminal 22 bytes.
    const Style face{palette::of(place.holder), paper};
    canvas.fill(area, face);
    canvas.fill({area.x, area.y, area.width, 1}, heading);
    canvas.write_within(area.corner() + Point{pitch - 1, 0}, area.width - pitch + 1,
                        shown_name(card), heading);
    const bool unicode = canvas.look().unicode;
    for (int index = 0; index < square_count; ++index) {
        const Position cell = position_of(index);
        canvas.write(at({cell.row - 2, cell.column - 2}), unicode ? "·" : ".", face);
    }
    canvas.write(centre, text::encode(small_piece({place.holder, false}).glyph), face);
    for (const Position offset : card.offsets) {
        canvas.write(at(facing(place.far ? Color::Blue : Color::Red, offset)), unicode ? "■" : "#",
                     face);
    }
}

}  // namespace onitama::view
