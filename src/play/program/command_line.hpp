#pragma once

// CLI11 is slow to compile, so only the two main files include this.
#include <CLI/CLI.hpp>

#include <iostream>

#include "base/strings.hpp"
#include "base/translate.hpp"
#include "base/unicode.hpp"
#include "play/program/options.hpp"
#include "play/saves/games_list.hpp"

namespace play {

/// Accepts decimal digits only, where CLI11 would take 010 as eight and -1 as a huge number.
inline CLI::Validator whole_number(std::uint64_t least, std::uint64_t most) {
    const auto check = [=](std::string& value) {
        const auto number = text::to_number<std::uint64_t>(value);
        if (!number || *number < least || *number > most) {
            return fmt::format("\"{}\" is not a whole number from {} to {}", text::excerpt(value),
                               least, most);
        }
        value = std::to_string(*number);
        return std::string();
    };
    return {check, ""};
}

/// The help lists the options in the order they are added, so the two-player game goes first.
inline void begin_options(CLI::App& app) {
    app.set_help_flag();
    app.get_formatter()->column_width(28);
    app.option_defaults()->group("The two players");
}

inline void add_name_option(CLI::App& app, const char* flag, std::string& name, const char* help) {
    app.add_option(flag, name, help)->option_text("NAME")->check(name_problem);
}

inline void add_clock_option(CLI::App& app, std::vector<std::string>& clocks) {
    const auto check = [](const std::string& value) {
        if (parse_time_control(value)) return std::string();
        return fmt::format("\"{}\" is not MIN or MIN+SEC, such as 5+3, with each at most 1440",
                           text::excerpt(value));
    };
    app.add_option("--clock", clocks, "Minutes each, plus seconds a move; twice for odds")
        ->option_text("MIN[+SEC]")
        ->allow_extra_args(false)
        ->expected(1, 2)
        ->check(check);
}

inline void add_table_options(CLI::App& app, Options& options) {
    add_clock_option(app, options.clocks);
    app.add_option("--match", options.match_length, "Play a match of N games, colours swapping")
        ->type_name("N")
        ->transform(whole_number(1, max_match_length));
}

inline void add_moves_option(CLI::App& app, Options& options) {
    app.add_option("--moves", options.moves, "Start after these moves")->option_text("TEXT");
}

inline void add_program_options(CLI::App& app, Options& options) {
    app.option_defaults()->group("Options");
    app.add_option("--seed", options.seed, "Make the random choices repeatable")
        ->type_name("N")
        ->transform(whole_number(0, UINT64_MAX));
    app.add_flag("--plain", options.display.plain, "Lines of text, for pipes and screen readers");
    app.add_flag("--ascii", options.display.ascii, "Draw the board in ASCII");
    app.set_version_flag("--version", app.get_name() + " " VERSION, "Print the version");
    app.set_help_flag("-h,--help", "Print this help");
    app.require_subcommand(0, 1);
    app.fallthrough();
}

/// A subcommand that refuses the main options it would ignore, and keeps those in `takes`.
inline CLI::App* add_subcommand(CLI::App& app, const std::string& name, const char* summary,
                                const std::set<std::string>& takes = {}) {
    return app.add_subcommand(name, summary)->callback([&app, name, takes] {
        for (const auto* option : app.get_options()) {
            if (option->count() > 0 && !takes.contains(option->get_name()))
                throw CLI::ValidationError(name + " does not take " + option->get_name());
        }
    });
}

inline CLI::App* add_resume(CLI::App& app, Options& options) {
    auto* resume =
        add_subcommand(app, "resume", "Go on with the latest unfinished game, or that one",
                       {"--plain", "--ascii", "--seed"});
    resume->add_option("ID", options.saved_id, "As games lists it");
    return resume;
}

inline CLI::App* add_games(CLI::App& app) {
    return add_subcommand(app, "games", "List the saved games and the scores",
                          {"--plain", "--ascii"});
}

inline CLI::App* add_perft(CLI::App& app, Options& options, const std::set<std::string>& takes) {
    auto* perft = add_subcommand(app, "perft", "Count the leaves of the move tree", takes);
    perft->add_option("DEPTH", options.depth)->required()->transform(whole_number(0, 64));
    return perft;
}

/// The exit status, if the program has nothing more to do: after --help, or bad usage.
inline std::optional<int> parse(CLI::App& app, int argc, char** argv) {
    try {
        app.parse(argc, argv);
        return std::nullopt;
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        std::cerr << fmt::format("{0}: {1}\nTry '{0} --help'.\n", app.get_name(),
                                 text::excerpt(error.what(), 200));
        return 2;
    }
}

}  // namespace play
