#include "play/game/notes.hpp"

#include <algorithm>

namespace game {

void Notes::merge(const Notes& other) {
    if (other.comment.find(comment) != std::string::npos)
        comment = other.comment;
    else if (comment.find(other.comment) == std::string::npos)
        comment += '\n' + other.comment;
    const auto add_missing = [](auto& own, const auto& more) {
        for (const auto& item : more) {
            if (std::ranges::find(own, item) == own.end()) own.push_back(item);
        }
    };
    add_missing(marks, other.marks);
    add_missing(tags, other.tags);
}

std::string_view Notes::move_mark() const {
    for (const int mark : marks) {
        if (mark <= std::ssize(move_marks)) return move_marks[mark - 1];
    }
    return "";
}

}  // namespace game
