#include "onitama/decks/deck_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <span>

#include "base/input.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "onitama/decks.hpp"
#include "onitama/decks/move_text.hpp"

namespace onitama {
namespace {

using Words = std::span<const std::string_view>;

constexpr std::size_t max_card_name = 20;
constexpr std::size_t max_cards = 1000;  // A saved game holds the whole deck.

bool has_word(Words words, std::string_view wanted) {
    return std::ranges::any_of(words, [&](auto word) { return text::lower(word) == wanted; });
}

int read_number(std::string_view word) {
    if (const auto number = text::to_number<short>(word.substr(word.starts_with('+') ? 1 : 0)))
        return *number;
    throw std::runtime_error(
        fmt::format("\"{}\" is not a number from -2 to 2", text::excerpt(word)));
}

std::vector<Position> read_offsets(Words words) {
    std::vector<int> numbers;
    std::ranges::transform(words, std::back_inserter(numbers), read_number);
    if (numbers.size() % 2 != 0)
        throw std::runtime_error("each offset needs two numbers, as right,forward");
    std::vector<Position> offsets;
    for (std::size_t i = 0; i < numbers.size(); i += 2)
        offsets.push_back({-numbers[i + 1], numbers[i]});
    return offsets;
}

std::string read_name(Words words) {
    const auto name = text::printable(text::join({words.begin(), words.end()}, " "));
    if (text::decode(name).size() > max_card_name) {
        throw std::runtime_error(
            fmt::format("a card's name is limited to {} characters", max_card_name));
    }
    if (is_move_word(card_key(name)))
        throw std::runtime_error(name + " would be read as a move, so it cannot name a card");
    return name;
}

/// The stamp is the last colour on the line, since a name may hold one too.
Card read_card(Words words, bool has_set_column) {
    std::size_t end = words.size();
    while (end > 0 && !has_word(words.subspan(end - 1, 1), "red") &&
           !has_word(words.subspan(end - 1, 1), "blue"))
        --end;
    if (end == 0)
        throw std::runtime_error(
            "no stamp: a card is a name, red or blue, and offsets, as in \"Tiger blue 0,2 0,-1\"");
    const Color stamp = text::lower(words[end - 1]) == "red" ? Color::Red : Color::Blue;
    const std::size_t name_words = end - (has_set_column && end > 2 ? 2 : 1);
    Card card{read_name(words.first(name_words)), stamp, read_offsets(words.subspan(end))};
    check_card(card);
    return card;
}

/// Gathers cards line by line.
struct DeckReader {
    Deck deck;
    std::map<std::string, int> line_of_key;
    bool has_set_column = false;

    void read(std::string_view line, int number) {
        if (!text::is_utf8(line)) throw std::runtime_error("not UTF-8 text");
        // Whatever a spreadsheet puts between the fields only parts the words.
        const auto fields = text::with_plain_spaces(line.substr(0, line.find('#')));
        const auto words = text::split(fields, " \t,;|\"()");
        if (words.empty()) return;
        if (has_word(words, "name") && has_word(words, "offsets")) {
            has_set_column = has_word(words, "set");
            return;
        }
        if (deck.size() == max_cards) throw std::runtime_error("a deck is limited to 1,000 cards");
        deck.push_back(read_card(words, has_set_column));
        const auto [first, is_new] = line_of_key.emplace(card_key(deck.back().name), number);
        if (!is_new)
            throw std::runtime_error(
                fmt::format("{} is already on line {}", deck.back().name, first->second));
    }
};

}  // namespace

std::optional<Deck> built_in_deck(std::string_view name) {
    if (name == "starter") return starter_deck();
    if (name == "base") return base_deck();
    if (name == "sensei") return sensei_deck();
    if (name == "all") return full_deck();
    return std::nullopt;
}

std::string write_deck(const Deck& deck) {
    std::string lines;
    for (const Card& card : deck) {
        lines += card.name + (card.color == Color::Red ? " red" : " blue");
        for (const Position offset : card.offsets)
            lines += fmt::format(" {},{}", offset.column, -offset.row);
        lines += '\n';
    }
    return lines;
}

Deck parse_deck(std::string_view content) {
    DeckReader reader;
    content = text::without_bom(content);
    for (int number = 1; !content.empty(); ++number) {
        try {
            reader.read(text::take_line(content), number);
        } catch (const std::runtime_error& error) {
            throw std::runtime_error(fmt::format("line {}: {}", number, error.what()));
        }
    }
    check_deck(reader.deck);
    return reader.deck;
}

Dealer Dealer::open(const std::string& name) {
    if (built_in_deck(text::lower(name))) return {text::lower(name)};
    try {
        return {name, parse_deck(text::read_input(name, 1))};
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(text::input_name(name) + ": " + error.what());
    }
}

Deal Dealer::draw(std::uint64_t seed) const {
    return Card::draw(own_cards.empty() ? built_in_deck(deck_name).value() : own_cards, seed);
}

Deal Dealer::pick(std::string_view names) const {
    Deck known = full_deck();
    known.insert(known.begin(), own_cards.begin(), own_cards.end());
    Deck picked;
    for (const auto name : text::split(names, ",")) {
        const auto card = std::ranges::find(known, card_key(name),
                                            [](const Card& c) { return card_key(c.name); });
        if (card == known.end())
            throw std::runtime_error(fmt::format("no card is named \"{}\"", text::excerpt(name)));
        picked.push_back(*card);
    }
    if (picked.size() != 5)
        throw std::runtime_error(
            "a deal is five cards with commas between: Red's two, Blue's two and the table's");
    check_deck(picked);
    return {picked[0], picked[1], picked[2], picked[3], picked[4]};
}

}  // namespace onitama
