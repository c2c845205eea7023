
#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "base/translate.hpp"
#include "base/unicode.hpp"
#include "othello/records/board_text.hpp"
#include "othello/records/fields.hpp"
#include "othello/records/move_line.hpp"
#include "othello/records/readers.hpp"

namespace othello::records {
namespace {

/// Removes all that comes before the next PGN, GGF or SGF game, and returns it.
std::string_view take_loose_text(std::string_view& rest) {
    const auto begins_game = [&](std::size_t at) {
        return rest[at] == '[' ? begins_pgn_tag(rest.substr(at))
                               : rest[at] == '(' && begins_tree(rest.substr(at));
    };
    std::size_t at = 0;
    while (at < rest.size() && !begins_game(at)) ++at;
    const auto loose = rest.substr(0, at);
    rest.remove_prefix(at);
    return loose;
}

void read_any_text(std::string_view content, Context& context) {
    if (text::trim(content).empty()) throw std::runtime_error(text::tr("the file is empty"));
    if (begins_json(content)) return read_json(content, context);
    if (read_spreadsheet(content, context)) return;
    for (auto rest = content; !rest.empty();) {
        if (const auto loose = text::trim(take_loose_text(rest)); !loose.empty())
            read_text(loose, context, false);
        if (rest.empty()) break;
        Record record =
            rest[0] == '[' ? take_pgn_game(rest, context) : take_tree_game(rest, context);
        context.give(record, rest);
    }
    // A link often repeats the moves beside it, and a number is seldom a square.
    if (!context.found_any()) read_text(content, context, true);
}

/// False if the text had bytes that are not UTF-8.
bool make_printable(Record& record) {
    bool sound = true;
    for (std::string* field : {&record.black, &record.white, &record.event, &record.date}) {
        sound = sound && text::is_utf8(*field);
        *field = text::printable(*field);
    }
    return sound;
}

bool belongs_to_diagram(const std::string& line) {
    const auto colon = line.find(':');
    return row_on(line) || is_diagram_frame(line) ||
           (colon < line.size() && is_remark(text::searchable(line.substr(0, colon)))) ||
           line.starts_with("Opening: ") || line.starts_with("Abertura: ") ||
           ((line.starts_with("Black ") || line.starts_with("Preto ")) && line.ends_with('.'));
}

}  // namespace

std::size_t Context::line_of(std::string_view part) {
    const auto at = static_cast<std::size_t>(part.data() - content_.data());
    if (at < counted_) std::tie(counted_, line_) = std::pair(0, 1);
    for (; counted_ < at; ++counted_) {
        const char byte = content_[counted_];
        line_ += byte == '\n' || (byte == '\r' && !content_.substr(counted_).starts_with("\r\n"))
                     ? 1
                     : 0;
    }
    return line_;
}

void Context::give(Record& record, std::string_view rest) {
    found_ = true;
    if (!make_printable(record) && !std::exchange(warned_of_names_, true))
        listener.warning(
            text::tr("some names are not UTF-8, so some of their letters are replaced"));
    if (!record.unclear_date.empty() && !std::exchange(warned_of_date_, true))
        listener.warning(
            text::tr("the date \"{}\" is not clear, so no more than its year is kept; write it "
                     "as 2025-03-01",
                     text::excerpt(record.unclear_date)));
    listener.game(record, content_.end() - rest.begin());
}

void Context::warn(std::size_t line, const std::string& message) const {
    listener.warning(text::tr("line {}: {}", line, message));
}

void Context::annotate(Record& record, const Annotator& annotator, std::string_view game) {
    if (!record.problem.empty()) return;
    if (!annotator.fault().empty())
        warn(line_of(game), text::tr("a variation is cut short at \"{}\", which is no legal move",
                                     annotator.fault()));
    if (!annotator.tree().is_bare())
        record.annotations = std::make_shared<Annotations>(annotator.tree());
}

void check_depth(int depth) {
    if (depth > 1000)
        throw std::runtime_error(text::tr("brackets are nested deeper than the limit of 1,000"));
}

void read_records(std::string_view content, const std::string& path, const Listener& listener) {
    content = text::without_bom(content);
    Context context(content, listener);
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
    if (begins_pgn_tag(line(0))) {
        const auto is_move_text = [](const std::string& words) {
            return MoveLine(scan(words)).moves() > 0 && !begins_pgn_tag(words);
        };
        while (count < lines.size() && (line(count).empty() || begins_pgn_tag(line(count))))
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
