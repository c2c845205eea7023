// CLI11 is slow to compile, so only this file includes it.
#include "app/command_line.hpp"

#include <CLI/CLI.hpp>

#include <csignal>
#include <iostream>

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "base/translate.hpp"
#include "base/unicode.hpp"

namespace app {
namespace {

bool is_argument(const Flag& flag) { return flag.field.name[0] < 'a'; }
std::string spelling(const Flag& flag) { return (is_argument(flag) ? "" : "--") + flag.field.name; }

void declare(CLI::App& parser, const std::vector<Flag>& flags) {
    for (const Flag& flag : flags) {
        const auto& [name, placeholder, help, choices] = flag.field;
        const bool is_switch = placeholder.empty() && !is_argument(flag);
        auto* option = is_switch ? parser.add_flag(spelling(flag), help)
                                 : parser.add_option(spelling(flag), help)->expected(1, flag.most);
        option->required(flag.required)->allow_extra_args(is_argument(flag) && flag.most > 1);
        if (!is_argument(flag)) option->group(flag.group);
        if (!is_switch) option->option_text(placeholder.empty() ? " " : placeholder);
    }
}

void take_values(const Flag& flag, const CLI::Option& option) try {
    const auto& values = option.results();
    if (is_argument(flag)) {
        for (const auto& value : values) flag.take(value);
    } else if (flag.field.placeholder.empty()) {
        flag.take(option.as<bool>() ? "yes" : "no");
    } else {
        flag.take(text::join(values, "/"));
    }
} catch (const base::Refusal& refusal) {
    throw CLI::ValidationError(spelling(flag), refusal.what());
} catch (const std::runtime_error& error) {
    throw std::runtime_error(spelling(flag) + ": " + error.what());
}

void take_all(const CLI::App& parser, const std::vector<Flag>& flags) {
    for (const Flag& flag : flags) {
        const CLI::Option& option = *parser.get_option(spelling(flag));
        if (option.empty()) continue;
        for (const auto& other : flag.excludes) {
            if (parser.count("--" + other) > 0)
                throw CLI::ExcludesError(spelling(flag), "--" + other);
        }
        for (const auto& other : flag.needs) {
            if (parser.count("--" + other) == 0)
                throw CLI::RequiresError(spelling(flag), "--" + other);
        }
        take_values(flag, option);
    }
}

/// What to run.
std::function<int()> choose(const CLI::App& parser, const Program& program) {
    for (const Subcommand& subcommand : program.subcommands) {
        if (!parser.got_subcommand(subcommand.name)) continue;
        for (const Flag& flag : program.flags) {
            if (parser.count(spelling(flag)) > 0 &&
                std::ranges::count(subcommand.takes, flag.field.name) == 0)
                throw CLI::ValidationError(subcommand.name + " does not take " + spelling(flag));
        }
        take_all(*parser.get_subcommand(subcommand.name), subcommand.flags);
        take_all(parser, program.flags);
        return subcommand.run;
    }
    take_all(parser, program.flags);
    return program.run;
}

int run(const Program& program, int argc, char** argv) {
    CLI::App parser(program.introduction, program.name);
    parser.set_help_flag();
    parser.get_formatter()->column_width(28);
    declare(parser, program.flags);
    parser.set_version_flag("--version", program.name + " " VERSION, "Print the version");
    parser.set_help_flag("-h,--help", "Print this help");
    parser.require_subcommand(0, 1)->fallthrough();
    for (const Subcommand& subcommand : program.subcommands)
        declare(*parser.add_subcommand(subcommand.name, subcommand.summary), subcommand.flags);
    try {
        parser.parse(argc, argv);
        return choose(parser, program)();
    } catch (const CLI::Success& request) {
        return parser.exit(request);
    } catch (const CLI::ParseError& error) {
        std::cerr << fmt::format("{0}: {1}\nTry '{0} --help'.\n", program.name,
                                 text::excerpt(error.what(), 200));
        return 2;
    }
}

}  // namespace

int run_program(const char* name, int argc, char** argv,
                const std::function<Program()>& describe) try {
    text::use_locale();
    std::signal(SIGXFSZ, SIG_IGN);  // A limit on file size is a failed write like any other.
    const int status = run(describe(), argc, argv);
    if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
    return status;
} catch (const std::exception& error) {
    std::cerr << name << ": " << text::printable(error.what()) << '\n';
    return 1;
}

}  // namespace app
