#include "harness/catch.hpp"
#include "harness/onitama_games.hpp"
#include "harness/portuguese.hpp"
#include "harness/pty.hpp"
#include "support/base/strings.hpp"

using harness::onitama_binary;
using harness::othello_binary;
using harness::run;

TEST_CASE("The first page of --help fits a screen, and the rest is one step away") {
    const harness::Portuguese brazil;
    const auto* program = GENERATE(othello_binary, onitama_binary);
    for (const auto& environment : {harness::Environment(), brazil.environment}) {
        const auto page = run({program, "--help"}, "", environment).out;
        CHECK(harness::occurrences(page, "\n") <= 24);
        CHECK_THAT(page, has("--clock") && has("--help-all") && !has("perft"));
    }
    CHECK_THAT(run({program, "--help-all"}).out, has("--seed") && has("perft"));
    CHECK_THAT(run({program, "review", "--help"}).out, has("review FILE") && has("--game N"));
    CHECK_THAT(run({program, "--clokc", "5"}).err, has("Did you mean --clock?"));
    CHECK_THAT(run({program, "--clock"}).err, has("--clock is missing its value"));
}

TEST_CASE("A file's name is taken as it is") {
    const harness::Folder folder;
    for (const std::string name : {"[2024]", "[a,b]", "[]", "[[x]]", "a,b", "\"a b\"", "'a'", "{}",
                                   "a=b", "++", "-5", "---", "games"}) {
        folder.write(name, "f5d6\n");
        const auto* script = R"(cd "$1" && "$0" convert "$2" --to transcript -- "$2")";
        CHECK(run({"sh", "-c", script, othello_binary, folder.path(), name}).out == "f5d6\nf5d6\n");
    }
    CHECK_THAT(run({othello_binary, "--black", "[Ana,Bo]"}).out, has("[Ana,Bo] (Black)"));
    CHECK_THAT(run({othello_binary, "open", "--", "--plain"}).err, has("--plain: No such file"));
}

TEST_CASE("A flag can be written in any of the usual ways") {
    const auto says = [](harness::Arguments arguments, const char* input = "") {
        arguments.insert(arguments.begin(), othello_binary);
        const auto result = run(arguments, input);
        return result.out + result.err + "status " + std::to_string(result.status);
    };
    const auto position = std::string(27, '-') + "OX------XO" + std::string(27, '-') + "X";
    CHECK(says({"--position", position, "perft", "2"}) == "12\nstatus 0");
    CHECK(says({"perft", "--moves=f5", "1"}) == "3\nstatus 0");
    CHECK(says({"perft", "--moves", "", "1"}) == "4\nstatus 0");
    CHECK(says({"--moves=", "perft", "1"}) == "4\nstatus 0");
    CHECK_THAT(says({"--clock", "5", "--clock=3"}), has("5:00") && has("3:00"));
    CHECK(says({"-h"}) == says({"--help"}));

    CHECK_THAT(says({"--fair=maybe"}), has("--fair takes no value") && has("status 2"));
    CHECK_THAT(says({"--cloc", "5"}), has("--cloc was not expected. Did you mean --clock?"));
    CHECK_THAT(says({"--cloc"}), has("--cloc was not expected.") && has("status 2"));
    CHECK_THAT(says({"--seed", "1", "--seed", "2"}), has("--seed is given too often"));
    CHECK_THAT(says({"perft", "1", "2"}), has("2 was not expected."));
    CHECK_THAT(says({"perft", "1", "--fair"}), has("perft does not take --fair"));
}

TEST_CASE("Plain mode's help speaks of no mouse and no arrow keys") {
    const auto* program = GENERATE(othello_binary, onitama_binary);
    CHECK_THAT(run({program}, "help\nstudy\nhelp\nback\nlearn\nhelp\n").out,
               has("press Enter") && has("adds a variation") && !has("click") && !has("mouse") &&
                   !has("arrows"));
    harness::Pty screen({program});
    screen.type("help\r");
    screen.see("arrows and");
}

