#include "extras/practice/puzzles/schedule.hpp"

#include <cmath>

#include "play/store/archive.hpp"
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

Schedule::Schedule(base::Path path) : file_{std::move(path)} {
    try {
        file_.read([this](auto content) { parse(content); });
    } catch (const std::runtime_error& error) {
        warning_ = not_saved(error.what());
    }
}

void Schedule::parse(std::string_view content) {
    const Json parsed = Json::parse(content);
    for (const auto& item : entries_in(JsonField(parsed))) {
        const auto person = game::Player::named(item["name"].text());
        entries_[{person.key(), item["puzzle"].text()}] = {
            item["streak"].number(longest_streak),
            store::Timestamp(std::chrono::milliseconds(item["due"].number(INT64_MAX)))};
    }
    for (const auto& [key, entry] : unsaved_) entries_[key] = entry;
}

std::string Schedule::json() const {
    Json list = Json::array();
    for (const auto& [key, entry] : entries_) {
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

void Schedule::note(const std::string& name, const std::string& puzzle, bool solved,
                    store::Timestamp now) {
    const std::pair key(game::Player::named(name).key(), puzzle);
    Repetition& entry = entries_[key];
    entry.streak = solved ? std::min(entry.streak + 1, longest_streak) : 0;
    entry.due = now + std::chrono::days(solved ? std::lround(std::pow(3, entry.streak - 1)) : 0);
    unsaved_[key] = entry;
    try {
        // The file is read again, since another window may have added results.
        file_.update([this](auto content) { parse(content); }, [this] { return json(); });
        unsaved_.clear();
        warning_.clear();
    } catch (const std::runtime_error& error) {
        warning_ = not_saved(error.what());
    }
}

}  // namespace puzzles
