#include "harness/catch.hpp"
#include "harness/oracle.hpp"
#include "harness/pty.hpp"
#include "support/base/strings.hpp"

using harness::othello_binary;
using harness::Pty;
using harness::run;

TEST_CASE("The computer answers, undo returns to the human, and resume remembers it", "[threads]") {
    const harness::Folder folder;
    const harness::Environment home{"XDG_STATE_HOME=" + folder.path().string()};
    Pty game({othello_binary, "--computer", "white", "--level", "3"}, home);
    game.see("White is the computer, level 3");
    game.type("f5\r");
    game.see("Last move: White");
    game.type("undo\r");
    game.wait_until([&] { return harness::occurrences(game.screen(), "Last move") == 0; });
    game.type("\003");
    game.finish();
    CHECK_THAT(run({othello_binary, "resume"}, "d3\n", home).out,
               has("level 3") && has("Last move: White"));
}

TEST_CASE("Commands stay live while the computer thinks", "[threads]") {
    Pty game({othello_binary, "--computer", "white", "--level", "10"});
    game.see("to move");
    game.type("f5\rd6\r");
    game.see("Wait for the computer");
    game.type("quit\r");
    CHECK(game.finish() == 0);
}

TEST_CASE("The computer's move stays visible when the human must pass") {
    // White's best move, a8, leaves Black none; then c1 is White's only move.
    const auto out = run({othello_binary, "--computer", "white", "--position",
                          "OX------" + std::string(48, '-') + "-XO----- O"})
                         .out;
    CHECK_THAT(out,
               has("Black has no legal move and passes.") && has("Before Black passed: White"));
}

TEST_CASE("A hint names the best move and its worth") {
    CHECK_THAT(run({othello_binary, "--moves", "d3c3b3d2e1d6d7e3"}, "hint\n").out, has("Hint: f4"));
    const auto late = std::string(harness::drawn_game).substr(0, 118);
    CHECK_THAT(run({othello_binary, "--moves", late}, "hint\n").out,
               has("h2. With best play it is a draw."));
}

TEST_CASE("A review is offered, stepped through, left, and played on from", "[threads]") {
    Pty game({othello_binary, "--moves", harness::wipe_out});
    game.see("Type review");
    game.type("review\r");
    game.see("Decided by move");
    game.type("go 8\r");
    CHECK_THAT(game.see("For White to work on"),
               has("White had a chance at move 8") &&
                   has("Move 8: White's e3 turned a likely win into a loss."));
    game.type("back\r");
    game.see("Game over");
    game.type("review\r");
    game.see("Decided by move");
    game.type("go 1\rf5\rplay\r");
    CHECK_THAT(game.see("new game"), has("Last move: Black f5") && !has("Discs lost"));
}

TEST_CASE("Plain mode prints a review once, when its key moves have been checked") {
    const auto out = run({othello_binary, "--moves", harness::wipe_out}, "review\n").out;
    CHECK(harness::occurrences(out, "Review. ") == 1);
    CHECK_THAT(out, has("Review. Decided by move"));
}

TEST_CASE("The review as text has a line for each move") {
    const auto out = run({othello_binary, "review", "-"}, harness::wipe_out).out;
    CHECK(harness::occurrences(out, " best ") == 9);
    CHECK_THAT(out, has(" 9. Black  f4") && has("Costliest for White: 8. e3"));
}

TEST_CASE("In a match each balanced opening is played from both sides") {
    const auto opening_after = [](const char* input) {
        const auto out =
            run({othello_binary, "--opening", "balanced", "--match", "4", "--seed", "1"}, input)
                .out;
        return std::string(text::split(out).back());
    };
    CHECK(opening_after("").size() == 16);
    CHECK(opening_after("resign\nnew\n") == opening_after(""));
    CHECK(opening_after("resign\nnew\nresign\nnew\n") != opening_after(""));
}

TEST_CASE("Solve reports a malformed position and goes on") {
    const auto cells = "OX" + std::string(62, '-');
    const auto result = run({othello_binary, "solve", "-"},
                            "% comment\nXO- X\n" + cells + " O; x\r\n" + cells + " X\n");
    CHECK(result.status == 1);
    CHECK(result.out == "c1 +64\npass -64\n");
    CHECK_THAT(result.err, has("line 2: a position is 64 cells"));
}

TEST_CASE("GTP follows the protocol, with passes written or implied") {
    std::string opening = "boardsize 8\r\n";
    for (int i = 0; i < 8; ++i)
        opening += (i % 2 == 0 ? "play B " : "play white ") +
                   std::string(harness::early_pass + 2L * i, 2) + "\n";
    const auto answer = [&](const std::string& lines) {
        return run({othello_binary, "gtp"}, opening + lines)
            .out.substr(9 * std::string("= \n\n").size());
    };
    CHECK(answer("# note\n\n7 protocol_version # again\nquit\nname\n") == "=7 2\n\n= \n\n");
    CHECK(answer("play w E3\nundo\nplay b PASS\nplay w e3\n") == "= \n\n= \n\n= \n\n= \n\n");
    CHECK(answer("genmove b\nplay w pass\nplay w a1\n") ==
          "= pass\n\n? illegal move\n\n? illegal move\n\n");
    CHECK(answer("3 dance\nboardsize 9\nfinal_score\nclear_board\nundo\n") ==
          "?3 unknown command\n\n? unacceptable size\n\n? cannot score\n\n= \n\n? cannot undo\n\n");
    CHECK(harness::occurrences(answer("play\nplay x a1\nplay b z9\nkomi x\n"), "? syntax error") ==
          4);
    std::string whole_game = "clear_board\n";
    for (int i = 0; i < 60; ++i) whole_game += "genmove b\ngenmove w\n";
    const auto answers = answer(whole_game + "final_score\n");
    CHECK(harness::occurrences(answers, "= ") == 122);
    CHECK_THAT(answers, has("= B+") || has("= W+") || has("= 0"));
}
