#include "extras/records/files/open_file.hpp"

#include <iostream>

#include "support/base/input.hpp"

namespace files {
namespace {

OpenRequest parse_request(std::string_view argument, const std::string& usage) {
    constexpr std::string_view flag = " --game ";
    const auto at = argument.rfind(flag);
    OpenRequest how{text::typed_path(text::trim(argument.substr(0, at)))};
    if (how.path.empty() || how.path == "-") throw base::Refusal(text::tr("Type {}.", usage));
    if (at != std::string_view::npos)
        how.game_number =
            two_player::parse_number(text::trim(argument.substr(at + flag.size())), 1, UINT32_MAX);
    return how;
}

}  // namespace

void show_games(shell::Shell& shell, shell::Choices games, const OpenRequest& how) {
    games.wanted = how.wanted_words;
    const bool is_list = games.count > 1;
    if (is_list)
        shell.push<shell::Picker>(games);
    else
        games.choose(0);
    if (!how.begins_program) return;
    shell.begin_here();
    if (!is_list || shell.surroundings.full_screen) return;
    std::cout << games.heading << '\n';
    for (std::size_t index = 0; index < games.count; ++index) {
        if (const auto row = games.row(index); text::has_words(row, games.wanted))
            std::cout << row << '\n';
    }
    std::cerr << text::tr("Choose one with --game N.") << '\n';
    shell.quit();
}

shell::Command file_command(shell::Command command,
                            const std::function<void(const OpenRequest&, const Report&)>& run) {
    command.traits |= shell::Command::Anywhere;
    command.run = [run, usage = command.shown_usage()](std::string_view argument) {
        std::vector<std::string> problems;
        const auto report = [&](const auto& problem) {
            problems.push_back(text::printable(problem));
        };
        try {
            run(parse_request(argument, usage), report);
        } catch (const std::runtime_error& error) {
            report(error.what());
        }
        if (problems.empty()) return;
        const auto more = problems.size() > 1 ? text::tr("And {} more.", problems.size() - 1) : "";
        throw base::Refusal(text::join({problems[0], more}, " "));
    };
    return command;
}

}  // namespace files
