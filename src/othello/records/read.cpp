#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "othello/records/readers.hpp"

namespace othello::records {
namespace {

void read_text(std::string_view content, const Listener& listener) {
    if (text::trim(content).empty()) throw std::runtime_error("the file is empty");
    // Any title may come first, so the earliest sign of a format decides.
    for (std::size_t at = 0; at < content.size(); ++at) {
        if (content[at] == '[' && begins_pgn_tag(content.substr(at)))
            return read_pgn(content, listener);
        if (content[at] == '(' && begins_tree(content.substr(at)))
            return read_trees(content, listener);
    }
    read_transcripts(content, listener);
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

}  // namespace

void check_depth(int depth) {
    if (depth > 1000)
        throw std::runtime_error("brackets are nested deeper than the limit of 1,000");
}

void report_other_format(const Listener& listener, std::size_t unread) {
    Record record;
    record.fail("this is in another format than the rest of the file; give it a file of its own");
    listener.game(record, unread);
}

void read_records(std::string_view content, const std::string& path, const Listener& listener) {
    bool found = false;
    bool warned = false;
    const auto clean = [&](Record& record, std::size_t unread) {
        found = true;
        if (!make_printable(record) && !std::exchange(warned, true))
            listener.warning("some names are not UTF-8, so some of their letters are replaced");
        listener.game(record, unread);
    };
    if (content.substr(0, 16).find('\0') != std::string_view::npos) {
        read_wthor(content, path, {clean, listener.warning});
    } else {
        read_text(text::without_bom(content), {clean, listener.warning});
    }
    if (!found)
        throw std::runtime_error("no Othello game found, as a transcript, PGN, GGF, SGF or WTHOR");
}

}  // namespace othello::records
