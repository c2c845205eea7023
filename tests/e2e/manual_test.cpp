#include <set>

#include "harness/catch.hpp"
#include "harness/onitama_games.hpp"
#include "harness/pty.hpp"
#include "support/base/strings.hpp"

using harness::run;

namespace {

using Words = std::set<std::string>;

/// Runs of small letters and hyphens, so that neither punctuation nor troff's markup is in the way.
Words words_of(std::string_view marked_up) {
    auto plain = text::replaced(marked_up, "\\f", " ");
    std::erase(plain, '\\');
    const auto is_other = [](char letter) {
        return letter != '-' && (letter < 'a' || letter > 'z');
    };
    std::ranges::replace_if(plain, is_other, ' ');
    Words words;
    for (const auto word : text::split(plain)) words.emplace(word);
    return words;
}

Words flags_in(const std::string& text) {
    Words flags = words_of(text);
    std::erase_if(flags, [](const std::string& word) { return !word.starts_with("--"); });
    return flags;
}

/// The first word of each line that is indented by two, from `start` on.
Words listed_in(std::string_view help, std::string_view start) {
    Words names;
    for (help.remove_prefix(help.find(start)); !help.empty();) {
        const auto line = text::take_line(help);
        if (line.starts_with("  ") && line[2] != ' ') names.emplace(text::split(line).front());
    }
    return names;
}

Words section_of(const std::string& page, const std::string& title) {
    const auto start = page.find(".SH " + title);
    return words_of(page.substr(start, page.find(".SH", start + 1) - start));
}

}  // namespace

TEST_CASE("A manual page has the options, subcommands and commands that the program lists") {
    const std::filesystem::path program =
        GENERATE(harness::othello_binary, harness::onitama_binary);
    const auto page = harness::read_file(SOURCE_DIR "/docs/man/" + program.stem().string() + ".6");
    const auto all = run({program, "--help-all"}).out;

    std::string help = all + run({program, "--help"}).out;
    for (const auto& subcommand : listed_in(all, "Subcommands")) {
        CHECK_THAT(page, has(".TP\n.B " + subcommand + "\n") ||
                             has(".TP\n.BI " + subcommand + " ") ||
                             has(".TP\n.BR " + subcommand + " "));
        help += run({program, subcommand, "--help"}).out;
    }
    CHECK(flags_in(page) == flags_in(help));

    const Words documented = section_of(page, "COMMANDS");
    for (const auto& command : listed_in(run({program}, "help all\n").out, "  undo")) {
        INFO(command);
        CHECK(documented.contains(command));
    }
}
