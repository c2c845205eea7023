#include "onitama/card.hpp"

#include <algorithm>
#include <random>
#include <set>

#include "onitama/exceptions.hpp"

namespace onitama {

Deal Card::draw(const Deck& deck, std::uint64_t seed) {
    check_deck(deck);
    // Not std::shuffle, which differs from one standard library to the next.
    std::mt19937_64 random(seed);
    Deck rest = deck;
    Deal deal;
    for (Card& card : deal) {
        std::swap(rest[random() % rest.size()], rest.back());
        card = std::move(rest.back());
        rest.pop_back();
    }
    return deal;
}

std::string card_key(std::string_view name) {
    std::string key;
    for (const char c : name) {
        if (c >= 'A' && c <= 'Z') key += static_cast<char>(c - 'A' + 'a');
        if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || (c & 0x80) != 0) key += c;
    }
    return key;
}

void check_card(const Card& card) {
    const auto refuse = [&](const char* fault) { throw InvalidCardException(card.name + fault); };
    if (card_key(card.name).empty()) throw InvalidCardException("a card needs a name");
    if (card.color != Color::Red && card.color != Color::Blue) refuse(" needs a red or blue stamp");
    if (card.offsets.empty()) refuse(" has no offset");
    for (const Position offset : card.offsets) {
        if (offset.row < -2 || offset.row > 2 || offset.column < -2 || offset.column > 2) {
            refuse(" has an offset outside the 5x5 pattern, which runs from -2 to 2");
        }
        if (offset == Position{}) refuse(" has the offset 0,0, which goes nowhere");
        if (std::ranges::count(card.offsets, offset) > 1) refuse(" has the same offset twice");
    }
}

void check_deck(const Deck& deck) {
    std::set<std::string> keys;
    for (const Card& card : deck) {
        check_card(card);
        if (!keys.insert(card_key(card.name)).second)
            throw InvalidCardException("two cards are named " + card.name);
    }
    if (deck.size() < std::tuple_size_v<Deal>) {
        throw InvalidCardException("a deck needs at least five cards, not " +
                                   std::to_string(deck.size()));
    }
}

}  // namespace onitama
