#include "onitama/files/recording.hpp"

#include <map>

#include "base/unicode.hpp"
#include "onitama/rules/notation.hpp"
#include "onitama/view/view.hpp"

namespace onitama::records {
namespace {

constexpr std::string_view first_tag = "[Game \"Onitama\"]\n";

constexpr std::array<std::string_view, 4> reasons{"", "resignation", "time forfeit", "agreement"};

std::string tag(const char* name, std::string_view value) {
    return value.empty()
               ? ""
               : fmt::format("[{} \"{}\"]\n", name, text::escaped(text::printable(value), "\"\\"));
}

std::string result_tags(const std::optional<game::Outcome>& outcome) {
    if (!outcome) return tag("Result", "*");
    return tag("Result", !outcome->winner                       ? "1/2-1/2"
                         : outcome->winner == game::Side::First ? "1-0"
                                                                : "0-1") +
           tag("Termination", reasons[static_cast<int>(outcome->reason)]);
}

/// One game's tags and moves, as they are read.
class RecordReader {
public:
    bool has_tags() const { return !tags_.empty(); }
    bool has_cards() const { return tags_.contains("cards"); }
    bool has_moves() const { return game_.has_value(); }

    void take_tag(std::string_view line) {
        const auto open = line.find('"');
        const auto close = line.rfind('"');
        if (open == close || !line.ends_with(']'))
            throw std::runtime_error(text::tr("a tag is written as [Name \"value\"]"));
        const auto name = text::lower(text::trim(line.substr(1, open - 1)));
        const auto value = text::unescaped(line.substr(open + 1, close - open - 1), "\"\\");
        name == "card" ? tags_[name] += value + '\n' : tags_[name] = value;
        if (name == "game" && text::lower(value) != "onitama")
            throw std::runtime_error(text::tr("this is not a game of Onitama"));
    }

    void take_moves(std::string_view line) {
        TableGame& game = begun();
        std::vector<std::string> words;
        for (const auto word : text::split(line)) {
            if (!shell::is_one_of(word, {"*", "1-0", "0-1", "1/2-1/2"})) words.emplace_back(word);
        }
        if (words.empty()) return;
        const auto moves = Onitama::parse(game.state(), text::join(words, " "));
        game.at = game.end = game.tree.add(game.at, moves);
    }

    /// The moves decide a game that they finish.
    TableGame finish() {
        TableGame& game = begun();
        game.heading = {.date = text::printable(tags_["date"]), .end = game.end};
        const auto& result = tags_["result"];
        if (game.outcome() || !shell::is_one_of(result, {"1-0", "0-1", "1/2-1/2"})) return game;
        using enum game::Outcome::Reason;
        const auto how = text::lower(tags_["termination"]).starts_with("time") ? Time : Resignation;
        game.forfeit = {
            result.size() > 3
                ? game::Outcome{{}, Agreement}
                : game::Outcome{result == "1-0" ? game::Side::First : game::Side::Second, how},
            game.end};
        return game;
    }

private:
    /// A deck of one's own is the record's five cards.
    Dealer dealer() {
        std::string cards = tags_["card"];
        if (cards.empty()) return {.shuffles = false};
        const auto own = text::split(tags_["card"], "\n");
        const Deck known = *built_in_deck("all,promo");
        for (const auto name : text::split(tags_["cards"], ",")) {
            const auto defines = [&](auto line) {
                return card_key(line).starts_with(card_key(name) + "red") ||
                       card_key(line).starts_with(card_key(name) + "blue");
            };
            const auto card = std::ranges::find(known, card_key(name),
                                                [](const Card& one) { return card_key(one.name); });
            if (card != known.end() && std::ranges::none_of(own, defines))
                cards += write_deck({*card});
        }
        return {"", parse_deck(cards), false};
    }

    TableGame& begun() {
        if (game_) return *game_;
        if (!tags_.contains("cards"))
            throw std::runtime_error(
                text::tr("there is no Cards tag; this reads the files that save writes"));
        const auto seat = [&](const char* name) {
            return game::Seat{
                text::encode(text::decode(tags_[name]).substr(0, game::max_name_length))};
        };
        const Dealer cards = dealer();
        return game_.emplace(TableGame{
            {{.seats = {seat("red"), seat("blue")}}, {cards, cards.pick(tags_["cards"])}}});
    }

    std::map<std::string, std::string> tags_;
    std::optional<TableGame> game_;
};

}  // namespace

std::vector<TableGame> read_games(std::string_view content) {
    std::vector<TableGame> games;
    RecordReader reader;
    int number = 0;
    content = text::without_bom(content);
    try {
        while (++number, !content.empty()) {
            const auto line = text::trim(text::take_line(content));
            const bool begins_game =
                line.starts_with('[') &&
                (reader.has_moves() || (reader.has_cards() && line == text::trim(first_tag)));
            if (begins_game) games.push_back(std::exchange(reader, {}).finish());
            if (line.starts_with('['))
                reader.take_tag(line);
            else if (!line.empty() && !line.starts_with('#') && reader.has_tags())
                reader.take_moves(line);
        }
        --number;
        games.push_back(reader.finish());
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(text::tr("line {}: {}", std::max(number, 1), error.what()));
    }
    return games;
}

std::string write_line(const TableGame& game, game::NodeId end, const std::string& extension) {
    if (extension != ".txt" && extension != ".pgn")
        throw base::Refusal(text::tr("Type save and a file name that ends in .txt or .pgn."));
    const Deal& deal = *game.setup.deal;
    auto lines = std::string(first_tag) +
                 tag("Date", game.heading ? game.heading->date
                                          : store::local_time(store::current_time(), "%Y.%m.%d")) +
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

namespace {

TableGame read_one_game(std::string_view text) try {
    auto games = read_games(text);
    if (games.size() > 1)
        throw std::runtime_error(
            text::tr("there are several games; put them in a file, and use onitama open"));
    return games[0];
} catch (const std::runtime_error& error) {
    throw base::Refusal(text::tr("Nothing was played: {}.", text::printable(error.what())));
}

/// One move, or part of one, is for the prompt, where the game can ask which card.
std::optional<two_player::Paste<Onitama>> read_paste(std::string_view text, const TableGame& game,
                                                     bool pasted) {
    if (!pasted) return std::nullopt;
    if (text::trim(text).starts_with('['))
        return two_player::Paste<Onitama>{{}, read_one_game(text)};
    const auto moves = parse_moves(text, game.state().deal());
    if (moves.empty() || (moves.size() == 1 && !moves[0].to)) return std::nullopt;
    return two_player::Paste<Onitama>{Onitama::parse(game.state(), text)};
}

std::size_t count_games(std::string_view content) {
    std::size_t count = 0;
    while (!content.empty()) count += text::take_line(content) == text::trim(first_tag) ? 1 : 0;
    return count;
}

}  // namespace
}  // namespace onitama::records

files::Formats<onitama::Onitama> onitama::formats_of(Onitama) {
    return {records::write_line, nullptr, records::count_games, records::read_paste, nullptr};
}
