#include "onitama/decks/dealer.hpp"

#include <algorithm>
#include <filesystem>
#include <map>

#include "onitama/decks.hpp"
#include "support/base/input.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace onitama {
namespace {

/// Adds the cards of `more` that the deck lacks.
void mix_in(Deck& deck, const Deck& more) {
    for (const Card& card : more) {
        if (std::ranges::count(deck, card) == 0) deck.push_back(card);
    }
}

}  // namespace

std::optional<Deck> built_in_deck(std::string_view names) {
    const std::map<std::string_view, Deck (*)()> decks{{"starter", starter_deck},
                                                       {"base", base_deck},
                                                       {"sensei", sensei_deck},
                                                       {"promo", promo_deck},
                                                       {"all", full_deck}};
    Deck cards;
    for (const auto name : text::split(names, ", ")) {
        if (!decks.contains(name)) return std::nullopt;
        mix_in(cards, decks.at(name)());
    }
    return cards.empty() ? std::nullopt : std::optional(cards);
}

Dealer Dealer::open(const std::string& name) {
    if (built_in_deck(text::lower(name))) return {text::lower(name)};
    if (std::error_code missing;
        name.find(',') != std::string::npos && !std::filesystem::exists(name, missing)) {
        Dealer mixed{name};
        for (const auto part : text::split(name, ","))
            mix_in(mixed.own_cards, open(std::string(text::trim(part))).deck());
        check_deck(mixed.own_cards);
        return mixed;
    }
    try {
        return {name, parse_deck(text::read_input(name, 1))};
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(text::input_name(name) + ": " + error.what());
    }
}

std::string Dealer::shown_name() const {
    return deck_name.empty() ? text::tr("from a record") : text::printable(deck_name);
}

Deck Dealer::deck() const {
    return own_cards.empty() ? built_in_deck(deck_name).value() : own_cards;
}

Deal Dealer::draw(std::uint64_t seed) const { return Card::draw(deck(), seed); }

Deal Dealer::pick(std::string_view names) const {
    Deck known = *built_in_deck("all,promo");
    known.insert(known.begin(), own_cards.begin(), own_cards.end());
    Deck picked;
    for (const auto name : text::split(names, ",")) {
        auto card = std::ranges::find(known, card_key(name),
                                      [](const Card& one) { return card_key(one.name); });
        if (card == known.end())
            card = std::ranges::find(known, text::searchable(card_key(name)), [](const Card& one) {
                return text::searchable(card_key(portuguese_name(one)));
            });
        if (card == known.end())
            throw std::runtime_error(text::tr("no card is named \"{}\"", text::excerpt(name)));
        picked.push_back(*card);
    }
    if (picked.size() != 5)
        throw std::runtime_error(text::tr(
            "a deal is five cards with commas between: Red's two, Blue's two and the table's"));
    check_deck(picked);
    return {picked[0], picked[1], picked[2], picked[3], picked[4]};
}

std::string portuguese_name(const Card& card) {
    using Names = std::pair<std::string_view, std::string_view>;
    constexpr auto names = std::to_array<Names>({{"Tiger", "Tigre"},
                                                 {"Dragon", "Dragão"},
                                                 {"Frog", "Sapo"},
                                                 {"Rabbit", "Coelho"},
                                                 {"Crab", "Caranguejo"},
                                                 {"Elephant", "Elefante"},
                                                 {"Goose", "Ganso"},
                                                 {"Rooster", "Galo"},
                                                 {"Monkey", "Macaco"},
                                                 {"Mantis", "Louva-deus"},
                                                 {"Horse", "Cavalo"},
                                                 {"Ox", "Boi"},
                                                 {"Crane", "Grou"},
                                                 {"Boar", "Javali"},
                                                 {"Eel", "Enguia"},
                                                 {"Fox", "Raposa"},
                                                 {"Dog", "Cão"},
                                                 {"Giraffe", "Girafa"},
                                                 {"Bear", "Urso"},
                                                 {"Sea Snake", "Serpente"},
                                                 {"Viper", "Víbora"},
                                                 {"Phoenix", "Fênix"},
                                                 {"Mouse", "Camundongo"},
                                                 {"Rat", "Rato"},
                                                 {"Turtle", "Tartaruga"},
                                                 {"Sable", "Zibelina"},
                                                 {"Otter", "Lontra"},
                                                 {"Goat", "Cabra"},
                                                 {"Sheep", "Ovelha"},
                                                 {"Lobster", "Lagosta"},
                                                 {"Steer", "Novilho"},
                                                 {"Hornet", "Vespa"},
                                                 {"Centipede", "Centopeia"},
                                                 {"Cat", "Gato"}});
    const auto* found = std::ranges::find(names, card.name, &Names::first);
    return found == names.end() ? card.name : std::string(found->second);
}

std::string shown_name(const Card& card) {
    return text::in_portuguese() ? portuguese_name(card) : card.name;
}

}  // namespace onitama
