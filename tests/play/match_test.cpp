#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/othello_table.hpp"

using support::OthelloTable;

namespace {

play::Contest match_of(int games) {
    return {
        .game = std::make_unique<othello::ui::Game>(), .names = {"Ana", "Bo"}, .earlier = {games}};
}

}  // namespace

TEST_CASE("The score follows the names as the colours swap") {
    OthelloTable table(match_of(0));
    table.say(support::wipe_out);
    CHECK_THAT(table.terminal.type("new\n"),
               has("Game 2: Ana 1, Bo 0") && has("Bo (Black) to move"));
    table.say(support::drawn_game);
    CHECK_THAT(table.terminal.text(), has("Game 2: Ana 1, Bo 0, 1 draw"));
    CHECK_THAT(table.terminal.type("undo\n"), has("Game 2: Ana 1, Bo 0\n"));
}

TEST_CASE("Players without names are told apart") {
    OthelloTable table;
    table.say(support::wipe_out);
    CHECK_THAT(table.terminal.type("new\n"), has("Player 1 (White) 1, Player 2 (Black) 0"));
}

TEST_CASE("A match ends with its winner, and discs break a tie") {
    OthelloTable table(match_of(2));
    table.say(support::wipe_out);
    CHECK_THAT(table.terminal.text(), has("The match goes on") && !has("Match over"));
    table.say("new");
    SECTION("on games") {
        CHECK_THAT(table.terminal.type("resign\ny\n"), has("Ana wins the match 2-0."));
        CHECK_THAT(table.terminal.type("new\n"), has("Game 1 of 2: Bo 0, Ana 0"));
    }
    SECTION("on discs") {
        CHECK_THAT(table.terminal.type("f5\nresign\ny\n"),
                   has("Ana wins the match on discs, 14-4"));
    }
    SECTION("drawn") {
        table.say(support::wipe_out);
        CHECK_THAT(table.terminal.text(), has("Match over: drawn 1-1."));
    }
}

TEST_CASE("A game of a match that is left unfinished is played again") {
    OthelloTable table(match_of(2));
    CHECK_THAT(table.terminal.type("f5\nnew\ny\n"),
               has("Game 1 of 2") && has("Ana (Black) to move"));
    table.say("d3");
    CHECK(table.archive.resumable().games.size() == 1);
}

TEST_CASE("A match keeps a game that was resigned before any move") {
    OthelloTable table(match_of(2));
    table.terminal.type("resign\ny\n");
    CHECK(table.archive.resumable().games.at(0).contest.match().wins.second == 1);
}

TEST_CASE("A match can be resumed between its games") {
    OthelloTable table(match_of(3));
    table.say(support::wipe_out);
    table.say("new");
    CHECK(table.archive.resumable().games.at(0).contest.match().wins.first == 1);
    table.say("f5");
    const auto games = table.archive.resumable().games;
    REQUIRE(games.size() == 1);
    CHECK(games[0].contest.earlier.wins.second == 1);
    CHECK(table.archive.all().games.size() == 2);
}
