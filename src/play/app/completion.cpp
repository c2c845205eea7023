#include "play/app/command_line.hpp"
#include "support/base/format.hpp"
#include "support/base/strings.hpp"

namespace app {
namespace {

bool takes_file(const Option& flag) { return flag.name == "FILE" || flag.placeholder == "DECK"; }

std::string names_of(const Subcommand& subcommand) {
    return text::join({subcommand.name, subcommand.portuguese_name()}, "|");
}

/// One branch of a `case` on the subcommand.
std::string bash_branch(const std::string& pattern, const Options& flags, std::string words) {
    std::string values;
    bool files = false;
    for (const Option& flag : flags) {
        files = files || (flag.is_argument() && takes_file(flag));
        if (flag.is_argument()) continue;
        words += " " + flag.spelling();
        if (!flag.placeholder.empty())
            values += fmt::format("        {}) words='{}' files={:d} ;;\n", flag.spelling(),
                                  text::join(flag.choices, " "), takes_file(flag));
    }
    return fmt::format("    {})\n      words='{}' files={:d}\n      case $3 in\n{}      esac ;;\n",
                       pattern, words, files, values);
}

std::string zsh_quoted(const std::string& words) {
    return "'" + text::replaced(words, "'", "'\\''") + "'";
}

std::string zsh_specs(const Options& flags) {
    std::string specs = " --help";
    for (const Option& flag : flags) {
        const auto choices = text::join(flag.choices, " ");
        const auto action = takes_file(flag)
                                ? (choices.empty() ? "_files" : "{compadd " + choices + "; _files}")
                            : choices.empty() ? " "
                                              : "(" + choices + ")";
        const auto value = flag.placeholder.empty() ? "" : ":" + flag.placeholder + ":" + action;
        specs +=
            " \\\n      " +
            zsh_quoted(flag.is_argument()
                           ? (flag.most > 1 ? "*:" : ":") + flag.name + ":" + action
                           : flag.spelling() + "[" + text::escaped(flag.help, "[]") + "]" + value);
    }
    return specs;
}

}  // namespace

std::string bash_completion(const Program& program) {
    std::string branches;
    std::string first_words = "--help --help-all --version";
    for (const Subcommand& subcommand : program.subcommands) {
        branches += bash_branch(names_of(subcommand), flags_of(program, subcommand), "--help");
        first_words += " " + subcommand.name;
    }
    return fmt::format(R"sh(_{0}() {{
  local words files
  case ${{COMP_WORDS[COMP_CWORD > 1 ? 1 : 0]}} in
{1}{2}  esac
  [[ $files == 0 || $2 == -* ]] || compopt -o filenames -o default 2>/dev/null
  [[ $files == 1 && $words == --* && $2 != -* ]] && words=
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2"; [[ $files == 0 ]] || compgen -f -- "$2")
}}
complete -F _{0} {0})sh",
                       program.name, branches, bash_branch("*", program.flags, first_words));
}

std::string zsh_completion(const Program& program) {
    std::string branches;
    std::string names;
    for (const Subcommand& subcommand : program.subcommands) {
        branches += fmt::format("  {})\n    shift words; ((CURRENT--))\n    _arguments{} ;;\n",
                                names_of(subcommand), zsh_specs(flags_of(program, subcommand)));
        names += fmt::format(" {}\\:\"{}\"", subcommand.name, subcommand.summary);
    }
    return fmt::format(
        "#compdef {}\ncase ${{words[CURRENT > 2 ? 2 : 1]}} in\n{}  *)\n    _arguments --help-all "
        "--version{} \\\n      {} ;;\nesac",
        program.name, branches, zsh_specs(program.flags),
        zsh_quoted("::subcommand:((" + names + " ))"));
}

}  // namespace app
