#include "onitama/records/reading.hpp"

#include <map>

#include "extras/records/files/names.hpp"
#include "extras/records/pgn/annotator.hpp"
#include "extras/records/pgn/termination.hpp"

namespace onitama::records {
namespace {

using Kind = pgn::Piece::Kind;

bool is_result(std::string_view word) {
    return word == "1-0" || word == "0-1" || word == "1/2-1/2";
}

/// One game's tags and moves, as they are read.
class GameReader {
public:
    bool has_tags() const { return !fields_.empty() || !other_tags_.empty(); }
    bool ends_before(const game::Tag& tag) const {
        return game_ ||
               (fields_.contains("cards") && tag.name == "Game" && fields_.contains("game"));
    }

    void take_tag(const game::Tag& tag) {
        const auto name = text::lower(tag.name);
        const auto value = text::printable(tag.value);
        if (name == "game" && text::lower(value) != "onitama")
            throw std::runtime_error(text::tr("this is not a game of Onitama"));
        if (name == "card")
            own_cards_ += value + '\n';
        else if (shell::is_one_of(name,
                                  {"game", "event", "date", "red", "blue", "cards", "result"}))
            fields_[name] = value;
        else if (name != "termination" || !is_written_again(value))
            other_tags_.push_back({tag.name, value});
        if (name == "termination") fields_[name] = value;
    }

    /// A move may be several words, so they wait for `play_words`.
    void take_word(std::string_view word) {
        begin();
        if (word != "*" && !is_result(word)) words_.append(word) += ' ';
    }

    void play_words() {
        if (words_.empty()) return;
        for (const Step step : Onitama::parse(annotator_->state(), std::exchange(words_, {})))
            annotator_->play(step);
        check_limits();
    }

    void take_note(const pgn::Piece& piece) {
        begin();
        play_words();
        if (piece.kind == Kind::UnclosedComment)
            throw std::runtime_error(text::tr("a comment is never closed"));
        annotator_->read(piece);
        check_limits();
    }

    /// A stated result stands even against a finished board, as after a forfeit.
    TableGame finish() {
        begin();
        play_words();
        if (annotator_->in_variation())
            throw std::runtime_error(text::tr("a variation is never closed"));
        TableGame game = std::move(*game_);
        game.tree = std::move(annotator_->tree);
        game.at = game.end = annotator_->node();
        game.heading = {.event = fields_["event"],
                        .date = text::replaced(fields_["date"], "-", "."),
                        .end = game.end,
                        .tags = other_tags_};
        const auto stated = stated_result();
        if (stated && (!game.outcome() || game.outcome()->winner != stated->winner))
            game.forfeit = {*stated, game.end};
        return game;
    }

private:
    /// Whether the result will say all that this Termination does.
    static bool is_written_again(std::string_view termination) {
        if (const auto loss = pgn::early_loss_in(termination))
            return termination == pgn::termination_of(*loss);
        return termination.empty() ||
               termination == pgn::termination_of(game::Outcome::Reason::Agreement);
    }

    std::optional<game::Outcome> stated_result() {
        using enum game::Outcome::Reason;
        const auto& result = fields_["result"];
        if (!is_result(result)) return std::nullopt;
        if (result == "1/2-1/2") return game::Outcome{{}, Agreement};
        return game::Outcome{result == "1-0" ? game::Side::First : game::Side::Second,
                             pgn::early_loss_in(fields_["termination"]).value_or(Resignation)};
    }

