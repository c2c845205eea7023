#include "support/shell/command.hpp"

#include <algorithm>

#include "support/base/refusal.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace shell {

namespace {

const Command* find_command(const Commands& commands, std::string_view line) {
    const auto typed = line.substr(0, line.find_first_of(text::spaces));
    const auto word = text::searchable(typed);
    const auto argument = text::trim(line.substr(typed.size()));
    // "r a1b2" is a move by a card.
    if (word.size() == 1 && !argument.empty() && !text::to_number(argument)) return nullptr;
    const auto found = std::ranges::find_if(
        commands, [&](const Command& command) { return text::is_keyword(word, command.name()); });
    return found == commands.end() ? nullptr : &*found;
}

}  // namespace

bool Command::takes_argument() const {
    return traits & TakesArgument || usage != text::lower(usage);
}

std::string Command::shown_usage() const {
    std::string shown = usage;
    for (const auto word : text::split(usage, " [|]"))
        shown = text::replaced(shown, word, text::shown_keyword(word));
    return shown;
}

void append(Commands& commands, Commands more) {
    for (Command& command : more) commands.push_back(std::move(command));
}

Command back_command(const std::function<void()>& leave) {
    return {"back", text::tr("return to where you were"), [leave](auto) { leave(); },
            Command::Basic};
}

Command refused_command(std::string name, const std::string& reason, unsigned traits) {
    return {std::move(name), "", [reason](auto) { throw base::Refusal(reason); }, traits};
}

bool begins_command(const Commands& commands, std::string_view line) {
    return find_command(commands, line) != nullptr;
}

void run_command(const Commands& commands, std::string_view line) {
    const Command* command = find_command(commands, line);
    if (!command) return;
    const auto word = line.substr(0, line.find_first_of(text::spaces));
    const auto argument = text::trim(line.substr(word.size()));
    if (!argument.empty() && !command->takes_argument())
        throw base::Refusal(text::tr("Type {} with nothing after it.", text::folded(word)));
    command->run(argument);
}

std::string describe(const Commands& commands, bool all) {
    std::vector<std::string> lines;
    for (const Command& command : commands) {
        if (!command.summary.empty() && (all || command.traits & Command::Basic))
            lines.push_back("  " + text::padded(command.shown_usage(), 20) + command.summary);
    }
    if (!all) lines.push_back("\n" + text::tr("Type help all for the other commands."));
    return text::join(lines, "\n");
}

std::string suggestion(const Commands& commands, std::string_view line) {
    const auto word = text::searchable(line.substr(0, line.find_first_of(text::spaces)));
    if (word.size() < 3 || !std::ranges::all_of(word, [](char c) { return c >= 'a' && c <= 'z'; }))
        return "";
    std::vector<std::string> spellings;
    std::vector<std::string> names;
    for (const Command& command : commands) {
        if (command.summary.empty()) continue;
        for (const auto& spelling : text::spellings_of(command.name())) {
            spellings.push_back(text::searchable(spelling));
            names.push_back(text::shown_keyword(command.name()));
        }
    }
    const auto place = text::nearest(word, spellings);
    return place ? text::tr("Did you mean {}?", names[*place]) : "";
}

bool is_one_of(std::string_view line, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, text::searchable(text::trim(line))) > 0;
}

}  // namespace shell
