#include "harness/catch.hpp"
#include "harness/oracle.hpp"
#include "harness/pty.hpp"
#include "support/base/strings.hpp"

using harness::othello_binary;
using harness::run;

namespace {

std::string late_game() { return std::string(harness::drawn_game).substr(0, 100); }

std::string set_game(const std::string& moves) {
    return "set game " + run({othello_binary, "convert", "-", "--to", "ggf"}, moves).out;
}

}  // namespace

TEST_CASE("Analyze prints every move, best first, and an exact line plays out to its value") {
    const auto out = run({othello_binary, "analyze", "--moves", late_game(), "--time", "100"}).out;
    const auto lines = text::split(out, "\n");
    REQUIRE(lines.size() > 1);
    for (const auto line : lines) {
        const auto words = text::split(line);
        const auto moves =
            late_game() + std::string(words[0]) + std::string(line.substr(3 + words[1].size()));
        const auto record = run({othello_binary, "convert", "-", "--to", "ggf"}, moves).out;
        CHECK_THAT(record, has("RE[" + std::string(words[1]) + ".000]"));
    }
    const auto estimates = run({othello_binary, "analyze", "--depth", "4", "--lines", "2"}).out;
    CHECK(harness::occurrences(estimates, " ~") == 2);
    CHECK(run({othello_binary, "analyze", "--position", "OX" + std::string(62, '-') + " X"}).out ==
          "-- -64 c1\n");
    CHECK(run({othello_binary, "analyze", "--time", "soon"}).status == 2);
}

TEST_CASE("NBoard moves, hints, passes and analyses") {
    const auto answer = [](const std::string& lines) {
        // The last job gets little time once the input ends, so that is one that needs none.
        return run({othello_binary, "nboard"}, "nboard 2\nset depth 4\n" + lines + "learn\n").out;
    };
    CHECK_THAT(answer("dance\n" + set_game(std::string(harness::wipe_out).substr(0, 14)) +
                      "move E3/1,50/1.0E-4\nping 1\ngo\n"),
               has("pong 1\n") && has("=== F4/64.00/"));
    CHECK_THAT(answer(set_game(harness::early_pass) + "go\nhint 2\nmove PA\n"),
               has("=== PA\n") && has("search PA-") && has("learned\n") && !has("not"));
    CHECK_THAT(answer(set_game(late_game()) + "hint 2\n"), has(" 0 100%\n") && has("nodestats "));
    CHECK_THAT(answer(set_game(harness::wipe_out) + "analyze\n"),
               has("analysis 9 64.00\n") && has("analysis 0 "));
    CHECK_THAT(answer("move A1\nset game (;GM[Othello]B[a1];)\n"),
               has("status The move was not made") && has("status The game was not set"));
}

TEST_CASE("NBoard's learn is answered whatever follows it") {
    CHECK_THAT(run({othello_binary, "nboard"}, "set depth 60\nhint 1\nlearn\nping 1\n").out,
               has("learned\npong 1\n"));
}

TEST_CASE("An NBoard ping ends a search, and nothing of that follows the pong", "[threads]") {
    harness::Pty engine({othello_binary, "nboard"});
    engine.type("nboard 2\nset depth 60\nhint 4\n");
    engine.see("nodestats");
    engine.type("ping 7\n");
    engine.wait_until([&] { return harness::occurrences(engine.output(), "pong 7\r\n") > 0; });
    engine.type("learn\n");
    engine.wait_until([&] { return harness::occurrences(engine.output(), "learned\r\n") > 0; });
    CHECK(engine.output().ends_with("pong 7\r\nlearn\r\nlearned\r\n"));
}

TEST_CASE("On a clock, the protocols answer with no limit to the depth", "[threads]") {
    CHECK_THAT(run({othello_binary, "nboard", "--threads", "2"},
                   "set game (;GM[Othello]TI[1]B[f5//0.2];)\ngo\n")
                   .out,
               has("=== "));
    const auto out = run({othello_binary, "gtp", "--level", "10", "--threads", "2"},
                         "time_settings 0 1 10\ngenmove b\ntime_left w 1 20\ngenmove "
                         "w\nfischer_settings 0.5 0.05\ngenmove b\n")
                         .out;
    CHECK(harness::occurrences(out, "= ") == 6);
}

TEST_CASE("With the same seed, a hint does not change the computer's reply") {
    const auto game_after = [](const std::string& hint) {
        const auto out = run({othello_binary, "--computer", "white", "--level", "8", "--seed", "3",
                              "--moves", "f5d6c3d3c4f4"},
                             hint + "f6\n")
                             .out;
        return std::string(text::split(out).back());
    };
    CHECK(game_after("hint\n") == game_after(""));
}

TEST_CASE("After a game that it refuses, NBoard's engine gives no move until the next game") {
    const auto out =
        harness::run({harness::othello_binary, "nboard"},
                     "set depth 2\nset game (;GM[Othello]B[a1];)\nping 1\ngo\nhint 1\n")
            .out;
    CHECK_THAT(out, !has("===") && !has("search"));
    CHECK(text::split(out, "\n").back().starts_with("status The game was not set"));
    CHECK_THAT(harness::run({harness::othello_binary, "nboard"},
                            "set depth 2\nmove a1\nset game (;GM[Othello]B[f5];)\ngo\n")
                   .out,
               has("=== "));
}

TEST_CASE("NBoard's ping drops the searches that wait, as well as the one in hand") {
    const auto out = harness::run({harness::othello_binary, "nboard"},
                                  "set depth 60\nhint 1\nhint 1\ngo\nping 7\nquit\n")
                         .out;
    CHECK(harness::occurrences(out, "status Thinking") <= 1);
    CHECK(out.ends_with("pong 7\n"));
}
