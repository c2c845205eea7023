#include <iostream>
#include <set>

#include "othello/cli/subcommands.hpp"
#include "othello/records/write.hpp"

namespace othello::cli {
namespace {

std::string detail_name(records::Detail detail) {
    using text::tr;
    const std::array names{
        tr("names"),    tr("stated results"), tr("clocks"), tr("a clock's overtime"), tr("tags"),
        tr("comments"), tr("marks"),          tr("values"), tr("variations")};
    return names[static_cast<int>(detail)];
}

/// Tells of the details that `format` had no place for.
void warn_of_left_out(const std::set<records::Detail>& details, const std::string& format) {
    std::vector<std::string> names;
    std::ranges::transform(details, std::back_inserter(names), detail_name);
    if (!names.empty())
        complain(text::tr("warning: left out, since {} has no place for them: {}", format,
                          text::join(names, ", ")));
}

}  // namespace

int run_convert(const Invocation& call) {
    const auto format = records::format_named(call.format).value();
    const auto player = text::searchable(call.player);
    const auto is_player = [&](const std::string& name) {
        return player.empty() || text::searchable(name).find(player) != std::string::npos;
    };
    std::set<records::Detail> details;
    bool has_unread_text = false;
    bool wrote_any = false;
    files::FileReader<Othello> reader;
    reader.read(call.files, [&](const records::Record& record) {
        if (!is_player(record.black) && !is_player(record.white)) return true;
        if (!record.problem.empty()) {
            reader.fail(reader.problem_of(record));
            return true;
        }
        std::cout << write_record(record, format);
        for (const auto detail : left_out(record, format)) details.insert(detail);
        wrote_any = true;
        has_unread_text = has_unread_text || record.has_unread_text;
        return std::cout.good();
    });
    if (!std::cout) return reader.status;
    warn_of_left_out(details, call.format);
    if (has_unread_text)
        complain(
            text::tr("warning: a transcript's remarks, and the values and times of GGF's "
                     "moves, are left out"));
    if (!wrote_any && !player.empty())
        complain(text::tr("warning: no game has a player with \"{}\" in their name",
                          text::excerpt(call.player)));
    return reader.status;
}

}  // namespace othello::cli
