#include "onitama/decks/move_text.hpp"

#include <algorithm>
#include <functional>

#include "onitama/rules/notation.hpp"
#include "support/base/strings.hpp"
#include "support/base/unicode.hpp"

namespace onitama {
namespace {

bool is_pass_word(std::string_view key) { return key == "pass" || key == "passar"; }

/// The one or two squares that a word spells, perhaps with an x for a capture; none if it is
/// anything else.
std::vector<Position> squares_in(std::string_view key) {
    const auto first = parse_position(key.substr(0, 2));
    if (first && key.size() == 2) return {*first};
    const auto second =
        first ? parse_position(key.substr(key.size() == 5 && key[2] == 'x' ? 3 : 2)) : std::nullopt;
    if (second) return {*first, *second};
    return {};
}

/// Removes a move number, such as "12." or "12)", from the front of a word.
std::string_view without_number(std::string_view word) {
    const auto end = word.find_first_not_of("0123456789");
    return end > 0 && end < word.size() && (word[end] == '.' || word[end] == ')') ? word.substr(end)
                                                                                  : word;
}

void add_word(std::vector<TypedMove>& moves, std::string_view word, const Deal& deal) {
    const auto key = card_key(word);
    const bool between_squares = !moves.empty() && moves.back().from && !moves.back().to;
    if (key.empty() || (key == "x" && between_squares)) return;
    for (const Position square : squares_in(key)) {
        if (moves.empty() || moves.back().to || moves.back().pass) moves.emplace_back();
        (moves.back().from ? moves.back().to : moves.back().from) = square;
    }
    if (is_pass_word(key)) moves.push_back({.pass = true});
    if (is_move_word(key)) return;
    // Any other word is part of a card's name.
    const auto continues = [&](const TypedMove& move) {
        if (!move.pass) return !move.from;
        return move.card.empty() || !cards_named(deal, move.card + key).empty();
    };
    if (moves.empty() || !continues(moves.back())) moves.emplace_back();
    moves.back().card += key;
    moves.back().spelled += (moves.back().spelled.empty() ? "" : " ") + std::string(word);
}

}  // namespace

bool TypedMove::fits(const Deal& deal, Step step) const {
    return std::ranges::count(cards_named(deal, card), step.card) > 0 &&
           from.value_or(step.from) == step.from && to.value_or(step.to) == step.to;
}

std::vector<TypedMove> parse_moves(std::string_view line, const Deal& deal) {
    constexpr std::string_view separators = " \t\r\n,:;";
    std::vector<std::string> keys;
    for (const Card& card : deal) keys.push_back(card_key(card.name));
    std::vector<TypedMove> moves;
    for (const auto typed : text::split(line, separators)) {
        const bool is_card = std::ranges::count(keys, card_key(typed)) > 0;
        const auto normal = is_card ? std::string(typed) : text::normalised(typed);
        for (const auto word : text::split(normal, separators))
            add_word(moves, is_card ? word : without_number(word), deal);
    }
    return moves;
}

std::vector<CardId> cards_named(const Deal& deal, std::string_view typed_key) {
    const auto typed = text::searchable(typed_key);
    const auto key_of = [](const std::string& name) { return text::searchable(card_key(name)); };
    // The names that the player sees come before those in the other language.
    const std::array<std::function<bool(const Card&)>, 5> tests{
        [&](const Card& card) { return card_key(card.name) == typed_key; },
        [&](const Card& card) {
            return key_of(shown_name(card)) == typed && shown_name(card) != card.name;
        },
        [&](const Card& card) { return key_of(shown_name(card)).starts_with(typed); },
        [&](const Card& card) { return key_of(card.name).starts_with(typed); },
        [&](const Card& card) { return key_of(portuguese_name(card)).starts_with(typed); }};
    std::vector<CardId> cards;
    for (const auto* test = tests.begin(); test != tests.end() && cards.empty(); ++test) {
        for (std::size_t id = 0; id < deal.size(); ++id) {
            if ((*test)(deal[id])) cards.push_back(static_cast<CardId>(id));
        }
    }
    return cards;
}

bool is_move_word(std::string_view key) { return is_pass_word(key) || !squares_in(key).empty(); }

}  // namespace onitama
