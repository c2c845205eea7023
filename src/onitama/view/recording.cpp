#include "base/unicode.hpp"
#include "onitama/rules/notation.hpp"
#include "onitama/view/view.hpp"

namespace onitama::view {
namespace {

constexpr std::string_view first_tag = "[Game \"Onitama\"]\n";

std::string tag(const char* name, std::string_view value) {
    return value.empty()
               ? ""
               : fmt::format("[{} \"{}\"]\n", name, text::escaped(text::printable(value), "\"\\"));
}

std::string result_tags(const std::optional<game::Outcome>& outcome) {
    if (!outcome) return tag("Result", "*");
    constexpr std::array reasons{"", "resignation", "time forfeit"};
    return tag("Result", outcome->winner == game::Side::First ? "1-0" : "0-1") +
           tag("Termination", reasons[static_cast<int>(outcome->reason)]);
}

}  // namespace

std::string View::record(const TableGame& game, game::NodeId end, const std::string& extension) {
    if (extension != ".txt" && extension != ".pgn")
        throw base::Refusal(text::tr("Type save and a file name that ends in .txt or .pgn."));
    const Deal& deal = *game.setup.deal;
    auto lines = std::string(first_tag) +
                 tag("Date", store::local_time(store::current_time(), "{:%Y.%m.%d}")) +
                 tag("Red", game.seats.first.name) + tag("Blue", game.seats.second.name) +
                 tag("Cards", to_string(deal));
    for (const Card& card : deal) {
        if (std::ranges::count(game.setup.dealer.own_cards, card) > 0)
            lines += tag("Card", text::trim(write_deck({card})));
    }
    lines += result_tags(game.outcome_at(end)) + '\n';
    std::size_t ply = 0;
    for (const Step step : game.tree.moves_to(end))
        lines += fmt::format("{}. {}\n", ++ply, to_string(deal, step));
    return lines;
}

std::size_t View::count_games(std::string_view content) {
    std::size_t count = 0;
    while (!content.empty()) count += text::take_line(content) == text::trim(first_tag) ? 1 : 0;
    return count;
}

}  // namespace onitama::view
