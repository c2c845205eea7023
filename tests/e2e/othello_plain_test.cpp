#include "harness/catch.hpp"
#include "harness/oracle.hpp"
#include "harness/program.hpp"

using harness::occurrences;
using harness::othello_binary;
using harness::run;

TEST_CASE("Plain mode prints the board once for each change") {
    const auto result = run({othello_binary},
                            "\xEF\xBB\xBF"
                            "F5\r\nd4\n\nmoves\nd6 c3\nundo");
    CHECK(result.status == 0);
    CHECK(result.out.starts_with("  a b c d e f g h\n1 . . . . . . . .\n"));
    CHECK(occurrences(result.out, "  a b c d e f g h\n") == 4);
    CHECK_THAT(result.out, has("d4 is occupied. White has a disc there.\nWhite to move\n"));
    CHECK(result.out.ends_with("Black 3, White 3.\nf5d6\n"));
}

TEST_CASE("A pipe is asked nothing, and is read past the end of a game") {
    const auto result =
        run({othello_binary, "--moves", harness::drawn_game}, "new\nf5\nresign\nundo\nd6\n");
    CHECK_THAT(result.out, has("Game over: Black 32, White 32. Draw.\n"));
    CHECK(occurrences(result.out, "Game over:") == 2);
    CHECK(result.out.ends_with("f5d6\n"));
}

TEST_CASE("Another start is written in front of the transcript") {
    const auto start = "X" + std::string(26, '-') + "OX------XO" + std::string(26, '-') + "X X";
    CHECK(run({othello_binary, "--handicap", "2"}, "f5\n").out.ends_with(start + " f5\n"));
    CHECK(run({othello_binary, "--position", start}, "f5\n").out.ends_with(start + " f5\n"));
}

TEST_CASE("An endless line takes no more memory than a short one") {
    const auto with_line = [](const std::string& bytes) {
        return run({"sh", "-c", "(head -c " + bytes + " /dev/zero; echo; echo f5) | \"$0\"",
                    othello_binary},
                   "", {"ASAN_OPTIONS=quarantine_size_mb=0"});  // Or freed memory would count.
    };
    const auto endless = with_line("50000000");
    CHECK_THAT(endless.out, has("too long") && has("White to move"));
    CHECK(endless.peak_kib < with_line("5").peak_kib + 4096);
}

TEST_CASE("Bad usage is status 2 and bad data is status 1") {
    const auto fails = [](const char* option, const std::string& value, int status,
                          const char* cause) {
        const auto result = run({othello_binary, option, value});
        CHECK(result.status == status);
        CHECK(result.out.empty());
        CHECK_THAT(result.err, has(cause) && !has("\033"));
    };
    fails("--handicap", "5", 2, "1 to 4");
    fails("--marks", "\033[2J", 2, "--marks");
    fails("--black", std::string(33, 'a'), 2, "32 characters");
    fails("--seed", "-1", 2, "whole number");
    fails("perft", "x", 2, "whole number");
    fails("--moves", "f5f5", 1, "f5 is occupied");
    fails("--position", "XO", 1, "64 cells");
}

TEST_CASE("perft prints the count alone") {
    CHECK(run({othello_binary, "perft", "6"}).out == "8200\n");
    CHECK(run({othello_binary, "perft", "1", "--moves", harness::early_pass}).out == "1\n");
}

TEST_CASE("Output that cannot be written is an error") {
    CHECK(run({"sh", "-c", "\"$0\" >/dev/full", othello_binary}).status == 1);
}
