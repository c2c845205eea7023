#include "shell/command.hpp"

#include <algorithm>

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "base/translate.hpp"
#include "base/unicode.hpp"

namespace shell {

namespace {

const Command* find_command(const Commands& commands, std::string_view line) {
    const auto typed = line.substr(0, line.find_first_of(text::spaces));
    const auto word = text::searchable(typed);
    const auto argument = text::trim(line.substr(typed.size()));
    // "r a1b2" is a move by a card.
    if (word.size() == 1 && !argument.empty() && !text::to_number(argument)) return nullptr;
    const auto found = std::ranges::find_if(commands, [&](const Command& command) {
        return std::ranges::count(command.spellings, word) > 0;
    });
    return found == commands.end() ? nullptr : &*found;
}

}  // namespace

bool begins_command(const Commands& commands, std::string_view line) {
    return find_command(commands, line) != nullptr;
}

bool run_command(const Commands& commands, std::string_view line) {
    const Command* command = find_command(commands, line);
    if (!command) return false;
    const auto word = line.substr(0, line.find_first_of(text::spaces));
    const auto argument = text::trim(line.substr(word.size()));
    if (!argument.empty() && !(command->traits & Command::TakesArgument))
        throw base::Refusal(text::tr("Type {} with nothing after it.", text::folded(word)));
    command->run(argument);
    return true;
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
    return std::ranges::count(words, text::searchable(text::trim(line))) > 0;
}

}  // namespace shell
