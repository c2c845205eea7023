#pragma once

#include <optional>

#include "onitama/card.hpp"

namespace onitama {

/// Where the cards of a game, and of its rematches, come from.
struct Dealer {
    /// A built-in deck, or the path that `own_cards` came from. Empty if they came in a record.
    std::string deck_name = "starter";
    Deck own_cards;
    bool shuffles = true;  ///< Otherwise a rematch has the same deal.

    /// `name` is starter, base, sensei, promo, all or a file, or several with commas between.
    /// Throws std::runtime_error with the cause.
    static Dealer open(const std::string& name);

    std::string shown_name() const;
    Deck deck() const;
    Deal draw(std::uint64_t seed) const;

    /// Reads "R1,R2,B1,B2,TABLE", from one's own cards or any built-in one. Throws likewise.
    Deal pick(std::string_view names) const;

    bool operator==(const Dealer&) const = default;
};

std::optional<Deck> built_in_deck(std::string_view names);

/// Reads a card from each line: its name, its stamp, and offsets as right,forward.
Deck parse_deck(std::string_view content);
std::string write_deck(const Deck& deck);

/// Cards are shown in the player's language, and may be typed in either. One with no Portuguese
/// name keeps its own.
std::string portuguese_name(const Card& card);
std::string shown_name(const Card& card);

}  // namespace onitama
