#pragma once

#include "onitama/rules/rules.hpp"
#include "support/shell/frame.hpp"
#include "support/shell/grid.hpp"

namespace onitama::view {
namespace palette {

using terminal::Ink;

inline constexpr Ink wood{180, terminal::White};
inline constexpr Ink light_wood{223, terminal::White};
inline constexpr Ink parchment{230, terminal::White};
inline constexpr Ink dark{16, terminal::Black};
inline constexpr Ink light{231, terminal::White};
inline constexpr Ink chosen{226, terminal::Yellow};

constexpr Ink of(Color color) {
    return color == Color::Red ? Ink{160, terminal::Red} : Ink{26, terminal::Blue};
}

}  // namespace palette

inline constexpr shell::Highlight last_move_mark{{208, terminal::Cyan}, "[]"};
inline constexpr shell::Highlight best_mark{{177, terminal::Magenta}, "!!"};
inline constexpr shell::Highlight danger_mark{{210, terminal::Red}, "xx"};
inline constexpr terminal::Style estimate_style{{16, terminal::Black}, {230, terminal::White}};
inline constexpr terminal::Style exact_style{
    {16, terminal::Black}, {231, terminal::White}, true, true};

/// A position, and what is to be pointed out on it.
struct BoardView {
    State state;
    Squares last_move = 0;
    Squares chosen = 0;
    Squares targets = 0;
    Squares cursor = 0;
    Squares best = 0;
    Squares danger = 0;

    struct Figure {
        std::string text;
        bool exact = false;
    };
    std::array<Figure, square_count> figures;
};

shell::Grid board_grid(const shell::Frame& frame, bool turned = false);

void draw_board(terminal::Canvas& canvas, const shell::Grid& grid, const BoardView& view);

/// A piece in one character: its colour's initial, in the player's language.
terminal::Canvas::Cell small_piece(Piece piece);

/// Where a card lies on the screen: a row for its name, and five for its pattern.
struct CardPlace {
    terminal::Rect area;
    CardId card = 0;
    Color holder = Color::None;  ///< The card's owner, or who takes the table card next.
    bool far = false;            ///< Its holder sits at the top of the screen.
};

/// Red's cards, Blue's, and last the table card.
std::array<CardPlace, 5> card_places(const shell::Frame& frame, const State& state, bool turned);

/// The line for a player's name, next to their cards.
terminal::Rect player_place(const shell::Frame& frame, Color color, bool turned);

/// Draws the pattern the way the holder's pieces will move on the screen.
void draw_card(terminal::Canvas& canvas, const CardPlace& place, const Card& card, bool chosen);

}  // namespace onitama::view
