#include "play/app/command_line.hpp"

#include <getopt.h>

#include <algorithm>
#include <csignal>
#include <iostream>
#include <map>

#include "play/app/usage.hpp"
#include "support/base/keywords.hpp"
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

bool is_switch(const Flag& flag) { return flag.field.placeholder.empty() && !flag.is_argument(); }

/// A dash alone, a negative number and a position's empty squares are values.
bool looks_like_flag(std::string_view word) {
    const std::size_t dashes = word.find_first_not_of('-');
    if (dashes != 1 && dashes != 2) return false;
    const char first = word[dashes];
    return first != ' ' && first != '!' && (dashes == 2 || first < '0' || first > '9');
}

/// The words of a command line, sorted out. No value has been judged yet.
class CommandLine {
public:
    CommandLine(const Program& program, int argc, char** argv)
        : program_(program), argc_(argc), argv_(argv) {
        offer(program.flags);
        offer(questions_);
        while (next_ < argc_) {
            const std::string word = argv_[next_];
            if (!flags_ended_ && looks_like_flag(word))
                read_flag(word);
            else
                read_other(word);
        }
    }

    const Subcommand* subcommand() const { return subcommand_; }
    const std::vector<std::string>& strays() const { return strays_; }

    /// Null if the flag was not given.
    const std::vector<std::string>* values(const Flag& flag) const {
        const auto found = values_.find(&flag);
        return found == values_.end() ? nullptr : &found->second;
    }

    const std::vector<std::string>* values(std::string_view name) const {
        for (const Flag* flag : options_) {
            if (flag->field.name == name) return values(*flag);
        }
        return nullptr;
    }

private:
    /// Later ones come first, so that a subcommand's flag hides the program's of the same name.
    void offer(const std::vector<Flag>& flags) {
        for (const Flag& flag : flags) {
            if (flag.is_argument()) continue;
            options_.insert(options_.begin(), &flag);
            const int takes = is_switch(flag) ? optional_argument : required_argument;
            table_.insert(table_.begin(), {flag.field.name.c_str(), takes, nullptr, 0});
        }
    }

    /// getopt starts afresh at each flag, since the table grows once the subcommand is known.
    void read_flag(const std::string& word) {
        const auto spelling = word.substr(0, word.find('='));
        int index = 0;
        optind = 0;
        const int found =
            getopt_long(argc_ - next_ + 1, argv_ + next_ - 1, "+:h", table_.data(), &index);
        // It takes abbreviations too, which each new flag would break.
        const bool spelt_out = std::ranges::count(options_, spelling, &Flag::spelling) > 0;
        if (spelt_out && found == ':') throw Misuse(tr("{} is missing its value", spelling));
        next_ += spelt_out ? optind - 1 : 1;
        if (spelt_out)
            add_value(*options_[index], optarg);
        else if (found == 'h')
            values_[&questions_.front()];
        else
            strays_.push_back(word);
    }

    void add_value(const Flag& flag, const char* value) {
        auto& given = values_[&flag];
        if (is_switch(flag) && value) throw Misuse(tr("{} takes no value", flag.spelling()));
        if (!is_switch(flag) && std::ssize(given) == flag.most)
            throw Misuse(tr("{} is given too often", flag.spelling()));
        given.emplace_back(value ? value : "yes");
    }

    void read_other(const std::string& word) {
        ++next_;
        if (word == "--" && !flags_ended_) {
            flags_ended_ = true;
        } else if (const Subcommand* named = subcommand_named(word)) {
            subcommand_ = named;
            flags_ended_ = false;
            offer(named->flags);
        } else if (const Flag* argument = argument_with_room()) {
            values_[argument].push_back(word);
        } else {
            strays_.push_back(word);
        }
    }

    /// After the first, such a word is only an argument.
    const Subcommand* subcommand_named(std::string_view word) const {
        if (subcommand_ || word.empty()) return nullptr;
        for (const Subcommand& one : program_.subcommands) {
            if (word == one.name || word == one.portuguese_name()) return &one;
        }
        return nullptr;
    }

    const Flag* argument_with_room() const {
        for (const Flag& flag : subcommand_ ? subcommand_->flags : program_.flags) {
            const auto* given = values(flag);
            if (flag.is_argument() && (!given || std::ssize(*given) < flag.most)) return &flag;
        }
        return nullptr;
    }

    const Program& program_;
    int argc_;
    char** argv_;
    int next_ = 1;
    bool flags_ended_ = false;

    /// These ask about the program itself, rather than running it.
    const std::vector<Flag> questions_{
        {{"help"}}, {{"ajuda"}}, {{"help-all"}}, {{"version"}}, {{"completion", "SHELL"}}};
    std::vector<const Flag*> options_;
    std::vector<option> table_{option{}};  ///< The same for getopt, which needs an empty last one.

    const Subcommand* subcommand_ = nullptr;
    std::map<const Flag*, std::vector<std::string>> values_;
    std::vector<std::string> strays_;
};

void take_value(const Flag& flag, const std::string& value) try {
    flag.take(value);
} catch (const base::Refusal& refusal) {
    throw Misuse(flag.spelling() + ": " + refusal.what());
} catch (const std::runtime_error& error) {
    throw std::runtime_error(flag.spelling() + ": " + error.what());
}

void take_all(const CommandLine& line, const std::vector<Flag>& flags) {
    for (const Flag& flag : flags) {
        const auto* values = line.values(flag);
        if (!values && flag.required) throw Misuse(tr("{} is required", flag.spelling()));
        if (!values) continue;
        for (const auto& other : flag.excludes) {
            if (line.values(other))
                throw Misuse(tr("{} excludes {}", flag.spelling(), "--" + other));
        }
        for (const auto& other : flag.needs) {
            if (!line.values(other))
                throw Misuse(tr("{} requires {}", flag.spelling(), "--" + other));
        }
        if (flag.is_argument()) {
            for (const auto& value : *values) take_value(flag, value);
        } else {
            take_value(flag, is_switch(flag) ? "yes" : text::join(*values, "/"));
        }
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

/// Empty unless the line asks about the program itself.
std::string about(const CommandLine& line, const Program& program) {
    if (line.values("version")) return program.name + " " VERSION;
    if (const auto* shells = line.values("completion")) {
        if (shells->front() == "bash") return bash_completion(program);
        if (shells->front() == "zsh") return zsh_completion(program);
        throw Misuse(tr("--completion takes bash or zsh"));
    }
    const bool all = line.values("help-all") != nullptr;
    if (!all && !line.values("help") && !line.values("ajuda")) return "";
    return line.subcommand() ? help(program, *line.subcommand()) : help(program, all);
}

int run(const Program& program, int argc, char** argv) try {
    const CommandLine line(program, argc, argv);
    if (const auto words = about(line, program); !words.empty()) {
        std::cout << words << '\n';
        return 0;
    }
    const Subcommand* chosen = line.subcommand();
    if (!line.strays().empty()) throw unexpected(line.strays().front(), program, chosen);
    for (const Flag& flag : program.flags) {
        if (chosen && line.values(flag) && std::ranges::count(chosen->takes, flag.field.name) == 0)
            throw Misuse(tr("{} does not take {}", chosen->name, flag.spelling()));
    }
    if (chosen) take_all(line, chosen->flags);
    take_all(line, program.flags);
    return chosen ? chosen->run() : program.run();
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
