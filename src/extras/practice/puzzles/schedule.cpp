#include "extras/practice/puzzles/schedule.hpp"

#include <cmath>

#include "play/store/archive.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace puzzles {
namespace {

using base::Json;
using base::JsonField;

constexpr int progress_format = 2;
constexpr int longest_streak = 7;

std::string not_saved(const std::string& cause) {
    return text::tr("Warning: your puzzle results are not being saved ({}).", cause);
}

}  // namespace

Schedule::Schedule(base::Path path) : file_{std::move(path)} {
    try {
        file_.read([this](auto content) { entries_ = parse(content); });
    } catch (const std::runtime_error& error) {
        problem_ = text::printable(error.what());
    }
}

Schedule::Repetitions Schedule::parse(std::string_view content) {
    Repetitions entries;
    const Json parsed = Json::parse(content);
    const JsonField root(parsed);
    // Format 1 was the list alone.
    const int format = root.is_list() ? 1 : root["format"].number(INT32_MAX);
    if (format > progress_format)
        root["format"].fail(text::tr("is {}, which needs a newer version of this program", format));
    for (const auto& item : root.is_list() ? root.items() : root["puzzles"].items()) {
        const auto person = game::Player::named(item["name"].text());
        entries[{person.key(), item["puzzle"].text()}] = {
            item["streak"].number(longest_streak),
            store::Timestamp(std::chrono::milliseconds(item["due"].number(INT64_MAX)))};
    }
    return entries;
}

std::string Schedule::to_json(const Repetitions& entries) {
    Json list = Json::array();
    for (const auto& [key, entry] : entries) {
        list.push_back({{"name", key.first},
                        {"puzzle", key.second},
                        {"streak", entry.streak},
                        {"due", entry.due.time_since_epoch().count()}});
    }
    const Json root{{"format", progress_format}, {"puzzles", std::move(list)}};
    return root.dump() + '\n';
}

std::optional<Schedule::Repetition> Schedule::find(const std::string& name,
                                                   const std::string& puzzle) const {
    const auto found = entries_.find({game::Player::named(name).key(), puzzle});
    return found == entries_.end() ? std::nullopt : std::optional(found->second);
}

void Schedule::note(base::Writer& writer, const std::string& name, const std::string& puzzle,
                    bool solved, store::Timestamp now) {
    const Key key(game::Player::named(name).key(), puzzle);
    Repetition& entry = entries_[key];
    if (solved && entry.streak > 0 && now < entry.due) return;
    entry.streak = solved ? std::min(entry.streak + 1, longest_streak) : 0;
    entry.due = now + std::chrono::days(solved ? std::lround(std::pow(3, entry.streak - 1)) : 0);
    // The file is read again, since another window may have added results.
    const auto write = [file = file_, key, entry] {
        Repetitions all;
        file.update([&](auto content) { all = parse(content); },
                    [&] {
                        all[key] = entry;
                        return to_json(all);
                    });
    };
    const auto in_words = [puzzle, solved] {
        return solved ? text::tr("Puzzle solved: {}", puzzle)
                      : text::tr("Puzzle missed: {}", puzzle);
    };
    writer.write({key.first + '\n' + puzzle, write, not_saved, in_words});
}

}  // namespace puzzles
