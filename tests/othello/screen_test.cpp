#include "harness/catch.hpp"
#include "harness/oracle.hpp"
#include "harness/table.hpp"

using harness::OthelloTable;
using terminal::Key;

TEST_CASE("The game opens on the board, with the legal squares named") {
    OthelloTable table;
    const auto screen = table.terminal.text();
    CHECK_THAT(screen, has("a   b   c   d   e   f   g   h"));
    CHECK_THAT(screen, has("4  .   .   c4  OO  XX  .   .   ."));
    CHECK_THAT(screen, has("5  .   .   .   XX  OO  f5  .   ."));
    CHECK_THAT(screen, has(">  X  Black"));
    CHECK_THAT(screen, has("Black to move >"));
}

TEST_CASE("Flips are previewed before Enter and marked after it") {
    OthelloTable table;
    CHECK_THAT(table.terminal.type("f5"), has("XX *OO*>f5<"));
    CHECK(table.moves().empty());
    CHECK_THAT(table.terminal.type("\n"), has("XX (XX)[XX]") && has("White to move"));
}

TEST_CASE("Arrows with Enter play, and so does a click") {
    OthelloTable table;
    CHECK_THAT(table.terminal.press(Key::Up), has(">d3<"));
    table.terminal.press(Key::Enter, 2);
    table.terminal.click("c5");
    table.terminal.click(terminal::Point{70, 20});
    CHECK(table.moves() == "d3 c5");
}

TEST_CASE("The notice of a pass stays until the next move") {
    OthelloTable table;
    const auto notice = has("Black has no legal move and passes.");
    CHECK_THAT(table.terminal.type(harness::early_pass + std::string("\n")), notice);
    CHECK_THAT(table.terminal.resize({50, 14}), notice);
    CHECK_THAT(table.terminal.resize({120, 40}), notice);
    CHECK_THAT(table.terminal.type("h8\n"), notice && has("h8 flips no disc."));
    CHECK_THAT(table.terminal.press(Key::Escape), notice);
    CHECK_THAT(table.terminal.type("e3\n"), !notice);
}

TEST_CASE("Help fits the screen, and scrolls on a small one") {
    OthelloTable table;
    CHECK_THAT(table.terminal.type("?\n"),
               has("Place a disc") && has("quit (q)") && !has("scroll"));
    CHECK_THAT(table.terminal.resize({48, 14}), !has("quit (q)"));
    CHECK_THAT(table.terminal.press(Key::End), has("quit (q)"));
    CHECK_THAT(table.terminal.type("\n"), has("Black to move"));
}

TEST_CASE("Every size shows the game or says that it is too small") {
    OthelloTable table({"set black " + std::string(32, 'W'), "set white 李小龍"});
    table.terminal.restyle({});
    for (const int width : {1, 2, 20, 47, 48, 79, 80, 104, 480}) {
        for (const int height : {1, 2, 13, 14, 23, 24, 33, 154}) {
            const auto screen = table.terminal.resize({width, height});
            CHECK(harness::occurrences(screen, "OTHELLO") == (width >= 48 && height >= 14));
        }
    }
    CHECK_THAT(table.terminal.resize({30, 10}), has("too small"));
}

TEST_CASE("A long paste is refused whole and costs one redraw") {
    OthelloTable table;
    CHECK_THAT(table.terminal.type("f5" + std::string(100'000, ' ') + "\n"), has("too long"));
    CHECK(table.terminal.frames() == 2);
    CHECK(table.moves().empty());
}

TEST_CASE("Ctrl-D leaves only from an empty prompt, and Esc destroys nothing") {
    OthelloTable table;
    table.terminal.type("f");
    table.terminal.press(Key::Escape);
    CHECK_THAT(table.terminal.press(Key::EndOfInput), has("> f"));
    table.terminal.press(Key::Backspace);
    table.terminal.press(Key::EndOfInput);
    CHECK(table.shell.done());
}

TEST_CASE("A message that is cut at an empty line says so") {
    harness::OthelloTable table;
    table.shell.say("one\ntwo\nthree\n\nfive");
    CHECK_THAT(table.terminal.text(), has("three\n  ..\n") && !has("five"));
}
