#pragma once

#include "onitama/decks/dealer.hpp"
#include "onitama/rules/rules.hpp"

namespace onitama {

/// A move as typed: not yet checked against a position, and perhaps unfinished.
struct TypedMove {
    bool pass = false;
    std::string card;  ///< The beginning of a card's key. Empty if left out.
    std::optional<Position> from;
    std::optional<Position> to;
    std::string spelled;  ///< The card as it was typed.

    /// Whether all that was typed holds for `step`.
    bool fits(const Deal& deal, Step step) const;

    bool operator==(const TypedMove&) const = default;
};

/// Cuts a line into moves. It needs the deal only to tell where the card after "pass" ends.
std::vector<TypedMove> parse_moves(std::string_view line, const Deal& deal);

/// The cards that a typed name may mean: the one it spells out, or else all that it begins.
std::vector<CardId> cards_named(const Deal& deal, std::string_view typed_key);

/// Whether a word in a move would be read as something other than a card.
bool is_move_word(std::string_view key);

}  // namespace onitama
