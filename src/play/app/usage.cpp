#include "play/app/command_line.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace app {
namespace {

using text::tr;

std::string help_row(const std::string& usage, const std::string& summary, int width = 26) {
    const auto indent = "\n" + text::padded("", width + 2);
    return "  " + (text::width(usage) < width ? text::padded(usage, width) : usage + indent) +
           text::join(text::wrap(summary, 78 - width), indent);
}

std::string usage_of(const Option& flag) {
    if (!flag.is_argument())
        return text::join({flag.spelling(), text::shown_keyword(flag.placeholder)}, " ");
    const auto name = text::shown_keyword(flag.name) + (flag.most > 1 ? "..." : "");
    return flag.required ? name : "[" + name + "]";
}

std::string flag_rows(const Options& flags, bool all) {
    std::vector<std::string> rows{tr("Options:")};
    for (const Option& flag : flags) {
        if (all || flag.basic) rows.push_back(help_row(usage_of(flag), flag.help));
    }
    return text::join(rows, "\n");
}

}  // namespace

Options flags_of(const Program& program, const Subcommand& subcommand) {
    auto flags = subcommand.flags;
    std::ranges::copy_if(program.flags, std::back_inserter(flags), [&](const Option& flag) {
        return std::ranges::count(subcommand.takes, flag.name) > 0;
    });
    return flags;
}

std::string help(const Program& program, bool all) {
    std::vector<std::string> examples;
    examples.reserve(program.examples.size());
    for (const auto& [arguments, summary] : program.examples)
        examples.push_back(help_row(program.name + " " + arguments, summary, 38));
    const auto top = program.introduction + "\n\n" + text::join(examples, "\n") + "\n\n" +
                     flag_rows(program.flags, all);
    if (!all)
        return top + "\n\n" +
               tr("For records, analysis and the other options: {} --help-all", program.name);
    std::vector<std::string> rows{
        help_row("--completion bash|zsh", tr("Print a script that completes all this in a shell")),
        help_row("--version", tr("Print the version")),
        "\n" + tr("Subcommands, each with its own --help:")};
    for (const Subcommand& subcommand : program.subcommands)
        rows.push_back(help_row(text::shown_keyword(subcommand.name), subcommand.summary));
    return top + "\n" + text::join(rows, "\n");
}

std::string help(const Program& program, const Subcommand& subcommand) {
    std::string usage = program.name + " " + text::shown_keyword(subcommand.name);
    for (const Option& flag : subcommand.flags)
        usage += flag.is_argument() || flag.required ? " " + usage_of(flag) : "";
    return text::join({subcommand.summary + ".", tr("Usage: {} [OPTIONS]", usage),
                       flag_rows(flags_of(program, subcommand), true)},
                      "\n\n");
}

}  // namespace app
