#include "shell/command.hpp"

#include <algorithm>

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "base/translate.hpp"
#include "base/unicode.hpp"

namespace shell {

bool run_command(const Commands& commands, std::string_view line) {
    const auto typed = line.substr(0, line.find_first_of(text::spaces));
    const auto word = text::folded(typed);
    const auto argument = text::trim(line.substr(typed.size()));
    // "r a1b2" is a move by a card.
    if (word.size() == 1 && !argument.empty() && !text::to_number(argument)) return false;
    for (const Command& command : commands) {
        if (std::ranges::count(command.spellings, word) == 0) continue;
        if (!argument.empty() && !(command.traits & Command::TakesArgument))
            throw base::Refusal(text::tr("Type {} with nothing after it.", word));
        command.run(argument);
        return true;
    }
    return false;
}

std::string describe(const Commands& commands, bool all) {
    std::vector<std::string> lines;
    std::vector<std::string> rest;
    for (const Command& command : commands) {
        if (command.usage.empty()) continue;
        if (all || command.traits & Command::Basic)
            lines.push_back("  " + text::padded(command.usage, 20) + command.summary);
        else
            rest.push_back(command.usage.substr(0, command.usage.find(' ')));
    }
    if (!rest.empty())
        lines.push_back("\n" + text::tr("Type help all for: {}.", text::join(rest, ", ")));
    return text::join(lines, "\n");
}

bool is_one_of(std::string_view line, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, text::folded(text::trim(line))) > 0;
}

}  // namespace shell
