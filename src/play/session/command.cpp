#include "play/session/command.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/translate.hpp"
#include "base/unicode.hpp"
#include "play/table/game.hpp"

namespace play {

bool run_command(const std::vector<Command>& commands, std::string_view line) {
    const auto typed = line.substr(0, line.find_first_of(text::spaces));
    const auto word = text::folded(typed);
    const auto argument = text::trim(line.substr(typed.size()));
    for (const Command& command : commands) {
        if (std::ranges::count(command.spellings, word) == 0) continue;
        if (!argument.empty() && !command.takes_argument) {
            if (word.size() == 1) return false;  // "r a1b2" may be a move by a card.
            throw Refusal(text::tr("Type {} with nothing after it.", word));
        }
        command.run(argument);
        return true;
    }
    return false;
}

std::string describe(const std::vector<Command>& commands) {
    std::vector<std::string> lines;
    lines.reserve(commands.size());
    for (const Command& command : commands) {
        lines.push_back("  " + text::padded(command.usage, 18) + command.summary);
    }
    return text::join(lines, "\n");
}

}  // namespace play
