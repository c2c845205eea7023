#include <algorithm>
#include <utility>

#include "othello/records/board_text.hpp"
#include "othello/records/fields.hpp"
#include "othello/records/move_line.hpp"
#include "othello/records/readers.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace othello::records {
namespace {

bool begins_game(std::string_view text) {
    return text[0] == '[' ? pgn::begins_tag(text) : text[0] == '(' && begins_tree(text);
}

/// Reads numbered moves with notes as a PGN game without tags. False if they are no valid game.
bool read_untagged_pgn(std::string_view loose, Context& context) {
    if (context.start != Position{} || !(loose.starts_with("1.") || loose.starts_with('{')) ||
        loose.find_first_of("{($!?") == std::string_view::npos)
        return false;
    Record record = take_pgn_game(loose, context);
    if (!record.problem.empty() || record.moves().empty() || !text::trim(loose).empty())
        return false;
    context.give(record, loose);
    return true;
}

/// What is inside the first Markdown fence that holds JSON. Empty if none does.
std::string_view fenced_json(std::string_view rest) {
    for (auto at = rest.find("```"); at != std::string_view::npos; at = rest.find("```")) {
        rest.remove_prefix(at);
        text::take_line(rest);
        const auto inside = text::trim(rest.substr(0, rest.find("```")));
        if (!inside.empty() && begins_json(inside)) return inside;
    }
    return {};
}

void read_loose_text(std::string_view loose, Context& context) {
    for (auto json = fenced_json(loose); !json.empty(); json = fenced_json(loose)) {
        read_text({loose.begin(), json.begin()}, context, false);
        read_json(json, context);
        loose = {json.end(), loose.end()};
    }
    if (!loose.empty() && !read_untagged_pgn(loose, context)) read_text(loose, context, false);
}

void read_any_text(std::string_view content, Context& context) {
    auto rest = text::trim(content);
    if (rest.empty()) return;
    if (begins_json(content)) return read_json(content, context);
    if (!begins_game(rest) && read_spreadsheet(content, context)) return;
    while (!rest.empty()) {
        // All that comes before the next PGN, GGF or SGF game is loose text.
        const auto start = rest;
        while (!rest.empty() && !begins_game(rest)) rest.remove_prefix(1);
        read_loose_text(text::trim({start.begin(), rest.begin()}), context);
        if (rest.empty()) break;
        Record record =
            rest[0] == '[' ? take_pgn_game(rest, context) : take_tree_game(rest, context);
        context.give(record, rest);
    }
    // Links and lone numbers are read last: a link often repeats the moves beside it, and a number
    // is seldom a square.
    if (!context.found_any()) read_text(content, context, true);
}

bool belongs_to_diagram(const std::string& line) {
    const auto colon = line.find(':');
    return row_on(line) || is_diagram_frame(line) ||
           (colon < line.size() && is_remark(text::searchable(line.substr(0, colon)))) ||
           line.starts_with("Opening: ") || line.starts_with("Abertura: ") ||
           ((line.starts_with("Black ") || line.starts_with("Preto ")) && line.ends_with('.'));
}

}  // namespace

void Context::give(Record& record, std::string_view rest) {
    ++games_;
    settle_tags(record);
    if (record.tags.size() > pgn::max_tags)
        record.refuse(text::tr("a game is limited to 1,000 tags"));
    if (record.problem.empty()) warn_of_result(record);
    const auto make_printable = [&](std::string& value) {
        value = text::printable(value);
        if (value.size() > 1024) record.fail(text::tr("a value is longer than 1,024 bytes"));
    };
    const bool names_are_utf8 =
        text::is_utf8(record.black) && text::is_utf8(record.white) && text::is_utf8(record.event);
    for (std::string* field : {&record.black, &record.white, &record.event}) make_printable(*field);
    for (game::Tag& tag : record.tags) make_printable(tag.value);
    if (!names_are_utf8 && !std::exchange(warned_of_names_, true))
        listener.warning(
            text::tr("some names are not UTF-8, so some of their letters are replaced"));
    if (!record.unclear_date.empty() && !std::exchange(warned_of_date_, true))
        listener.warning(
            text::tr("the date \"{}\" is not clear, so no more than its year is kept; write it "
                     "as 2025-03-01",
                     text::excerpt(record.unclear_date)));
    listener.game(record, content.end() - rest.begin());
}

void Context::warn_of_result(const Record& record) {
    if (record.stated_result && record.stated_result->winner != record.result()->winner)
        listener.warning(text::tr(
            "game {}: the stated result, {}, is overruled by the moves, which end {}", games_,
            pgn::result_text(record.stated_result), pgn::result_text(record.result())));
    if (!record.unclear_result.empty() && !record.result() &&
        !std::exchange(warned_of_result_, true))
        listener.warning(
            text::tr("the result \"{}\" is not clear, and is left out; write it as 34-30 or 1-0",
                     text::excerpt(record.unclear_result)));
}

void Context::warn(std::size_t line, const std::string& message) const {
    listener.warning(text::tr("line {}: {}", line, message));
}

void Context::annotate(Record& record, Annotator annotator, std::string_view game) {
    if (record.problem.empty() && !annotator.fault.empty()) warn(line_of(game), annotator.fault);
    const Tree& tree = annotator.tree;
    bool bare = true;
    for (game::NodeId id = 0; id < tree.size() && bare; ++id)
        bare = tree[id].children.size() <= 1 && tree[id].notes == game::Notes{} && !tree[id].value;
    if (!bare) record.annotations = std::make_shared<Tree>(std::move(annotator.tree));
}

Annotator annotator_from(const Position& start) { return {skip_forced_pass(start), square_count}; }

void play_if_legal(Annotator& annotator, std::optional<Square> move, std::string_view written) {
    if (move && !why_illegal(annotator.state(), *move)) return annotator.play(*move);
    annotator.lose_line(text::tr("a variation is cut short at \"{}\", which is no legal move",
                                 text::excerpt(written)));
}

void read_records(std::string_view content, const std::string& path, const Listener& listener,
                  const Position& start) {
    content = text::without_bom(content);
    Context context(content, listener, start);
    if (content.substr(0, 16).find('\0') != std::string_view::npos)
        read_wthor(content, path, context);
    else
        read_any_text(content, context);
    if (!context.found_any())
        throw NothingFound(text::tr(
            "no Othello game or position found. A position is 64 cells and the side to move"));
}

std::size_t lines_in_piece(std::span<const std::string> lines) {
    const auto line = [&](std::size_t index) {
        return std::string(text::trim(text::normalised(lines[index])));
    };
    std::size_t count = 0;
    if (pgn::begins_tag(line(0))) {
        const auto is_move_text = [](const std::string& words) {
            const bool is_notes = words.find_first_of("{;()$*") == 0;
            return is_notes || (MoveLine(scan(words)).moves > 0 && !pgn::begins_tag(words));
        };
        while (count < lines.size() && (line(count).empty() || pgn::begins_tag(line(count))))
            ++count;
        while (count < lines.size() && is_move_text(line(count)) &&
               !parse_score(text::split(line(count)).back()) && !line(count).ends_with('*'))
            ++count;
        return count + (count < lines.size() && is_move_text(line(count)) ? 1 : 0);
    }
    if (!row_on(line(0)) && !is_diagram_frame(line(0)) && !board_on(line(0))) return 1;
    for (count = 1; count < lines.size() && belongs_to_diagram(line(count));) ++count;
    return count + (count < lines.size() && side_on(line(count)) ? 1 : 0);
}

}  // namespace othello::records
