#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "onitama/color.hpp"
#include "onitama/position.hpp"

namespace onitama {

struct Card;

using Deck = std::vector<Card>;

/// Red's two cards, Blue's two, and the table card.
using Deal = std::array<Card, 5>;

struct Card {
    std::string name;
    Color color = Color::None;      ///< The stamp: who starts if this is the table card.
    std::vector<Position> offsets;  ///< As printed, seen from the holder's seat.

    /// Five cards from a shuffle of `deck`; a seed gives the same five on every platform.
    /// Throws as `check_deck` does.
    static Deal draw(const Deck& deck, std::uint64_t seed);

    bool operator==(const Card&) const = default;
};

/// A name in lower case without spaces or punctuation. Names with one key count as the same.
std::string card_key(std::string_view name);

/// Throws InvalidCardException unless the card has a name, a red or blue stamp, and one or more
/// different offsets that fit the 5x5 pattern.
void check_card(const Card& card);

/// Throws InvalidCardException unless there are five or more sound cards with distinct names.
void check_deck(const Deck& deck);

}  // namespace onitama