TEST_CASE("Bash completes subcommands, options and their values") {
    const auto complete = [](const std::string& line) {
        const auto* script =
            R"sh(source <("$0" --completion bash); read -ra COMP_WORDS <<<"othello $1"; COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                                  _othello othello "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[*]}")sh";
        return run({"bash", "-c", script, othello_binary, line}).out;
    };
    CHECK(complete("re") == "resume review\n");
    CHECK(complete("--computer w") == "white\n");
    CHECK(complete("review x --t") == "--threads --to\n");
    CHECK(complete("convert --to s") == "sgf\n");
    CHECK(complete("--plain --threads 2 review --g") == "--game\n");
    CHECK(complete("--black review --cl") == "--clock\n");
    CHECK(complete("open /us") == "/usr\n");
}

TEST_CASE("Plain mode can be asked, and can say only what changed") {
    const auto out =
        run({othello_binary, "--brief"}, "f5\ne4\nboard e5\nrow 4\nscore\nd6\nboard\n").out;
    CHECK(harness::occurrences(out, "a b c d") == 2);
    CHECK_THAT(out, has("e4 is occupied. Black has a disc there.") && has("\ne5 Black.\n") &&
                        has("c4 empty, d4 White, e4 Black") && has("White d6, flipping d5") &&
                        !has("Legal"));
    CHECK_THAT(run({onitama_binary, "--cards", harness::starter_deal},
                   "set brief yes\nfrog c5d4\nsquare d4\nscore\n")
                   .out,
               has("Blue picks up the card Crab (") && has("d4 Blue master.") &&
                   has("Pieces: Red 5, Blue 5.") && !has("4 . . . B"));
    CHECK_THAT(run({othello_binary, "open", "-", "--find", "cat"}, "f5f6e6f4e3\nf5d6c4d3c5\n").out,
               has("Cat") && !has("Cow"));
}

TEST_CASE("Help, errors, subcommands and cards are in Portuguese, and output for programs is not") {
    const harness::Portuguese brazil;
    const auto in_brazil = [&](const harness::Arguments& arguments, const char* input = "") {
        return run(arguments, input, brazil.environment);
    };
    CHECK_THAT(in_brazil({othello_binary, "--help-all"}).out,
               has("jogos") && has("Opções") && !has(" the "));
    CHECK_THAT(in_brazil({othello_binary, "--level", "3"}).err, has("--level exige --computer"));
    CHECK_THAT(in_brazil({othello_binary, "abrir", "-"}, "f5 d6 d6").err,
               has("entrada padrão: jogo 1: lance 3: d6 está ocupada"));
    CHECK(run({othello_binary, "jogos"}).out == "There are no saved games.\n");
    const auto game = in_brazil({onitama_binary, "--cards", "tigre,dragão,sapo,coelho,caranguejo"},
                                "sapo c5d4\ntiger a1a3\n")
                          .out;
    CHECK_THAT(game,
               has("c5d4 com Sapo") && has("1 . r R r r") && has("--moves 'frog:c5d4 tiger:a1a3'"));
    const harness::Arguments analyze{onitama_binary,        "analyze", "--cards",
                                     harness::starter_deal, "--depth", "3"};
    CHECK(in_brazil(analyze).out == run(analyze).out);
    harness::Pty screen(
        {onitama_binary, "--cards", harness::starter_deal, "--moves", "frog:c5d4", "--ascii"},
        brazil.environment);
    CHECK_THAT(screen.see("Vez do Vermelho"),
               has("| V |") && has("(a)") && has("1. sapo:c5d4") && !has("(r)") && !has("(b)"));
}

TEST_CASE("An empty word and a subcommand's flag are named for what they are") {
    CHECK_THAT(run({othello_binary, ""}).err, has("An empty argument") && !has("--black"));
    CHECK_THAT(run({othello_binary, "--to", "pgn"}).err, has("subcommand: review, convert"));
}

TEST_CASE("A look-alike letter, a capital and a spoken clock do what a player expects") {
    const auto out =
        run({othello_binary, "--clock", "1.5/2"}, "set level Auto\nscore\n\u04414\n").out;
    CHECK_THAT(out, !has("is not") && has("Black 1 minute 30 seconds, White 2 minutes.") &&
                        has("Black c4"));
}
