// CLI11 is slow to compile, so only this file includes it.
#include "app/command_line.hpp"

#include <CLI/CLI.hpp>

#include <csignal>
#include <iostream>

#include "app/usage.hpp"
#include "base/keywords.hpp"
#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "base/translate.hpp"
#include "base/unicode.hpp"

namespace app {
namespace {

using text::tr;

/// Bad usage, in the player's language. CLI11's own messages are in English.
struct Misuse : std::runtime_error {
    using std::runtime_error::runtime_error;
};

void declare(CLI::App& parser, const std::vector<Flag>& flags) {
    for (const Flag& flag : flags) {
        const bool is_switch = flag.field.placeholder.empty() && !flag.is_argument();
        auto* option = is_switch ? parser.add_flag(flag.spelling())
                                 : parser.add_option(flag.spelling())->expected(1, flag.most);
        option->allow_extra_args(flag.is_argument() && flag.most > 1);
    }
}

void take_values(const Flag& flag, const CLI::Option& option) try {
    const auto& values = option.results();
    if (flag.is_argument()) {
        for (const auto& value : values) flag.take(value);
    } else if (flag.field.placeholder.empty()) {
        flag.take(option.as<bool>() ? "yes" : "no");
    } else {
        flag.take(text::join(values, "/"));
    }
} catch (const base::Refusal& refusal) {
    throw Misuse(flag.spelling() + ": " + refusal.what());
} catch (const CLI::ParseError&) {
    throw Misuse(tr("{} takes no value", flag.spelling()));
} catch (const std::runtime_error& error) {
    throw std::runtime_error(flag.spelling() + ": " + error.what());
}

void take_all(const CLI::App& parser, const std::vector<Flag>& flags) {
    for (const Flag& flag : flags) {
        const CLI::Option& option = *parser.get_option(flag.spelling());
        if (option.empty() && flag.required) throw Misuse(tr("{} is required", flag.spelling()));
        if (option.empty()) continue;
        for (const auto& other : flag.excludes) {
            if (parser.count("--" + other) > 0)
                throw Misuse(tr("{} excludes {}", flag.spelling(), "--" + other));
        }
        for (const auto& other : flag.needs) {
            if (parser.count("--" + other) == 0)
                throw Misuse(tr("{} requires {}", flag.spelling(), "--" + other));
        }
        take_values(flag, option);
    }
}

Misuse unexpected(const std::string& word, const Program& program, const Subcommand* chosen) {
    std::vector<std::string> known;
    for (const Flag& flag : chosen ? flags_of(program, *chosen) : program.flags)
        known.push_back(flag.spelling());
    for (const Subcommand& subcommand : chosen ? std::vector<Subcommand>() : program.subcommands)
        known.insert(known.end(), {subcommand.name, subcommand.portuguese_name()});
    const auto place = text::nearest(word, known);
    return Misuse(text::join({tr("{} was not expected.", text::excerpt(word)),
                              place ? tr("Did you mean {}?", known[*place]) : ""},
                             " "));
}

/// Whatever asks about the program itself, rather than running it.
std::string about(const CLI::App& parser, const Program& program, const Subcommand* chosen) {
    if (parser.count("--version") > 0) return program.name + " " VERSION;
    if (const auto& shells = parser.get_option("--completion")->results(); !shells.empty()) {
        if (shells[0] != "bash" && shells[0] != "zsh")
            throw Misuse(tr("--completion takes bash or zsh"));
        return shells[0] == "bash" ? bash_completion(program) : zsh_completion(program);
    }
    if (parser.count("--help") + parser.count("--help-all") == 0) return "";
    return chosen ? help(program, *chosen) : help(program, parser.count("--help-all") > 0);
}

int act(const CLI::App& parser, const Program& program) {
    const auto found = std::ranges::find_if(
        program.subcommands, [&](const auto& one) { return parser.got_subcommand(one.name); });
    const Subcommand* chosen = found == program.subcommands.end() ? nullptr : &*found;
    if (const auto words = about(parser, program, chosen); !words.empty()) {
        std::cout << words << '\n';
        return 0;
    }
    for (const auto& word : parser.remaining(true)) {
        if (word != "--") throw unexpected(word, program, chosen);
    }
    for (const Flag& flag : program.flags) {
        if (chosen && parser.count(flag.spelling()) > 0 &&
            std::ranges::count(chosen->takes, flag.field.name) == 0)
            throw Misuse(tr("{} does not take {}", chosen->name, flag.spelling()));
    }
    if (chosen) take_all(*parser.get_subcommand(chosen->name), chosen->flags);
    take_all(parser, program.flags);
    return chosen ? chosen->run() : program.run();
}

void parse(CLI::App& parser, int argc, char** argv) try {
    parser.parse(argc, argv);
} catch (const CLI::ArgumentMismatch& error) {
    const std::string words = error.what();
    const auto flag = words.substr(0, words.find(':'));
    throw Misuse(words.find("received") == std::string::npos ? tr("{} is missing its value", flag)
                                                             : tr("{} is given too often", flag));
} catch (const CLI::ParseError& error) {
    throw Misuse(error.what());
}

int run(const Program& program, int argc, char** argv) try {
    CLI::App parser;
    parser.set_help_flag();
    declare(parser, program.flags);
    for (const auto* name : {"-h,--help,--ajuda", "--help-all", "--version"}) parser.add_flag(name);
    parser.add_option("--completion")->expected(1);
    parser.require_subcommand(0, 1)->fallthrough()->allow_extras();
    for (const Subcommand& subcommand : program.subcommands) {
        CLI::App& own = *parser.add_subcommand(subcommand.name);
        if (!subcommand.portuguese_name().empty()) own.alias(subcommand.portuguese_name());
        declare(own, subcommand.flags);
    }
    parse(parser, argc, argv);
    return act(parser, program);
} catch (const Misuse& misuse) {
    std::cerr << program.name << ": " << text::excerpt(misuse.what(), 200) << '\n'
              << tr("Try '{} --help'.", program.name) << '\n';
    return 2;
}

}  // namespace

std::string Subcommand::portuguese_name() const {
    const auto spelling = text::portuguese_keyword(name);
    return spelling == name ? "" : spelling;
}

int run_program(const char* name, int argc, char** argv,
                const std::function<Program()>& describe) try {
    text::use_locale();
    std::signal(SIGXFSZ, SIG_IGN);  // A limit on file size is a failed write like any other.
    const int status = run(describe(), argc, argv);
    if (!std::cout.flush()) throw std::runtime_error(tr("cannot write to standard output"));
    return status;
} catch (const std::exception& error) {
    std::cerr << name << ": " << text::printable(error.what()) << '\n';
    return 1;
}

}  // namespace app
