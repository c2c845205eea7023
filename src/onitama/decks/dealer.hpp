#pragma once

#include <optional>

#include "onitama/card.hpp"

namespace onitama {

/// Where the cards of a game, and of its rematches, come from.
struct Dealer {
    /// A built-in deck's name, or the path of `own_cards`. Empty if the cards came in a record.
    std::string deck_name = "starter";
    Deck own_cards;
    bool shuffles = true;  ///< Whether a rematch gets a new deal.

    /// Opens the deck `name`: starter, base, sensei, promo, all or a file, or several with commas
    /// between. Throws std::runtime_error with the cause.
    static Dealer open(const std::string& name);

    std::string shown_name() const;
    Deck deck() const;
    Deal draw(std::uint64_t seed) const;

    /// Reads a deal as "R1,R2,B1,B2,TABLE", of own or built-in cards. Throws as `open` does.
    Deal pick(std::string_view names) const;

    bool operator==(const Dealer&) const = default;
};

std::optional<Deck> built_in_deck(std::string_view names);

/// Reads a card from each line: its name, its stamp, and offsets as right,forward.
Deck parse_deck(std::string_view content);
std::string write_deck(const Deck& deck);

/// The card's name in Portuguese, or its own name if it has no translation.
std::string portuguese_name(const Card& card);
std::string shown_name(const Card& card);

}  // namespace onitama
