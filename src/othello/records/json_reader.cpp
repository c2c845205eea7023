#include <nlohmann/json.hpp>

#include "base/strings.hpp"
#include "base/translate.hpp"
#include "base/unicode.hpp"
#include "othello/records/fields.hpp"
#include "othello/records/readers.hpp"

namespace othello::records {
namespace {

using Json = nlohmann::json;

std::string other_json() {
    return text::tr("this JSON is neither a game from Othello Quest nor a list of transcripts");
}

const Json& member(const Json& object, const char* key) {
    static const Json missing;
    return object.contains(key) ? object[key] : missing;
}

std::string text_of(const Json& value) { return value.is_string() ? value.get<std::string>() : ""; }

/// "LOSE:RESIGN" or "WIN:TIMEUP", of the side to move.
void read_quest_ending(Record& record, const std::string& status, Color mover) {
    if (!status.starts_with("LOSE:") && !status.starts_with("WIN:")) return;
    const auto by = status.ends_with("RESIGN")            ? Result::By::Resignation
                    : status.find("TIME") < status.size() ? Result::By::Time
                                                          : Result::By::Play;
    record.stated_result = {status[0] == 'W' ? mover : opponent(mover), {}, by};
}

Record read_quest_game(const Json& game) {
    Record record;
    if (const auto kind = text::lower(text_of(member(game, "gtype")));
        !kind.empty() && kind != "reversi")
        record.fail(text::tr("its gtype is \"{}\", and only reversi on 8x8 is played here",
                             text::excerpt(kind)));
    if (const auto start = text_of(member(game["position"], "startPos"));
        !start.empty() && record.problem.empty()) {
        record = read_cell(start);
        if (!record.problem.empty()) record.problem = "startPos: " + record.problem;
    }
    for (const Json& step : member(game["position"], "moves")) {
        const auto move = text_of(member(step, "m"));
        if (step.contains("m")) play_word(record, move == "-" ? "--" : move);
        read_quest_ending(record, text_of(member(step, "s")), record.end().to_move);
    }
    if (const Json& players = member(game, "players"); players.is_array() && players.size() == 2) {
        set_field(record, "black", text_of(member(players[0], "name")));
        set_field(record, "white", text_of(member(players[1], "name")));
    }
    set_field(record, "date", text_of(member(game, "created")));
    return record;
}

/// A transcript, or a list of its squares.
std::optional<std::string> moves_of(const Json& value) {
    if (value.is_string()) return value;
    const auto is_move = [](const Json& item) {
        return item.is_string() && (text_of(item).size() <= 2 || is_pass(text_of(item)));
    };
    if (!value.is_array() || value.empty() || !std::all_of(value.begin(), value.end(), is_move))
        return std::nullopt;
    return text::join(value.get<std::vector<std::string>>(), " ");
}

std::optional<Record> game_of(const Json& value) {
    if (const auto moves = moves_of(value)) return read_cell(*moves);
    if (member(value, "position").contains("moves")) return read_quest_game(value);
    const auto moves = moves_of(member(value, value.contains("moves") ? "moves" : "transcript"));
    if (!moves) return std::nullopt;
    Record record = read_cell(*moves);
    for (const auto& [name, field] : value.items())
        set_field(record, text::lower(name), text_of(field));
    return record;
}

}  // namespace

bool begins_json(std::string_view content) {
    content = text::trim(content);
    const auto inside = text::trim(content.substr(1, 256));
    return (content[0] == '{' || content[0] == '[') &&
           inside.find_first_of(content[0] == '{' ? "\"}" : "\"{[]") == 0;
}

void read_json(std::string_view content, Context& context) try {
    const bool is_list = text::trim(content)[0] == '[';
    const auto give = [&](const Json& game) {
        auto record = game_of(game);
        if (!record && !context.found_any()) throw std::runtime_error(other_json());
        if (!record) record.emplace().fail(other_json());
        if (!context.found_any() && game.is_string() &&
            record->problem == no_moves_in(game.template get<std::string>()))
            throw std::runtime_error(other_json());
        context.give(*record, content);
    };
    // The games of a list go as they come, so that only one is in memory.
    const Json whole =
        Json::parse(content, [&](int depth, Json::parse_event_t event, const Json& item) {
            check_depth(depth);
            using enum Json::parse_event_t;
            const bool is_game = event == object_end || event == array_end ||
                                 (event == value && text_of(item).size() > 4);
            const bool given = is_list && depth == 1 && is_game;
            if (given) give(item);
            return !given;
        });
    if (!context.found_any() && game_of(whole)) return give(whole);
    for (const Json& item : is_list ? whole : member(whole, "games")) give(item);
    if (!context.found_any()) throw std::runtime_error(other_json());
} catch (const Json::exception& error) {
    const std::string_view what = error.what();
    throw std::runtime_error(text::tr("not valid JSON:") +
                             text::excerpt(what.substr(what.find(']') + 1), 120));
}

}  // namespace othello::records
