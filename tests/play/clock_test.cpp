#include "harness/catch.hpp"
#include "harness/oracle.hpp"
#include "harness/table.hpp"

using namespace std::chrono_literals;
using game::TimeControl;
using harness::OthelloTable;
using Times = game::PerSide<game::Duration>;

TEST_CASE("Time controls are read, and faces round up") {
    CHECK(two_player::parse_time_control("5+3") == TimeControl{5min, 3s});
    CHECK(two_player::parse_time_control("0.5") == TimeControl{30s, 0s});
    CHECK(two_player::parse_time_control("1,5 + 0.5") == TimeControl{90s, 500ms});
    CHECK(two_player::parse_time_control("30 s") == TimeControl{30s, 0s});
    for (const auto* bad : {"", "0", "-1", "5+", "+3", "5+-1", "nan", "inf", "1e9", "5x", "1+2+3"})
        CHECK(!two_player::parse_time_control(bad));
    CHECK(two_player::clock_face(1ms) == "0:01");
    CHECK(two_player::clock_face(299001ms) == "5:00");
    CHECK(two_player::clock_face(3723s) == "1:02:03");
}

TEST_CASE("Clocks start with the first move, and undo restores them") {
    OthelloTable table({"set clock 5+3/1"});
    table.terminal.pass_time(1h);
    table.say("f5");
    CHECK(table.game().clock->left == Times{303s, 60s});
    table.terminal.pass_time(7s);
    table.say("d6");
    table.terminal.pass_time(20s);
    CHECK(table.game().clock->left == Times{283s, 53s});
    table.say("undo");
    CHECK(table.game().clock->left == Times{303s, 60s});
    table.say("redo");
    CHECK(table.game().clock->left == Times{303s, 53s});
}

TEST_CASE("An automatic pass takes no time and earns no increment") {
    OthelloTable table({"set clock 1+1/1", harness::early_pass});
    table.terminal.pass_time(5s);
    CHECK(table.game().clock->left == Times{64s, 55s});
}

TEST_CASE("A clock ticks, warns and loses the game with no key pressed") {
    OthelloTable table({"set clock 5/1"});
    CHECK(!table.terminal.patience());
    table.terminal.type("f5\n");
    CHECK_THAT(table.terminal.pass_time(1250ms), has("5:00") && has("0:59") && !has("seconds"));
    CHECK(table.terminal.patience() == 750ms);
    CHECK_THAT(table.terminal.pass_time(49s), has("! 0:10") && has("White has under ten seconds"));
    table.terminal.type("resign\n");
    CHECK_THAT(table.terminal.pass_time(10s),
               has("Game over: Black 4, White 1. Black wins on time.") && !has("y/n"));
    CHECK(table.saved().outcome()->reason == game::Outcome::Reason::Time);
    CHECK_THAT(table.terminal.type("undo\n"), has("White to move") && has("1:00"));
}

TEST_CASE("A pause stops the clocks and hides the board") {
    OthelloTable table({"set clock 5/1"});
    CHECK_THAT(table.terminal.type("f5\npause\n"), has("Paused") && !has("XX"));
    table.terminal.pass_time(1h);
    CHECK_THAT(table.terminal.resize({80, 24}), has("Paused"));
    SECTION("Enter ends it") { CHECK_THAT(table.terminal.type("\n"), has("XX") && has("1:00")); }
    SECTION("a click on a legal square only ends it") {
        CHECK_THAT(table.terminal.click({17, 12}), has("White to move"));
    }
    SECTION("resume only ends it") {
        CHECK_THAT(table.terminal.type("resume\n"), has("White to move") && !has("game"));
    }
    SECTION("a move is played") { CHECK_THAT(table.terminal.type("d6\n"), has("White d6")); }
}

TEST_CASE("Time odds stay with the player") {
    CHECK(OthelloTable({"set clock 5/1", "new"}).game().clock->left == Times{1min, 5min});
}

TEST_CASE("The computer does not lose on time", "[threads]") {
    OthelloTable table({"set clock 60/0.1", "set level 10", "set computer white"});
    while (!table.game().outcome()) {
        if (!table.game().computer_to_move()) {
            table.say(to_string(othello::Othello::moves(table.game().state()).back()));
            continue;
        }
        // The engine takes all the time that it is allowed.
        const int searches = table.searcher->searches;
        const auto ply = table.game().ply();
        table.terminal.text();
        table.searcher->searches.wait(searches);
        table.terminal.pass_time(table.searcher->limits.time.value() + 5ms);
        while (table.game().ply() == ply && !table.game().outcome()) table.terminal.text();
    }
    CHECK(table.game().outcome()->reason == game::Outcome::Reason::Rules);
    CHECK(table.game().clock->left.second < 3s);
}

TEST_CASE("The computer keeps nobody waiting over three seconds, and its flag can fall",
          "[threads]") {
    OthelloTable table({"set clock 60", "set level 10", "set computer white", "f5"});
    table.searcher->stalls = true;
    table.terminal.text();
    table.searcher->searches.wait(0);
    CHECK(table.searcher->limits.time.value() <= 3s);
    CHECK_THAT(table.terminal.pass_time(1h), has("Black wins on time."));
}

TEST_CASE("A clock runs whenever the players can see the position") {
    OthelloTable table({"set clock 1", "f5"});
    CHECK_THAT(table.terminal.type("board\n"), has("x x x"));
    table.terminal.pass_time(20s);
    table.terminal.type("\nhelp\n");
    table.terminal.pass_time(1h);
    CHECK(table.game().clock->left.second == 40s);
    table.terminal.type("\nboard\n");
    CHECK_THAT(table.terminal.pass_time(40s), has("Black wins on time."));
}

TEST_CASE("A timed game waits for Enter with the same clocks, however it comes back") {
    OthelloTable table({"set clock 1", "f5"});
    table.terminal.text();
    table.terminal.pass_time(20s);
    table.shell.suspend();
    CHECK(table.saved().clock->left.second == 40s);
    if (GENERATE(false, true)) table.terminal.type("new\ny\nresume\n");
    CHECK_THAT(table.terminal.pass_time(1h), has("Paused") && has("White 0:40"));
    CHECK_THAT(table.terminal.type("\n"), has("White to move") && has("0:40"));
}
