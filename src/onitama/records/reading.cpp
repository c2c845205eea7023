#include <map>

#include "extras/records/pgn/annotator.hpp"
#include "extras/records/pgn/dates.hpp"
#include "onitama/records/recording.hpp"

namespace onitama::records {
namespace {

using Kind = pgn::Piece::Kind;

/// Reads one game: its tags, and its moves up to the next game's tags.
class PgnReader final : public pgn::GameReader {
public:
    using GameReader::GameReader;

    /// Reads the game. A stated result stands even against a finished board, as after a forfeit.
    Record read(pgn::LineCounter& lines, const std::function<void(const std::string&)>& warn) {
        const auto start = rest;
        read_game(record_, lines);
        play_words();
        if (!record_.problem.empty()) {
            if (record_.line == 0) record_.line = lines.line_of(start);
            return std::move(record_);
        }
        TableGame& game = *record_.game;
        game.tree = std::move(annotator_->tree);
        game.at = game.end = annotator_->node();
        // A date that names no single day is kept as it was written.
        const auto day = pgn::parse_date(fields_["date"]).known;
        if (day.size() == std::string_view("2025-03-01").size()) fields_["date"] = day;
        game.heading = {.event = fields_["event"],
                        .date = text::replaced(fields_["date"], "-", "."),
                        .result_node = game.end,
                        .tags = other_tags_};
        using enum game::Outcome::Reason;
        auto stated = pgn::parse_result(fields_["result"]);
        if (!stated) stated = last_result_;
        if (last_result_ && last_result_ != stated)
            warn(text::tr("line {}: {}", lines.line_of(start),
                          text::tr("the {} after the moves is overruled by the Result tag, {}",
                                   pgn::result_text(last_result_), pgn::result_text(stated))));
        const auto loss = pgn::early_loss_in(fields_["termination"]).value_or(Resignation);
        if (stated && (!game.outcome() || game.outcome()->winner != stated->winner))
            game.forfeit = {{stated->winner, stated->winner ? loss : Agreement}, game.end};
        return std::move(record_);
    }

private:
    /// A game without moves ends at the next Game tag.
    bool begins_another_game(const pgn::Piece& piece, std::string_view from_piece) const override {
        return piece.kind == Kind::Tag && fields_.contains("cards") && fields_.contains("game") &&
               pgn::take_tag(from_piece).name == "Game";
    }

    void read_tag(game::Tag tag) override {
        const auto name = text::lower(tag.name);
        const auto value = text::printable(tag.value);
        if (name == "game" && text::lower(value) != "onitama")
            record_.fail(text::tr("this is not a game of Onitama"));
        if (name == "card")
            own_cards_ += value + '\n';
        else if (shell::is_one_of(name,
                                  {"game", "event", "date", "red", "blue", "cards", "result"}))
            fields_[name] = value;
        else if (name != "termination" || !is_written_again(value))
            other_tags_.push_back({tag.name, value});
        if (name == "termination") fields_[name] = value;
    }

    /// Gathers a word. A move may be several words, so they are played at the end of a line that
    /// ends with a whole move.
    void read_word(std::string_view word) override {
        if (word.starts_with('#')) {
            rest.remove_prefix(std::min(rest.find_first_of("\r\n"), rest.size()));
        } else if (text::to_number(word) && (rest.starts_with('.') || rest.starts_with(')'))) {
            rest.remove_prefix(1);  // It was a move's number.
            play_words();
        } else if (word == "*" || pgn::parse_result(word)) {
            if (depth == 0) last_result_ = pgn::parse_result(word);
            play_words();
        } else {
            words_.append(word) += ' ';
        }
        const auto next = std::min(rest.find_first_not_of(" \t.,"), rest.size());
        const bool ends_line = next == rest.size() || rest[next] == '\r' || rest[next] == '\n';
        if (ends_line && !words_.empty()) play_words(true);
    }

