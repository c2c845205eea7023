#include <algorithm>
#include <span>

#include "onitama/view/view.hpp"
#include "onitama/view/words.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace onitama::view {
namespace {

constexpr std::size_t cards_in_row = 4;
constexpr int card_width = 19;

std::string pictures(std::span<const Card> cards) {
    std::vector<std::string> rows(1 + board_size);
    for (std::size_t place = 0; place < cards.size(); ++place) {
        for (auto& row : rows)
            row = text::padded(place > 0 ? row += ' ' : row, card_width * static_cast<int>(place));
        const Card& card = cards[place];
        rows[0] +=
            fmt::format("{} ({:.1})", text::printable(shown_name(card)), words::color(card.color));
        for (int index = 0; index < square_count; ++index) {
            const Position offset{index / board_size - 2, index % board_size - 2};
            const char mark = std::ranges::count(card.offsets, offset) > 0 ? '#' : '.';
            rows[1 + index / board_size] += offset.column > -2 ? " " : "";
            rows[1 + index / board_size] += offset == Position{} ? 'o' : mark;
        }
    }
    return text::join(rows, "\n");
}

std::string section(const std::string& name, const Deck& cards, bool in_words) {
    std::vector<std::string> parts{text::tr("Deck: {}", text::printable(name))};
    for (std::size_t first = 0; first < cards.size(); first += in_words ? 1 : cards_in_row) {
        parts.push_back(in_words ? words::card_in_words(cards[first], Color::Red)
                                 : pictures(std::span(cards).subspan(
                                       first, std::min(cards_in_row, cards.size() - first))));
    }
    return cards.empty() ? "" : text::join(parts, in_words ? "\n" : "\n\n");
}

}  // namespace

std::string card_sheet(const Dealer& dealer, bool in_words) {
    Deck shown = dealer.deck();
    std::vector<std::string> parts{
        in_words ? ""
                 : text::tr("A piece on o may go to any #, and forward is up. After each name is "
                            "the colour that starts if the card is dealt to the table."),
        section(dealer.shown_name(), shown, in_words)};
    for (const auto* name : {"base", "sensei", "promo"}) {
        Deck rest = *built_in_deck(name);
        std::erase_if(rest, [&](const Card& card) { return std::ranges::count(shown, card) > 0; });
        parts.push_back(section(name, rest, in_words));
    }
    return text::join(parts, "\n\n");
}

}  // namespace onitama::view
