#include "play/game/notes.hpp"

#include <algorithm>

#include "support/base/strings.hpp"

namespace game {

void Notes::merge(const Notes& other) {
    add_comment(other.comment);
    if (!other.move_mark().empty()) set_move_mark(other.move_mark());
    const auto add_missing = [](auto& own, const auto& more) {
        for (const auto& item : more) {
            if (std::ranges::find(own, item) == own.end()) own.push_back(item);
        }
    };
    add_missing(marks, other.marks);
    add_missing(tags, other.tags);
}

void Notes::add_comment(std::string_view words) {
    if (comment.empty()) {
        comment = words;
        return;
    }
    const std::string before = comment;
    const auto old_lines = text::split(before, "\n");
    for (const std::string_view line : text::split(words, "\n")) {
        // A record file may have changed the spaces in a line that was exported.
        const auto is_same = [&](std::string_view old) {
            return text::split(old) == text::split(line);
        };
        if (std::ranges::none_of(old_lines, is_same))
            comment = text::join({comment, std::string(line)}, "\n");
    }
}

void Notes::erase_comment(const std::function<bool(std::string_view line)>& is_erased) {
    std::vector<std::string> kept;
    for (const std::string_view line : text::split(comment, "\n")) {
        if (!is_erased(line)) kept.emplace_back(line);
    }
    comment = text::join(kept, "\n");
}

void Notes::set_move_mark(std::string_view sign) {
    std::erase_if(marks, [](int mark) { return mark <= std::ssize(move_marks); });
    const auto* found = std::ranges::find(move_marks, sign);
    if (found != move_marks.end())
        marks.insert(marks.begin(), static_cast<int>(found - move_marks.begin()) + 1);
}

std::string_view Notes::move_mark() const {
    for (const int mark : marks) {
        if (mark <= std::ssize(move_marks)) return move_marks[mark - 1];
    }
    return "";
}

}  // namespace game
