#include "play/saves/save_format.hpp"

#include <fmt/core.h>

#include "base/strings.hpp"
#include "play/saves/json_field.hpp"

namespace play {
namespace {

constexpr int format_version = 1;
constexpr std::int64_t max_milliseconds = 9'999'999'999'999;  // As a date, the year 2286.
constexpr int max_count = 100'000'000;

constexpr std::array side_names{"first", "second"};
constexpr std::array reason_names{"rules", "resignation", "time"};

Json write(Side side) { return side_names[static_cast<int>(side)]; }
Json write(Duration time) { return time.count(); }
Json write(const TimeControl& control) {
    return {{"initial", write(control.initial)}, {"increment", write(control.increment)}};
}

template <class T>
Json write(const PerSide<T>& pair) {
    if constexpr (std::is_constructible_v<Json, T>) {
        return Json::array({pair.first, pair.second});
    } else {
        return Json::array({write(pair.first), write(pair.second)});
    }
}

Json write(const Outcome& outcome) {
    return {{"winner", outcome.winner ? write(*outcome.winner) : Json()},
            {"by", reason_names[static_cast<int>(outcome.reason)]}};
}

Json write(const Clock& clock) {
    Json readings = Json::array();
    for (const auto& reading : clock.readings) readings.push_back(write(reading));
    return {{"controls", write(clock.controls)},
            {"left", write(clock.left)},
            {"first_ply", clock.first_ply},
            {"readings", readings}};
}

Json write(const Match& match) {
    return {{"length", match.length},
            {"wins", write(match.wins)},
            {"draws", match.draws},
            {"tie_break", write(match.tie_break)},
            {"player_one", write(match.player_one)}};
}

std::string write_moves(const Game& game, std::size_t first, std::size_t end) {
    std::vector<std::string> moves;
    while (first < end) moves.push_back(game.move_text(first++));
    return text::join(moves, " ");
}

template <class Read>
auto read_pair(const JsonField& field, Read read) {
    const auto items = field.items(2);
    return PerSide<decltype(read(field))>{read(items[0]), read(items[1])};
}

Side read_side(const JsonField& field) { return static_cast<Side>(field.one_of(side_names)); }
Duration read_time(const JsonField& field) { return Duration(field.number(max_milliseconds)); }
int read_count(const JsonField& field) { return field.number(max_count); }

TimeControl read_control(const JsonField& field) {
    return {read_time(field["initial"]), read_time(field["increment"])};
}

std::string read_name(const JsonField& field) {
    if (const auto problem = name_problem(field.text()); !problem.empty())
        throw std::runtime_error(problem);
    return field.text();
}

Clock read_clock(const JsonField& field, const Game& game) {
    Clock clock{read_pair(field["controls"], read_control), read_pair(field["left"], read_time)};
    clock.first_ply = field["first_ply"].number(game.length());
    for (const auto& reading : field["readings"].items(game.length() + 1))
        clock.readings.push_back(read_pair(reading, read_time));
    return clock;
}

Match read_match(const JsonField& field) {
    const Match match{field["length"].number(max_match_length),
                      read_pair(field["wins"], read_count), read_count(field["draws"]),
                      read_pair(field["tie_break"], read_count), read_side(field["player_one"])};
    if (match.over()) field.fail("has more results than games");
    return match;
}

void replay(Game& game, const JsonField& moves) {
    try {
        if (!text::trim(moves.text()).empty()) game.play(moves.text());
    } catch (const Refusal& refusal) {
        moves.fail(fmt::format("breaks the rules: {}", refusal.what()));
    }
}

std::unique_ptr<Game> read_game(const JsonField& root, const GameKind& kind) {
    if (root["game"].text() != kind.name) root["game"].fail("is not " + kind.name);
    auto game = kind.set_up(root["setup"].texts());
    replay(*game, root["moves"]);
    const auto ply = game->ply();
    replay(*game, root["redo"]);
    game->go_to(ply);
    return game;
}

/// Only a forfeit is taken from the file. Any other result must be the one that the moves give.
std::optional<Outcome> read_forfeit(const JsonField& field, const Game& game) {
    std::optional<Outcome> result;
    if (!field.is_null()) {
        result = Outcome{{}, static_cast<Outcome::Reason>(field["by"].one_of(reason_names))};
        if (!field["winner"].is_null()) result->winner = read_side(field["winner"]);
    }
    if (result == game.outcome()) return std::nullopt;
    if (game.outcome() || !result->winner || result->reason == Outcome::Reason::Rules)
        field.fail("does not agree with the moves");
    return result;
}

}  // namespace

const std::string& required(const Setup& setup, const std::string& key) {
    if (!setup.contains(key)) throw std::runtime_error("\"setup\" has no \"" + key + "\"");
    return setup.at(key);
}

bool required_flag(const Setup& setup, const std::string& key) {
    const auto& word = required(setup, key);
    if (word != "yes" && word != "no") throw std::runtime_error('"' + key + "\" must be yes or no");
    return word == "yes";
}

std::string to_json(const Contest& contest, const GameKind& kind, Timestamp now) {
    const Game& game = *contest.game;
    const Json root{{"format", format_version},
                    {"game", kind.name},
                    {"saved_at", write(now.time_since_epoch())},
                    {"names", write(contest.names)},
                    {"setup", game.setup()},
                    {"moves", write_moves(game, 0, game.ply())},
                    {"redo", write_moves(game, game.ply(), game.length())},
                    {"result", contest.outcome() ? write(*contest.outcome()) : Json()},
                    {"match", write(contest.earlier)},
                    {"clock", contest.clock ? write(*contest.clock) : Json()}};
    return root.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Snapshot from_json(std::string_view content, const GameKind& kind) {
    const Json parsed = parse_json(content);
    const JsonField root(parsed);
    if (const int format = read_count(root["format"]); format != format_version) {
        root["format"].fail(
            format > format_version
                ? fmt::format("is {}, which needs a newer version of this program", format)
                : "is 0");
    }
    Contest contest{read_game(root, kind), read_pair(root["names"], read_name)};
    contest.forfeit = read_forfeit(root["result"], *contest.game);
    contest.earlier = read_match(root["match"]);
    if (!root["clock"].is_null()) contest.clock = read_clock(root["clock"], *contest.game);
    return {std::move(contest), Timestamp(read_time(root["saved_at"]))};
}

}  // namespace play