    /// A deck of one's own is the record's five cards.
    Dealer dealer() {
        std::string cards = own_cards_;
        if (cards.empty()) return {.shuffles = false};
        const auto own = text::split(own_cards_, "\n");
        const Deck known = *built_in_deck("all,promo");
        for (const auto name : text::split(fields_["cards"], ",")) {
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

    void begin() {
        if (game_) return;
        if (!fields_.contains("cards"))
            throw std::runtime_error(
                text::tr("there is no Cards tag; this reads the files that save writes"));
        const Dealer cards = dealer();
        game_ = TableGame{{{.seats = {files::seat_of("Red", fields_["red"], other_tags_),
                                      files::seat_of("Blue", fields_["blue"], other_tags_)}},
                           {cards, cards.pick(fields_["cards"])}}};
        annotator_.emplace(game_->state(), 1000);
    }

    void check_limits() const {
        if (!annotator_->fault.empty()) throw std::runtime_error(annotator_->fault);
    }

    std::map<std::string, std::string> fields_;
    std::string own_cards_;
    std::vector<game::Tag> other_tags_;
    std::optional<TableGame> game_;
    std::optional<pgn::Annotator<Onitama>> annotator_;
    std::string words_;
};

class FileReader {
public:
    explicit FileReader(std::string_view content) : content_(content), rest_(text::trim(content)) {}

    std::vector<TableGame> read() try {
        while (!rest_.empty()) read_next();
        games_.push_back(game_.finish());
        return std::move(games_);
    } catch (const std::runtime_error& error) {
        int line = 0;
        for (auto before = content_.substr(0, place_ + 1); !before.empty(); ++line)
            text::take_line(before);
        throw std::runtime_error(text::tr("line {}: {}", std::max(line, 1), error.what()));
    }

private:
    /// Moves are played at the end of each line, so that a fault is put on the right one.
    void read_next() {
        const auto gap = rest_.substr(0, rest_.find_first_not_of(text::spaces));
        if (gap.find_first_of("\r\n") != std::string_view::npos) game_.play_words();
        rest_.remove_prefix(gap.size());
        place_ = rest_.data() - content_.data();
        if (rest_[0] == '[') return read_tag();
        if (rest_[0] == '#' || !game_.has_tags()) return void(text::take_line(rest_));
        if (rest_[0] == '.') return rest_.remove_prefix(1);
        const auto piece = pgn::take_piece(rest_);
        if (piece.kind != Kind::Word)
            return piece.kind == Kind::Nothing ? void() : game_.take_note(piece);
        if (!text::to_number(piece.text) || !(rest_.starts_with('.') || rest_.starts_with(')')))
            return game_.take_word(piece.text);
        rest_.remove_prefix(1);  // It was a move's number.
    }

    void read_tag() {
        if (!pgn::begins_tag(rest_))
            throw std::runtime_error(text::tr("a tag is written as [Name \"value\"]"));
        const auto tag = pgn::take_tag(rest_);
        if (game_.ends_before(tag)) games_.push_back(std::exchange(game_, {}).finish());
        game_.take_tag(tag);
    }

    std::string_view content_;
    std::string_view rest_;
    std::size_t place_ = 0;  ///< Of the piece that was read last.
    GameReader game_;
    std::vector<TableGame> games_;
};

/// As a shell cuts a line, by blanks, quotes and backslashes.
std::vector<std::string> shell_words(std::string_view line) {
    std::vector<std::string> words(1);
    char quote = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char c = line[at];
        if (quote != 0 ? c == quote : c == '\'' || c == '"')
            quote = quote != 0 ? '\0' : c;
        else if (quote == 0 && c == '\\' && at + 1 < line.size())
            words.back() += line[++at];
        else if (quote != 0 ||
                 (c != ' ' && c != '\t' && (c != '=' || !words.back().starts_with("--"))))
            words.back() += c;
        else if (!words.back().empty())
            words.emplace_back();
    }
    return words;
}

TableGame replayed(Dealer dealer, std::string_view cards, std::string_view moves) {
    dealer.shuffles = false;
    TableGame game{{{}, {dealer, dealer.pick(cards)}}};
    return text::trim(moves).empty() ? game : game.after(Onitama::parse(game.state(), moves));
}

TableGame read_command(std::string_view line, const Dealer& dealer) {
    const auto words = shell_words(line);
    const auto value_of = [&](const char* option) {
        const auto found = std::find(words.begin(), words.end() - 1, option);
        return found == words.end() - 1 ? "" : found[1];
    };
    // A deck from standard input, a pipe or a device is gone, and waiting for it would hang.
    const auto deck = value_of("--deck");
    bool is_there = !deck.empty();
    for (const auto part : text::split(deck, ",")) {
        std::error_code missing;
        const auto name = text::trim(part);
        if (name == "-" || std::filesystem::is_other(name, missing)) is_there = false;
    }
    return replayed(is_there ? Dealer::open(deck) : dealer, value_of("--cards"),
                    value_of("--moves"));
}

}  // namespace

std::optional<TableGame> read_replay(std::string_view content, Dealer dealer) {
    while (!content.empty()) {
        const auto line = text::trim(text::take_line(content));
        if (line.starts_with('[')) break;
        if (line.empty() || line.starts_with('#')) continue;
        if (line.find("--cards") != std::string_view::npos) return read_command(line, dealer);
        const auto first = line.substr(0, line.find_first_of(text::spaces));
        const auto names = text::split(first, ",");
        const auto is_move = [](std::string_view name) {
            return name.find(':') < name.size() || is_move_word(card_key(name));
        };
        if (names.size() == std::tuple_size_v<Deal> && std::ranges::none_of(names, is_move))
            return replayed(std::move(dealer), first, {first.end(), content.end()});
    }
    return std::nullopt;
}

std::vector<TableGame> read_games(std::string_view content) {
    content = text::without_bom(content);
    if (auto game = read_replay(content, {})) return {std::move(*game)};
    return FileReader(content).read();
}

}  // namespace onitama::records
