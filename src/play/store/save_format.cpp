#include "play/store/save_format.hpp"

#include "support/base/json.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace store {
namespace {

using namespace game;
using base::Json;
using base::JsonField;

constexpr int format_version = 4;
constexpr std::int64_t max_milliseconds = 9'999'999'999'999;  // As a date, the year 2286.
constexpr int max_count = 100'000'000;

constexpr std::array side_names{"first", "second"};
constexpr std::array reason_names{"rules", "resignation", "time", "agreement", "forfeit"};
constexpr std::array action_names{"add_line",   "comment",     "mark",   "erase_comment",
                                  "erase_mark", "delete_line", "promote"};
constexpr std::array aid_names{"hints", "studies", "take_backs"};

template <class T, class Write>
Json write_pair(const PerSide<T>& pair, Write write) {
    return Json::array({write(pair.first), write(pair.second)});
}

template <class T, class Write>
Json write_list(const std::vector<T>& items, Write write) {
    Json list = Json::array();
    for (const T& item : items) list.push_back(write(item));
    return list;
}

Json write_side(Side side) { return side_names[static_cast<int>(side)]; }
Json write_time(Duration time) { return time.count(); }
Json write_reading(const PerSide<Duration>& reading) { return write_pair(reading, write_time); }
Json write_tag(const Tag& tag) { return Json::array({tag.name, tag.value}); }

Json write_control(const TimeControl& control) {
    return {{"initial", write_time(control.initial)}, {"increment", write_time(control.increment)}};
}

Json write_result(const Outcome& outcome) {
    return {{"winner", outcome.winner ? write_side(*outcome.winner) : Json()},
            {"by", reason_names[static_cast<int>(outcome.reason)]}};
}

Json write_clock(const Clock& clock, const Readings& readings) {
    return {{"controls", write_pair(clock.controls, write_control)},
            {"left", write_pair(clock.left, write_time)},
            {"first_ply", clock.first_ply},
            {"readings", write_list(readings, write_reading)}};
}

Json write_match(const Match& match) {
    return {{"length", match.length},
            {"wins", write_pair(match.wins, std::identity())},
            {"draws", match.draws},
            {"tie_break", write_pair(match.tie_break, std::identity())},
            {"player_one", write_side(match.player_one)}};
}

Json write_variation(const Variation& line) {
    return {{"from", line.from},
            {"moves", line.moves},
            {"readings", write_list(line.readings, write_reading)}};
}

Json write_heading(const Heading& heading) {
    const auto& result = heading.stated_result;
    return {
        {"event", heading.event},
        {"date", heading.date},
        {"result", result ? write_result(result->outcome()) : Json()},
        {"score", result && result->score ? write_pair(*result->score, std::identity()) : Json()},
        {"time_controls", write_pair(heading.time_controls, std::identity())},
        {"tags", write_list(heading.tags, write_tag)}};
}

Json write_notes(const NotesAt& at) {
    return {{"at", at.position},
            {"comment", at.notes.comment},
            {"marks", write_list(at.notes.marks, std::identity())},
            {"tags", write_list(at.notes.tags, write_tag)},
            {"value", at.value ? write_value(*at.value) : Json()}};
}

Json write_edit(const Edit& edit) {
    const char* action = action_names[static_cast<int>(edit.action)];
    return {{"action", action}, {"moves", edit.moves}, {"text", edit.text}};
}

std::array<const char*, 4> mark_words(const Kind& kind) {
    return {"none", kind.sides.first.c_str(), kind.sides.second.c_str(), "both"};
}

Json write_setup(Fields setup, const Terms& terms, const Kind& kind) {
    setup["marks"] = mark_words(kind)[terms.seats.first.marks + 2 * terms.seats.second.marks];
    for (const Side side : both_sides) {
        if (terms.seats[side].computer) setup["computer"] = kind.sides[side];
    }
    if (setup.contains("computer") || terms.level != default_level)
        setup["level"] = std::to_string(terms.level);
    if (setup.contains("level") && terms.level_follows) setup["level_follows"] = "yes";
    if (terms.threats) setup["threats"] = *terms.threats ? "yes" : "no";
    return setup;
}

Json write_names(const Terms& terms) {
    return write_pair(terms.seats, [](const Seat& seat) { return seat.name; });
}

Json write_next(const NextGame& next, const Kind& kind) {
    const Terms& terms = next.terms;
    return {{"names", write_names(terms)},
            {"setup", write_setup(next.setup, terms, kind)},
            {"controls", terms.clock ? write_pair(terms.clock->controls, write_control) : Json()},
            {"match_length", terms.match_before.length},
            {"fair", terms.fair}};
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

Readings read_readings(const JsonField& field) {
    Readings readings;
    for (const auto& reading : field.items()) readings.push_back(read_pair(reading, read_time));
    return readings;
}

/// Reads the players' names. Their length is `limited`, except in a study of a record.
PerSide<Seat> read_seats(const JsonField& names, bool limited) {
    return read_pair(names, [&](const JsonField& name) {
        if (limited && text::decode(name.text()).size() > max_name_length)
            name.fail(text::tr("are limited to {} characters", max_name_length));
        return Seat{name.text()};
    });
}

void read_players(const JsonField& setup, const Kind& kind, Terms& terms) {
    const auto words = mark_words(kind);
    const auto marks = setup.has("marks") ? setup["marks"].one_of(words) : 3;
    terms.seats.first.marks = marks % 2 == 1;
    terms.seats.second.marks = marks >= 2;
    if (setup.has("computer"))
        terms.seats[static_cast<Side>(setup["computer"].one_of({&words[1], 2}))].computer = true;
    if (setup.has("threats")) terms.threats = setup["threats"].text() == "yes";
    if (!setup.has("computer") && !setup.has("level")) return;
    terms.level_follows = setup.has("level_follows");
    terms.level = text::to_number(setup["level"].text()).value_or(0);
    if (terms.level < 1 || terms.level > max_level)
        setup["level"].fail(text::tr("must be from 1 to 10"));
}

Match read_match(const JsonField& field) {
    const Match match{field["length"].number(max_match_length),
                      read_pair(field["wins"], read_count), read_count(field["draws"]),
                      read_pair(field["tie_break"], read_count), read_side(field["player_one"])};
    if (match.over()) field.fail(text::tr("has more results than games"));
    return match;
}

Outcome read_result(const JsonField& field) {
    Outcome result{{}, static_cast<Outcome::Reason>(field["by"].one_of(reason_names))};
    if (!field["winner"].is_null()) result.winner = read_side(field["winner"]);
    return result;
}

Snapshot read_format_1(const JsonField& root, const Kind& kind) {
    if (root["game"].text() != kind.name) root["game"].fail(text::tr("is not {}", kind.name));
    Snapshot snapshot{{}, root["setup"].texts(), root["moves"].text(), root["redo"].text()};
    snapshot.saved_at = Timestamp(read_time(root["saved_at"]));
    snapshot.terms.seats = read_seats(root["names"], !root.has("notes"));
    read_players(root["setup"], kind, snapshot.terms);
    snapshot.terms.match_before = read_match(root["match"]);
    if (!root["result"].is_null()) snapshot.result = read_result(root["result"]);
    if (const auto clock = root["clock"]; !clock.is_null()) {
        snapshot.readings = read_readings(clock["readings"]);
        snapshot.terms.clock = {read_pair(clock["controls"], read_control),
                                read_pair(clock["left"], read_time),
                                clock["first_ply"].number(snapshot.readings.size())};
    }
    return snapshot;
}

void add_format_2(const JsonField& root, Snapshot& snapshot) {
    snapshot.terms.fair = root["fair"].flag();
    for (const Aid aid : all_aids) {
        const auto uses = read_pair(root[aid_names[static_cast<int>(aid)]], read_count);
        for (const Side side : both_sides) snapshot.terms.seats[side].uses(aid) = uses[side];
    }
    for (const auto& line : root["variations"].items()) {
        snapshot.variations.push_back(
            {line["from"].number(SIZE_MAX), line["moves"].text(), read_readings(line["readings"])});
    }
}

/// Reads the next game's terms. The score comes from `now`, as do the names before format 4.
NextGame read_next(const JsonField& field, const Terms& now, const Kind& kind) {
    Terms terms{.seats = {{now.seats.first.name}, {now.seats.second.name}},
                .match_before = now.match_before,
                .fair = field["fair"].flag()};
    if (field.has("names")) terms.seats = read_seats(field["names"], true);
    read_players(field["setup"], kind, terms);
    terms.match_before.length = field["match_length"].number(max_match_length);
    if (!field["controls"].is_null())
        terms.clock = Clock{read_pair(field["controls"], read_control)};
    return {terms, field["setup"].texts()};
}

std::string read_line(const JsonField& field) { return text::printable(field.text()); }

std::string read_lines(const JsonField& field) {
    std::string lines;
    for (std::string_view rest = field.text(); !rest.empty();)
        lines += (lines.empty() ? "" : "\n") + text::printable(text::take_line(rest));
    return lines;
}

std::vector<Tag> read_tags(const JsonField& field) {
    std::vector<Tag> tags;
    for (const auto& tag : field.items()) {
        const auto pair = tag.items(2);
        tags.push_back({read_line(pair[0]), read_lines(pair[1])});
    }
    return tags;
}

Heading read_heading(const JsonField& field) {
    Heading heading{.event = read_line(field["event"]),
                    .date = read_line(field["date"]),
                    .time_controls = read_pair(field["time_controls"], read_line),
                    .tags = read_tags(field["tags"])};
    if (field["result"].is_null()) return heading;
    const auto outcome = read_result(field["result"]);
    heading.stated_result = {.winner = outcome.winner, .by = outcome.reason};
    if (!field["score"].is_null())
        heading.stated_result->score = read_pair(field["score"], read_count);
    return heading;
}

NotesAt read_notes(const JsonField& field) {
    NotesAt found{field["at"].number(SIZE_MAX),
                  {read_lines(field["comment"]), {}, read_tags(field["tags"])}};
    for (const auto& mark : field["marks"].items()) {
        if (const int number = mark.number(255)) found.notes.marks.push_back(number);
    }
    if (!field["value"].is_null()) found.value = read_value(field["value"]);
    return found;
}

void add_format_3(const JsonField& root, const Kind& kind, Snapshot& snapshot) {
    if (!root["next"].is_null()) snapshot.next = read_next(root["next"], snapshot.terms, kind);
    if (root.has("heading")) snapshot.heading = read_heading(root["heading"]);
    snapshot.is_study = root.has("notes");
    if (!snapshot.is_study) return;
    for (const auto& notes : root["notes"].items()) snapshot.notes.push_back(read_notes(notes));
}

void add_format_4(const JsonField& root, Snapshot& snapshot) {
    snapshot.terms.moved_for_computer = root["moved_for_computer"].flag();
    if (!snapshot.is_study) return;
    for (const auto& edit : root["overrides"].items())
        snapshot.overrides.push_back(
            {static_cast<Edit::Action>(edit["action"].one_of(action_names)), edit["moves"].text(),
             edit["text"].text()});
}

}  // namespace

Json write_value(Value value) {
    return {{"score", value.score}, {"exact", value.exact}, {"plies", value.plies}};
}

Value read_value(const JsonField& field) {
    constexpr int largest = 100'000;
    return {field["score"].signed_number(largest), field["exact"].flag(),
            field["plies"].number(largest)};
}

const std::string& required(const Fields& fields, const char* key) {
    if (!fields.contains(key))
        throw std::runtime_error("\"setup\" " + text::tr("has no \"{}\"", key));
    return fields.at(key);
}

bool required_flag(const Fields& fields, const char* key) {
    const auto& word = required(fields, key);
    if (word != "yes" && word != "no")
        throw std::runtime_error(text::tr("\"{}\" must be yes or no", key));
    return word == "yes";
}

std::string to_json(const Snapshot& snapshot, const Kind& kind) {
    const Terms& terms = snapshot.terms;
    Json root{{"format", format_version},
              {"game", kind.name},
              {"saved_at", write_time(snapshot.saved_at.time_since_epoch())},
              {"names", write_names(terms)},
              {"setup", write_setup(snapshot.setup, terms, kind)},
              {"moves", snapshot.moves},
              {"redo", snapshot.redo},
              {"variations", write_list(snapshot.variations, write_variation)},
              {"result", snapshot.result ? write_result(*snapshot.result) : Json()},
              {"match", write_match(terms.match_before)},
              {"clock", terms.clock ? write_clock(*terms.clock, snapshot.readings) : Json()},
              {"fair", terms.fair},
              {"moved_for_computer", terms.moved_for_computer},
              {"next", snapshot.next ? write_next(*snapshot.next, kind) : Json()}};
    for (const Aid aid : all_aids) {
        root.set(aid_names[static_cast<int>(aid)],
                 write_pair(terms.seats, [&](const Seat& seat) { return seat.uses(aid); }));
    }
    if (snapshot.heading) root.set("heading", write_heading(*snapshot.heading));
    if (snapshot.is_study || !snapshot.notes.empty()) {
        root.set("notes", write_list(snapshot.notes, write_notes));
        root.set("overrides", write_list(snapshot.overrides, write_edit));
    }
    return root.dump() + '\n';
}

bool is_save(std::string_view content) {
    return content.size() <= max_study_mebibytes << 20 &&
           text::trim(content.substr(0, 64)).find('{') < 4 &&
           content.find("\"format\"") != std::string_view::npos &&
           content.find("\"saved_at\"") != std::string_view::npos;
}

Snapshot from_json(std::string_view content, const Kind& kind) {
    const Json parsed = Json::parse(text::without_bom(content));
    const JsonField root(parsed);
    const int format = read_count(root["format"]);
    if (format == 0) root["format"].fail(text::tr("is 0"));
    if (format > format_version)
        root["format"].fail(text::tr("is {}, which needs a newer version of this program", format));
    Snapshot snapshot = read_format_1(root, kind);
    if (format >= 2) add_format_2(root, snapshot);
    if (format >= 3) add_format_3(root, kind, snapshot);
    if (format == 3 && snapshot.is_study) snapshot.source = root["source"].text();
    if (format >= 4) add_format_4(root, snapshot);
    return snapshot;
}

}  // namespace store
