#include "puzzles/schedule.hpp"

#include <cmath>

#include "base/unicode.hpp"
#include "store/side_file.hpp"

namespace puzzles {
namespace {

constexpr int longest_streak = 7;

}  // namespace

Schedule::Schedule(base::Path path) : path_(std::move(path)), entries_(read()) {}

Schedule::Entries Schedule::read() const {
    return store::read_side_file(path_, [](const base::JsonField& root) {
        Entries entries;
        for (const auto& item : root.items()) {
            entries[{item["name"].text(), item["puzzle"].text()}] = {
                item["streak"].number(longest_streak),
                store::Timestamp(std::chrono::milliseconds(item["due"].number(INT64_MAX)))};
        }
        return entries;
    });
}

std::optional<Schedule::Entry> Schedule::find(const std::string& name,
                                              const std::string& puzzle) const {
    const auto found = entries_.find({text::folded(name), puzzle});
    return found == entries_.end() ? std::nullopt : std::optional(found->second);
}

void Schedule::note(const std::string& name, const std::string& puzzle, bool solved,
                    store::Timestamp now) {
    for (const auto& [key, entry] : read())
        entries_[key] = entry;  // Another window may have added some.
    Entry& entry = entries_[{text::folded(name), puzzle}];
    entry.streak = solved ? std::min(entry.streak + 1, longest_streak) : 0;
    entry.due = now + std::chrono::days(solved ? std::lround(std::pow(3, entry.streak - 1)) : 0);
    base::Json list = base::Json::array();
    for (const auto& [key, kept] : entries_) {
        list.push_back({{"name", key.first},
                        {"puzzle", key.second},
                        {"streak", kept.streak},
                        {"due", kept.due.time_since_epoch().count()}});
    }
    store::write_side_file(path_, list);
}

}  // namespace puzzles
