#include "extras/practice/puzzles/schedule.hpp"

#include <cmath>

#include "play/store/archive.hpp"
#include "support/base/input.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace puzzles {
namespace {

using base::Json;
using base::JsonField;

constexpr int progress_format = 2;
constexpr int longest_streak = 7;

/// Format 1 was the list alone.
std::vector<JsonField> entries_in(const JsonField& root) {
    if (root.is_list()) return root.items();
    if (const int format = root["format"].number(INT32_MAX); format > progress_format)
        root["format"].fail(text::tr("is {}, which needs a newer version of this program", format));
    return root["puzzles"].items();
}

std::string not_saved(const std::string& cause) {
    return text::tr("Warning: your puzzle results are not being saved ({}).",
                    text::printable(cause));
}

}  // namespace

Schedule::Schedule(base::Path path) : path_(std::move(path)) { read(); }

bool Schedule::read() try {
    if (std::error_code missing; !exists(path_, missing) && !missing) return true;
    const auto content = text::read_input(path_, store::max_study_mebibytes);
    const Json parsed = Json::parse(text::without_bom(content));
    for (const auto& item : entries_in(JsonField(parsed))) {
        const auto person = game::Player::named(item["name"].text());
        entries_[{person.key(), item["puzzle"].text()}] = {
            item["streak"].number(longest_streak),
            store::Timestamp(std::chrono::milliseconds(item["due"].number(INT64_MAX)))};
    }
    return true;
} catch (const std::runtime_error& error) {
    warning_ = not_saved(path_.string() + ": " + error.what());
    return false;
}

bool Schedule::write() try {
    Json list = Json::array();
    for (const auto& [key, entry] : entries_) {
        list.push_back({{"name", key.first},
                        {"puzzle", key.second},
                        {"streak", entry.streak},
                        {"due", entry.due.time_since_epoch().count()}});
    }
    const Json root{{"format", progress_format}, {"puzzles", std::move(list)}};
    store::write_stored(path_, root.dump() + '\n', store::max_study_mebibytes);
    warning_.clear();
    return true;
} catch (const std::runtime_error& error) {
    warning_ = not_saved(error.what());
    return false;
}

std::optional<Schedule::Repetition> Schedule::find(const std::string& name,
                                                   const std::string& puzzle) const {
    const auto found = entries_.find({game::Player::named(name).key(), puzzle});
    return found == entries_.end() ? std::nullopt : std::optional(found->second);
}

void Schedule::note(const std::string& name, const std::string& puzzle, bool solved,
                    store::Timestamp now) {
    const auto lock = store::lock_folder_of(path_);
    const bool readable = read();  // Another window may have added some.
    for (const auto& [key, entry] : unsaved_) entries_[key] = entry;
    const std::pair key(game::Player::named(name).key(), puzzle);
    Repetition& entry = entries_[key];
    entry.streak = solved ? std::min(entry.streak + 1, longest_streak) : 0;
    entry.due = now + std::chrono::days(solved ? std::lround(std::pow(3, entry.streak - 1)) : 0);
    unsaved_[key] = entry;
    if (readable && write()) unsaved_.clear();
}

}  // namespace puzzles
