#include <algorithm>
#include <map>
#include <span>

#include "onitama/decks/move_text.hpp"
#include "support/base/format.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace onitama {
namespace {

using Words = std::span<const std::string_view>;

constexpr std::size_t max_card_name = 20;
constexpr std::size_t max_cards = 1000;  // A saved game holds the whole deck.

constexpr std::array<std::string_view, 3> name_words{"name", "card", "nome"};
constexpr std::array<std::string_view, 4> stamp_words{"stamp", "colour", "color", "cor"};
constexpr std::array<std::string_view, 4> offset_words{"offsets", "offset", "moves", "movimentos"};

constexpr std::array<std::string_view, 2> stamps{"red", "blue"};

bool has_any(Words words, Words wanted) {
    return std::ranges::any_of(
        words, [&](auto word) { return std::ranges::count(wanted, text::lower(word)) > 0; });
}

int read_number(std::string_view word) {
    if (const auto number = text::to_number<short>(word.substr(word.starts_with('+') ? 1 : 0)))
        return *number;
    throw std::runtime_error(text::tr("\"{}\" is not a number from -2 to 2", text::excerpt(word)));
}

std::vector<Position> read_offsets(Words words) {
    std::vector<int> numbers;
    std::ranges::transform(words, std::back_inserter(numbers), read_number);
    if (numbers.size() % 2 != 0)
        throw std::runtime_error(text::tr("each offset needs two numbers, as right,forward"));
    std::vector<Position> offsets;
    for (std::size_t i = 0; i < numbers.size(); i += 2)
        offsets.push_back({-numbers[i + 1], numbers[i]});
    return offsets;
}

std::string read_name(Words words) {
    const auto name = text::printable(text::join({words.begin(), words.end()}, " "));
    // An accent counts with its letter, however it is encoded, but a letter cannot have any number.
    const auto written = text::decode(name).size();
    const auto composed = text::decode(text::normalised(name)).size();
    if (std::min(written, composed) > max_card_name || written > 4 * max_card_name) {
        throw std::runtime_error(
            text::tr("a card's name is limited to {} characters", max_card_name));
    }
    if (is_move_word(card_key(name)))
        throw std::runtime_error(
            text::tr("{} would be read as a move, so it cannot name a card", name));
    return name;
}

/// Reads a name, a stamp and offsets. The stamp is the last colour on the line, since a name may
/// contain one.
Card read_card(Words words, bool has_set_column) {
    std::size_t end = words.size();
    while (end > 0 && !has_any(words.subspan(end - 1, 1), stamps)) --end;
    if (end == 0)
        throw std::runtime_error(text::tr(
            "no stamp: a card is a name, red or blue, and offsets, as in \"Tiger blue 0,2 0,-1\""));
    const Color stamp = text::lower(words[end - 1]) == "red" ? Color::Red : Color::Blue;
    const std::size_t name_length = end - (has_set_column && end > 2 ? 2 : 1);
    Card card{read_name(words.first(name_length)), stamp, read_offsets(words.subspan(end))};
    check_card(card);
    return card;
}

/// Splits at blanks and at any punctuation that may stand between a card's fields.
std::vector<std::string_view> words_of(std::string_view text) {
    return text::split(text, " \t\r\n,;|\"()");
}

/// Replaces no-break spaces and minus signs with ASCII. Replacing more would change a card's name,
/// which identifies the card in saved games.
std::string with_plain_marks(std::string_view text) {
    return text::replaced(text::replaced(text, "\u00a0", " "), "\u2212", "-");
}

/// Where a heading row says that a card's fields are.
struct Columns {
    char delimiter;
    std::vector<std::string> headings;

    static std::optional<Columns> of(std::string_view line) {
        const auto lowered = text::searchable(line);
        const auto words = words_of(lowered);
        if (!has_any(words, name_words) || !has_any(words, offset_words) ||
            text::to_number(words.back()) || std::ranges::count(line, '"') % 2 != 0)
            return std::nullopt;
        std::string_view rest = lowered;
        const char delimiter = text::delimiter_of(line);
        return Columns{delimiter, text::take_row(rest, delimiter)};
    }

