#pragma once

#include "onitama/rules/rules.hpp"
#include "support/shell/frame.hpp"

namespace onitama::view {

/// Where a card lies on the screen: a row for its name, and five for its pattern.
struct CardPlace {
    terminal::Rect area;
    CardId card = 0;
    Color holder = Color::None;  ///< For the table card, the player who takes it next.
    bool far = false;            ///< Its holder sits at the top of the screen.
};

/// Red's cards, Blue's, and last the table card.
std::array<CardPlace, 5> card_places(const shell::Frame& frame, const State& state, bool turned);

/// The line for a player's name, next to their cards.
terminal::Rect player_place(const shell::Frame& frame, Color color, bool turned);

/// Draws the pattern the way the holder's pieces will move on the screen.
void draw_card(terminal::Canvas& canvas, const CardPlace& place, const Card& card, bool chosen);

}  // namespace onitama::view