    void read_note(const pgn::Piece& piece) override {
        if (piece.kind == Kind::Nothing && piece.text == "[")
            record_.fail(text::tr("a tag is written as [Name \"value\"]"));
        if (piece.kind == Kind::Nothing) return;
        play_words();
        if (!record_.problem.empty()) return;
        annotator_->read(piece);
        record_.fail(annotator_->fault);
    }

    /// Plays the gathered words as moves. The cards are dealt first, if they have not been yet. If
    /// the words `may_go_on` and stop in the middle of a move, they wait for the next line.
    void play_words(bool may_go_on = false) try {
        in_moves = true;
        const auto words = std::exchange(words_, {});
        if (!record_.problem.empty()) return;
        if (!annotator_) deal();
        if (words.empty()) return;
        if (may_go_on && stops_in_mid_move(words)) {
            words_ = words;
            return;
        }
        for (const Step step : Onitama::parse(annotator_->state(), words)) annotator_->play(step);
        record_.fail(annotator_->fault);
    } catch (const std::runtime_error& error) {
        record_.fail(error.what());
    }

    bool stops_in_mid_move(std::string_view words) const {
        constexpr std::size_t most_waiting = 1024;  // They are parsed again with each line.
        const auto moves = parse_moves(words, annotator_->state().deal());
        return !moves.empty() && words.size() < most_waiting &&
               (moves.back().pass ? moves.back().card.empty() : !moves.back().to);
    }

    /// Whether this Termination tag is what would be written for the result anyway.
    static bool is_written_again(std::string_view termination) {
        if (const auto loss = pgn::early_loss_in(termination))
            return termination == pgn::termination_of(*loss);
        return termination.empty() ||
               termination == pgn::termination_of(game::Outcome::Reason::Agreement);
    }

    /// The dealer for this game. If it has Card tags, the deck is the five cards of its deal.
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

    void deal() {
        if (!fields_.contains("cards"))
            throw std::runtime_error(
                text::tr("there is no Cards tag; this reads the files that save writes"));
        const Dealer cards = dealer();
        record_.game = TableGame{{{.seats = {files::seat_of("Red", fields_["red"], other_tags_),
                                             files::seat_of("Blue", fields_["blue"], other_tags_)}},
                                  {cards, cards.pick(fields_["cards"])}}};
        annotator_.emplace(record_.game->state(), 1000);
    }

    std::map<std::string, std::string> fields_;
    std::string own_cards_;
    std::vector<game::Tag> other_tags_;
    Record record_;
    std::optional<pgn::Annotator<Onitama>> annotator_;
    std::string words_;
    std::optional<game::Result> last_result_;  ///< The result that stands after the moves.
};

/// Splits a command line into words as a shell would, and splits --flag=value.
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

void Formats::read(std::string_view content, const std::string&,
                   const pgn::Listener<Record>& listener) {
    content = text::without_bom(content);
    pgn::LineCounter lines(content);
    auto rest = content;
    const bool has_remarks =
        !text::trim(rest).starts_with('[') || rest.find("\n#") != std::string_view::npos;
    if (Record record{{.has_unread_text = true}, read_replay(content, {})}; record.game)
        return listener.game(record, 0);
    while (!rest.empty() && !text::trim(rest).starts_with('[')) text::take_line(rest);
    do {
        Record record = PgnReader(rest).read(lines, listener.warning);
        record.has_unread_text = has_remarks;
        listener.game(record, rest.size());
    } while (!rest.empty());
}

std::vector<TableGame> read_games(std::string_view content) {
    std::vector<TableGame> games;
    const auto take = [&](Record& record, std::size_t) {
        if (!record.problem.empty())
            throw std::runtime_error(text::tr("line {}: {}", record.line, record.problem));
        games.push_back(std::move(*record.game));
    };
    Formats::read(content, "", {take});
    return games;
}

}  // namespace onitama::records