    /// Whether a line has cells. A card may also be typed below a heading as plain words.
    bool fit(std::string_view line) const {
        const auto first = words_of(line.substr(0, line.find(delimiter)));
        return first.size() < 3 || !has_any(first, stamps) ||
               !has_any(words_of(headings[0]), name_words) || !text::to_number(first.back());
    }

    /// Puts a row's cells in the order name, stamp, offsets. Offsets may spill over into further
    /// cells.
    std::string in_usual_order(const std::vector<std::string>& cells) const {
        std::array<std::string, 3> fields;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const auto heading = words_of(i < headings.size() ? std::string_view(headings[i]) : "");
            const bool spills = heading.empty() && !fields[2].empty() &&
                                cells[i].find_first_not_of("0123456789+-, ()") == std::string::npos;
            if (spills || has_any(heading, offset_words))
                fields[2] += " " + cells[i];
            else if (has_any(heading, stamp_words))
                fields[1] = cells[i];
            else if (has_any(heading, name_words) && fields[0].empty())
                fields[0] = cells[i];
        }
        return fields[0] + " " + fields[1] + fields[2];
    }
};

/// Gathers cards line by line.
class DeckReader {
public:
    Deck deck;

    /// Removes and reads one line, or several if a spreadsheet's cell spans them.
    void read(std::string_view& rest, int number) {
        auto after = rest;
        const auto line = text::take_line(after);
        if (!text::is_utf8(line)) throw std::runtime_error(text::tr("not UTF-8 text"));
        const bool in_cells = columns_ && columns_->headings.size() > 1 &&
                              line.find(columns_->delimiter) < line.size() && columns_->fit(line) &&
                              !text::trim(line).starts_with('#');
        const auto fields = with_plain_marks(
            in_cells ? columns_->in_usual_order(text::take_row(rest, columns_->delimiter))
                     : line.substr(0, line.find('#')));
        if (!in_cells) rest = after;
        if (words_of(fields).empty() || line.starts_with("```") ||
            (!deck.empty() && Columns::of(line)))
            return;
        if (const auto heading =
                deck.empty() ? Columns::of(line.substr(0, line.find('#'))) : std::nullopt)
            columns_ = heading;
        else if (!is_title(fields))
            add(fields, number);
    }

private:
    /// Whether a line is a title: it comes before the first card, and has nothing like offsets.
    bool is_title(std::string_view line) const {
        const auto words = words_of(line);
        const auto is_offset = [](std::string_view word) {
            return word.size() <= 2 && word.back() >= '0' && word.back() <= '2';
        };
        return deck.empty() && !columns_ && !has_any(Words(words).last(1), stamps) &&
               std::ranges::count_if(words, is_offset) < (has_any(words, stamps) ? 1 : 2);
    }

    void add(std::string_view fields, int number) {
        if (deck.size() == max_cards)
            throw std::runtime_error(text::tr("a deck is limited to 1,000 cards"));
        const bool has_set_column =
            columns_ && columns_->headings.size() == 1 &&
            has_any(words_of(columns_->headings[0]), std::array{std::string_view("set")});
        deck.push_back(read_card(words_of(fields), has_set_column));
        const auto [first, is_new] = line_of_key_.emplace(card_key(deck.back().name), number);
        if (!is_new)
            throw std::runtime_error(
                text::tr("{} is already on line {}", deck.back().name, first->second));
    }

    std::map<std::string, int> line_of_key_;
    std::optional<Columns> columns_;
};

}  // namespace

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
            reader.read(content, number);
        } catch (const std::runtime_error& error) {
            throw std::runtime_error(text::tr("line {}: {}", number, error.what()));
        }
    }
    if (reader.deck.size() < 5)
        throw std::runtime_error(
            text::tr("a deck needs at least five cards, not {}", reader.deck.size()));
    check_deck(reader.deck);
    return reader.deck;
}

}  // namespace onitama
