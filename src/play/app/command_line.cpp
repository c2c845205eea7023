#include "play/app/command_line.hpp"

#include <getopt.h>

#include <algorithm>
#include <csignal>
#include <iostream>
#include <map>

#include "support/base/refusal.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace app {
namespace {

using text::tr;

/// Bad usage, in the player's language.
struct Misuse : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Whether `word` is a flag. A lone dash, a negative number and a position's empty squares are not.
bool looks_like_flag(std::string_view word) {
    const std::size_t dashes = word.find_first_not_of('-');
    if (dashes != 1 && dashes != 2) return false;
    const char first = word[dashes];
    return first != ' ' && first != '!' && (dashes == 2 || first < '0' || first > '9');
}

/// The words of a command line, sorted out. No value has been judged yet.
struct CommandLine {
    std::map<std::string, std::vector<std::string>> values;  ///< By spelling: "--clock" or "FILE".
    std::vector<std::string> words;   ///< The words that are no flag and no flag's value.
    std::vector<std::string> strays;  ///< The words that mean nothing here.

    bool has(const std::string& name) const { return values.contains("--" + name); }
};

/// Reads the flags of the program and of every subcommand, wherever they stand.
CommandLine read_flags(const Program& program, int argc, char** argv) {
    // These first flags ask about the program instead of running it.
    Options flags{{"help"}, {"ajuda"}, {"help-all"}, {"version"}, {"completion", "SHELL"}};
    std::ranges::copy(program.flags, std::back_inserter(flags));
    for (const Subcommand& one : program.subcommands)
        std::ranges::copy(one.flags, std::back_inserter(flags));
    std::erase_if(flags, std::mem_fn(&Option::is_argument));
    std::vector<option> table(flags.size() + 1);
    std::ranges::transform(flags, table.begin(), [](const Option& flag) {
        return option{flag.name.c_str(), flag.is_switch() ? no_argument : required_argument};
    });

    CommandLine line;
    while (optind < argc && argv[optind] != std::string_view("--")) {
        const std::string word = argv[optind];
        if (!looks_like_flag(word)) {
            line.words.emplace_back(argv[optind++]);
            continue;
        }
        const auto spelling = word.substr(0, word.find('='));
        const int found = getopt_long(argc, argv, "+:h", table.data(), nullptr);
        // getopt_long takes abbreviations too, which each new flag would break.
        const bool is_known = std::ranges::count(flags, spelling, &Option::spelling) > 0;
        if (is_known && found == ':') throw Misuse(tr("{} is missing its value", spelling));
        if (is_known && found == '?') throw Misuse(tr("{} takes no value", spelling));
        if (is_known || found == 'h')
            line.values[is_known ? spelling : "--help"].emplace_back(optarg ? optarg : "yes");
        else
            line.strays.push_back(word);
    }
    if (optind < argc) line.words.insert(line.words.end(), argv + optind + 1, argv + argc);
    return line;
}

/// Takes the subcommand from the first word, if it names one. The other words become its arguments.
const Subcommand* read_subcommand(const Program& program, CommandLine& line) {
    auto word = line.words.begin();
    const auto chosen = std::ranges::find_if(program.subcommands, [&](const Subcommand& one) {
        return word != line.words.end() && !word->empty() &&
               (*word == one.name || *word == one.portuguese_name());
    });
    const bool is_named = chosen != program.subcommands.end();
    if (is_named) ++word;
    for (const Option& argument : is_named ? chosen->flags : Options()) {
        for (int count = 0;
             argument.is_argument() && count < argument.most && word != line.words.end(); ++count)
            line.values[argument.name].push_back(*word++);
    }
    line.strays.insert(line.strays.end(), word, line.words.end());
    return is_named ? &*chosen : nullptr;
}

void take_value(const Option& flag, const std::string& value) try {
    flag.set(value);
    if (const auto warning = flag.warning ? flag.warning(value) : ""; !warning.empty())
        std::cerr << warning << '\n';
} catch (const base::Refusal& refusal) {
    throw Misuse(flag.spelling() + ": " + refusal.what());
} catch (const std::runtime_error& error) {
    throw std::runtime_error(flag.spelling() + ": " + error.what());
}

void take_all(const CommandLine& line, const Options& flags) {
    for (const Option& flag : flags) {
        const auto given = line.values.find(flag.spelling());
        if (given == line.values.end()) {
            if (flag.required) throw Misuse(tr("{} is required", flag.spelling()));
            continue;
        }
        const auto& values = given->second;
        if (!flag.is_switch() && std::ssize(values) > flag.most)
            throw Misuse(tr("{} is given too often", flag.spelling()));
        for (const auto& other : flag.excludes) {
            if (line.has(other)) throw Misuse(tr("{} excludes {}", flag.spelling(), "--" + other));
        }
        for (const auto& other : flag.needs) {
            if (!line.has(other)) throw Misuse(tr("{} requires {}", flag.spelling(), "--" + other));
        }
        if (flag.is_argument()) {
            for (const auto& value : values) take_value(flag, value);
        } else {
            take_value(flag, flag.is_switch() ? "yes" : text::join(values, "/"));
        }
    }
}

Misuse unexpected(const std::string& word, const Program& program, const Subcommand* chosen) {
    if (word.empty()) return Misuse(tr("An empty argument was not expected."));
    std::vector<std::string> known;
    for (const Option& flag : chosen ? flags_of(program, *chosen) : program.flags)
        known.push_back(flag.spelling());
    for (const Subcommand& subcommand : chosen ? std::vector<Subcommand>() : program.subcommands)
        known.insert(known.end(), {subcommand.name, subcommand.portuguese_name()});
    const auto place = text::nearest(word, known);
    return Misuse(text::join({tr("{} was not expected.", text::excerpt(word)),
                              place ? tr("Did you mean {}?", known[*place]) : ""},
                             " "));
}

/// The answer to --help, --version or --completion. Empty if the line has none of them.
std::string about(const CommandLine& line, const Program& program, const Subcommand* chosen) {
    if (line.has("version")) return program.name + " " VERSION;
    if (line.has("completion")) {
        const std::string& shell = line.values.at("--completion").front();
        if (shell == "bash") return bash_completion(program);
        if (shell == "zsh") return zsh_completion(program);
        throw Misuse(tr("--completion takes bash or zsh"));
    }
    const bool all = line.has("help-all");
    if (!all && !line.has("help") && !line.has("ajuda")) return "";
    return chosen ? help(program, *chosen) : help(program, all);
}

int run(const Program& program, int argc, char** argv) try {
    CommandLine line = read_flags(program, argc, argv);
    const Subcommand* chosen = read_subcommand(program, line);
    if (const auto words = about(line, program, chosen); !words.empty()) {
        std::cout << words << '\n';
        return 0;
    }
    if (!line.strays.empty()) throw unexpected(line.strays.front(), program, chosen);
    const Options allowed = chosen ? flags_of(program, *chosen) : program.flags;
    for (const auto& [spelling, values] : line.values) {
        if (std::ranges::count(allowed, spelling, &Option::spelling) > 0) continue;
        if (chosen) throw Misuse(tr("{} does not take {}", chosen->name, spelling));
        std::vector<std::string> takers;
        for (const Subcommand& subcommand : program.subcommands) {
            if (std::ranges::count(subcommand.flags, spelling, &Option::spelling) > 0)
                takers.push_back(text::shown_keyword(subcommand.name));
        }
        throw Misuse(tr("{} goes with a subcommand: {}", spelling, text::join(takers, ", ")));
    }
    take_all(line, allowed);
    return chosen ? chosen->run() : program.run();
} catch (const Misuse& misuse) {
    std::cerr << program.name << ": " << text::excerpt(misuse.what(), 200) << '\n'
              << tr("Try '{} --help'.", program.name) << '\n';
    return 2;
}

}  // namespace

std::string Subcommand::portuguese_name() const {
    const std::string spelling(text::spellings_of(name)[1]);
    return spelling == name ? "" : spelling;
}

int run_program(const Program& program, int argc, char** argv) try {
    std::signal(SIGXFSZ, SIG_IGN);  // A limit on file size is a failed write like any other.
    const int status = run(program, argc, argv);
    if (!std::cout.flush()) throw std::runtime_error(tr("cannot write to standard output"));
    return status;
} catch (const std::exception& error) {
    std::cerr << program.name << ": " << text::printable(error.what()) << '\n';
    return 1;
}

}  // namespace app
