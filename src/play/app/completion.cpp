#include "play/app/command_line.hpp"
#include "support/base/format.hpp"
#include "support/base/strings.hpp"

namespace app {
namespace {

bool takes_file(const Option& flag) { return flag.name == "FILE" || flag.placeholder == "DECK"; }

std::string names_of(const Subcommand& subcommand) {
    return text::join({subcommand.name, subcommand.portuguese_name()}, "|");
}

/// A loop for bash or zsh that sets `sub` to the subcommand among the `words` before the `cursor`,
/// and `i` to its place. Flags and their values may come before it.
std::string finding_subcommand(const Program& program, const char* words, const char* cursor) {
    std::vector<std::string> names;
    std::vector<std::string> with_value;
    Options flags = program.flags;
    for (const Subcommand& subcommand : program.subcommands) {
        names.push_back(names_of(subcommand));
        std::ranges::copy(subcommand.flags, std::back_inserter(flags));
    }
    for (const Option& flag : flags) {
        if (!flag.is_argument() && !flag.is_switch() &&
            std::ranges::count(with_value, flag.spelling()) == 0)
            with_value.push_back(flag.spelling());
    }
    return fmt::format(R"sh(  local i sub=
  for ((i = 1; i < {1}; i++)); do
    case ${{{0}[i]}} in
      {2}) i=$((i + 1)) ;;
      {3}) sub=${{{0}[i]}}; break ;;
    esac
  done
)sh",
                       words, cursor, text::join(with_value, "|"), text::join(names, "|"));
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
  local words files word
{3}  case $sub in
{1}{2}  esac
  [[ $files == 0 || $2 == -* ]] || compopt -o filenames -o default 2>/dev/null
  [[ $files == 1 && $words == --* && $2 != -* ]] && words=
  COMPREPLY=()
  while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -W "$words" -- "$2"; [[ $files == 0 ]] || compgen -f -- "$2")
}}
complete -F _{0} {0})sh",
                       program.name, branches, bash_branch("*", program.flags, first_words),
                       finding_subcommand(program, "COMP_WORDS", "COMP_CWORD"));
}

std::string zsh_completion(const Program& program) {
    std::string branches;
    std::string names;
    for (const Subcommand& subcommand : program.subcommands) {
        branches += fmt::format("  {})\n    words[i]=(); ((CURRENT--))\n    _arguments{} ;;\n",
                                names_of(subcommand), zsh_specs(flags_of(program, subcommand)));
        names += fmt::format(" {}\\:\"{}\"", subcommand.name, subcommand.summary);
    }
    return fmt::format(
        "#compdef {}\n{}case $sub in\n{}  *)\n    _arguments --help-all "
        "--version{} \\\n      {} ;;\nesac",
        program.name, finding_subcommand(program, "words", "CURRENT"), branches,
        zsh_specs(program.flags), zsh_quoted("::subcommand:((" + names + " ))"));
}

}  // namespace app
