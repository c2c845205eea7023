#include "play/table/clock.hpp"

#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/othello_table.hpp"

using namespace std::chrono_literals;
using play::Duration;
using play::TimeControl;
using support::OthelloTable;
using Times = play::PerSide<Duration>;

namespace {

play::Contest timed(TimeControl black, TimeControl white = {1min, 0s}) {
    play::Contest contest{std::make_unique<othello::ui::Game>()};
    contest.clock = play::Clock::set({black, white}, *contest.game);
    return contest;
}

}  // namespace

TEST_CASE("Time controls are read, and faces round up") {
    CHECK(play::parse_time_control("5+3") == TimeControl{5min, 3s});
    CHECK(play::parse_time_control("0.5") == TimeControl{30s, 0s});
    CHECK(play::parse_time_control("1,5 + 0.5") == TimeControl{90s, 500ms});
    for (const auto* bad : {"", "0", "-1", "5+", "+3", "5+-1", "nan", "inf", "1e9", "5m", "1+2+3"})
        CHECK(!play::parse_time_control(bad));
    CHECK(play::clock_face(1ms) == "0:01");
    CHECK(play::clock_face(299001ms) == "5:00");
    CHECK(play::clock_face(3723s) == "1:02:03");
}

TEST_CASE("Clocks start with the first move, and undo restores them") {
    auto contest = timed({5min, 3s});
    contest.spend(1h);
    contest.play("f5");
    CHECK(contest.clock->left == Times{303s, 60s});
    contest.spend(7s);
    contest.play("d6");
    contest.spend(20s);
    CHECK(contest.clock->left == Times{283s, 53s});
    contest.undo();
    CHECK(contest.clock->left == Times{303s, 60s});
    contest.redo();
    CHECK(contest.clock->left == Times{303s, 53s});
}

TEST_CASE("An automatic pass takes no time and earns no increment") {
    auto contest = timed({1min, 1s});
    contest.play(support::early_pass);
    contest.spend(5s);
    CHECK(contest.clock->left == Times{64s, 55s});
}

TEST_CASE("A clock ticks, warns and loses the game with no key pressed") {
    OthelloTable table(timed({5min, 0s}));
    CHECK(!table.session.patience());
    table.terminal.type("f5\n");
    CHECK_THAT(table.terminal.pass_time(1250ms), has("5:00") && has("0:59") && !has("seconds"));
    CHECK(table.session.patience() == 750ms);
    CHECK_THAT(table.terminal.pass_time(49s), has("! 0:10") && has("White has under ten seconds"));
    table.terminal.type("resign\n");
    CHECK_THAT(table.terminal.pass_time(10s),
               has("Game over: Black 4, White 1. Black wins on time.") && !has("y/n"));
    CHECK(table.archive.all().games.at(0).contest.outcome()->reason == play::Outcome::Reason::Time);
    CHECK_THAT(table.terminal.type("undo\n"), has("White to move") && has("1:00"));
}

TEST_CASE("A pause stops the clocks and hides the board until a key") {
    OthelloTable table(timed({5min, 0s}));
    CHECK_THAT(table.terminal.type("f5\npause\n"), has("Paused") && !has("XX"));
    table.terminal.pass_time(1h);
    CHECK_THAT(table.terminal.resize({90, 30}), has("Paused"));
    CHECK_THAT(table.terminal.type("x"), has("XX") && has("1:00") && !has("> x"));
}

TEST_CASE("Time odds stay with the player") {
    play::Random random;
    CHECK(timed({5min, 0s}).next(random).clock->left == Times{1min, 5min});
}
