#include "support/base/writer.hpp"

#include <algorithm>
#include <system_error>

#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace base {

void Writer::write(Task task) {
    std::erase_if(waiting_, [&](const Waiting& one) { return one.task.key == task.key; });
    waiting_.push_back({std::move(task)});
    retry();
}

void Writer::retry() {
    for (Waiting& one : waiting_) {
        try {
            one.task.write();
            one.cause.clear();
        } catch (const std::system_error& error) {
            one.cause = error.code().message();
        } catch (const std::runtime_error& error) {
            one.cause = text::printable(error.what());
        }
    }
    std::erase_if(waiting_, [](const Waiting& one) { return one.cause.empty(); });
}

bool Writer::is_waiting(const std::string& key) const {
    return std::ranges::any_of(waiting_, [&](const Waiting& one) { return one.task.key == key; });
}

std::string Writer::warning() const {
    // The latest is the one that the players are waiting for, and the screen has little room.
    return is_behind() ? waiting_.back().task.warning(waiting_.back().cause) : "";
}

std::string Writer::unwritten() const {
    if (!is_behind()) return "";
    std::vector<std::string> lines{warning(), text::tr("This was not saved:")};
    for (const Waiting& one : waiting_) lines.push_back(one.task.content());
    return text::join(lines, "\n");
}

}  // namespace base
