#include "base/json.hpp"
#include "base/strings.hpp"
#include "base/translate.hpp"
#include "base/unicode.hpp"
#include "othello/records/fields.hpp"
#include "othello/records/readers.hpp"

namespace othello::records {
namespace {

using base::JsonField;

std::string other_json() {
    return text::tr("this JSON is neither a game from Othello Quest nor a list of transcripts");
}

std::string text_of(const JsonField& value) { return value.is_text() ? value.text() : ""; }

/// "LOSE:RESIGN" or "WIN:TIMEUP", of the side to move.
void read_quest_ending(Record& record, const std::string& status, Color mover) {
    if (!status.starts_with("LOSE:") && !status.starts_with("WIN:")) return;
    const auto by = status.ends_with("RESIGN")            ? Result::By::Resignation
                    : status.find("TIME") < status.size() ? Result::By::Time
                                                          : Result::By::Play;
    record.stated_result = {status[0] == 'W' ? mover : opponent(mover), {}, by};
}

Record read_quest_game(const JsonField& game) {
    Record record;
    if (const auto kind = text::lower(text_of(game.find("gtype")));
        !kind.empty() && kind != "reversi")
        record.fail(text::tr("its gtype is \"{}\", and only reversi on 8x8 is played here",
                             text::excerpt(kind)));
    if (const auto start = text_of(game["position"].find("startPos"));
        !start.empty() && record.problem.empty()) {
        record = read_cell(start);
        if (!record.problem.empty()) record.problem = "startPos: " + record.problem;
    }
    for (const JsonField& step : game["position"]["moves"].children()) {
        const auto move = text_of(step.find("m"));
        if (step.has("m")) play_word(record, move == "-" ? "--" : move);
        read_quest_ending(record, text_of(step.find("s")), record.end().to_move);
    }
    if (const auto players = game.find("players").children();
        game.find("players").is_list() && players.size() == 2) {
        set_field(record, "black", text_of(players[0].find("name")));
        set_field(record, "white", text_of(players[1].find("name")));
    }
    set_field(record, "date", text_of(game.find("created")));
    return record;
}

/// A transcript, or a list of its squares.
std::optional<std::string> moves_of(const JsonField& value) {
    if (value.is_text()) return value.text();
    if (!value.is_list()) return std::nullopt;
    std::vector<std::string> moves;
    for (const JsonField& item : value.items()) {
        if (!item.is_text() || (item.text().size() > 2 && !is_pass(item.text())))
            return std::nullopt;
        moves.push_back(item.text());
    }
    return moves.empty() ? std::nullopt : std::optional(text::join(moves, " "));
}

std::optional<Record> game_of(const JsonField& value) {
    if (const auto moves = moves_of(value)) return read_cell(*moves);
    if (value.find("position").has("moves")) return read_quest_game(value);
    const auto moves = moves_of(value.find(value.has("moves") ? "moves" : "transcript"));
    if (!moves) return std::nullopt;
    Record record = read_cell(*moves);
    for (const JsonField& field : value.children())
        set_field(record, text::lower(field.name()), text_of(field));
    return record;
}

}  // namespace

bool begins_json(std::string_view content) {
    content = text::trim(content);
    const auto inside = text::trim(content.substr(1, 256));
    return (content[0] == '{' || content[0] == '[') &&
           inside.find_first_of(content[0] == '{' ? "\"}" : "\"{[]") == 0;
}

void read_json(std::string_view content, Context& context) {
    const bool is_list = text::trim(content)[0] == '[';
    const auto give = [&](const JsonField& game) {
        auto record = game_of(game);
        if (!record && !context.found_any()) throw std::runtime_error(other_json());
        if (!record) record.emplace().fail(other_json());
        if (!context.found_any() && game.is_text() && record->problem == no_moves_in(game.text()))
            throw std::runtime_error(other_json());
        context.give(*record, content);
    };
    // The games of a list go as they come, so that only one is in memory.
    const auto rest = base::Json::parse_in_pieces(content, check_depth, [&](const JsonField& item) {
        const bool is_game =
            is_list && (item.is_object() || item.is_list() || text_of(item).size() > 4);
        if (is_game) give(item);
        return is_game;
    });
    const JsonField whole(rest);
    if (!context.found_any() && game_of(whole)) return give(whole);
    for (const JsonField& item : (is_list ? whole : whole.find("games")).children()) give(item);
    if (!context.found_any()) throw std::runtime_error(other_json());
}

}  // namespace othello::records
