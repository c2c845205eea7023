#include "harness/catch.hpp"
#include "harness/onitama_games.hpp"
#include "harness/table.hpp"

using namespace onitama;
using harness::OnitamaTable;
using terminal::Key;

namespace {

constexpr const char* two_fit = "horse,elephant,ox,boar,crab";

std::string dealt(const char* cards) { return std::string("set cards ") + cards; }

terminal::Point centre_of(const char* square) {
    const Position position = parse_position(square).value();
    return {7 + 7 * position.column, 3 + 3 * position.row};
}

}  // namespace

TEST_CASE("Every spelling of an Onitama move means the same move") {
    for (const auto* line : {"seasnake a5a4", "Sea Snake a5 a4", "sea:A5A4", "s a5-a4", "a5a4"}) {
        OnitamaTable table({dealt("tiger,dragon,sea snake,rabbit,crab")});
        CHECK(table.say(line).empty());
        CHECK(table.status().notice == "Last move: Blue a5a4 with Sea Snake.");
    }
    CHECK(OnitamaTable({dealt(harness::starter_deal)}).say("r b5a4").empty());
}

TEST_CASE("A refused Onitama move says why") {
    OnitamaTable table({dealt(harness::starter_deal)});
    CHECK(table.say("a1a2") == "The piece on a1 is not yours.");
    CHECK(table.say("c3c4") == "There is no piece on c3.");
    CHECK(table.say("tiger a5a3") == "Tiger is not in your hand.");
    CHECK(table.say("frog a5a4") == "Frog does not move from a5 to a4.");
    CHECK(table.say("a5a5") == "Neither of your cards moves from a5 to a5.");
    CHECK(table.say("a5c5") == "Your own piece is on c5.");
    CHECK(table.say("e5f4") == "f4 is off the board.");
    CHECK_THAT(table.say("pass frog"), has("cannot pass"));
    CHECK_THAT(table.say("yak a5a4"), has("yak is not"));
    CHECK_THAT(table.say("a5b4 a1a5"), has("Move 2 of 2"));
    CHECK(table.game().tree.size() == 1);
}

TEST_CASE("When two cards fit, the game asks which") {
    OnitamaTable table({dealt(two_fit)});
    CHECK_THAT(table.terminal.type("c5c4\n"), has("Which one, Ox or Boar?"));
    SECTION("by name") { table.terminal.type("bo\n"); }
    SECTION("by mouse") { table.terminal.click("Boar"); }
    SECTION("by arrows") {
        table.terminal.press(Key::Right, 2);
        table.terminal.press(Key::Enter);
    }
    CHECK(table.status().notice == "Last move: Blue c5c4 with Boar.");
}

TEST_CASE("A legal move is a move even if its card is spelled like a command") {
    OnitamaTable table({dealt("tiger,dragon,goose,rabbit,crab")});
    table.say("go a5b4");
    CHECK(table.moves() == "goose:a5b4");
    CHECK_THAT(table.status().instructions, has("(a1a3)"));
    table.say("go 0");
    CHECK(table.moves().empty());
}

TEST_CASE("A blocked player is asked which card to exchange") {
    OnitamaTable table({dealt(harness::blocked_deal), harness::blocked_moves});
    CHECK_THAT(table.terminal.text(), has("Red has no legal move and must pass."));
    table.say(GENERATE("pass crab", "crab", "pass:cr"));
    CHECK(table.status().notice == "Last move: Red passed, giving up Crab.");
}

TEST_CASE("Choosing a piece or a card shows where it can go") {
    OnitamaTable table({dealt(harness::starter_deal)});
    CHECK_THAT(table.terminal.click(centre_of("a5")), has("*  b4 *") && !has("d4"));
    table.terminal.press(Key::Escape);
    CHECK_THAT(table.terminal.click("Rabbit"), has("*  a4 *") && !has("e4"));
    CHECK_THAT(table.terminal.click(centre_of("a4")), has("Blue b5a4 with Rabbit"));
    CHECK_THAT(table.terminal.type("tiger c"), has("*  e3 *"));
    CHECK_THAT(table.terminal.type("1"), has("*  c3 *") && !has("e3"));
}

TEST_CASE("Arrows and Enter pick a piece and its square") {
    OnitamaTable table({dealt(harness::starter_deal)});
    for (const Key key : {Key::Down, Key::Enter, Key::Down, Key::Right, Key::Enter})
        table.terminal.press(key);
    CHECK(table.status().notice == "Last move: Blue c5d4 with Frog.");
}

TEST_CASE("Cards are shown the way the piece will move") {
    OnitamaTable table({dealt(harness::starter_deal), "frog:b5c4"});
    CHECK_THAT(table.status().diagram, has("Red: Tiger (up 2, down 1)"));
    table.say("tiger a1a3");
    CHECK_THAT(table.status().diagram, has("Table, for Blue: Tiger (down 2, up 1)"));
    table.terminal.text();
    const auto& frame = table.terminal.frame();
    CHECK(frame.at({72, 9}).glyph + frame.at({72, 11}).glyph + frame.at({72, 7}).glyph == U"b#.");
}

TEST_CASE("The end names the winner and how, and can be undone") {
    OnitamaTable table(
        {dealt(harness::starter_deal), "frog:c5d4 tiger:d1d3 crab:a5a4", "set red Ana"});
    table.say("frog d3c4 rabbit b5d5");
    CHECK_THAT(table.shell.reply().text, has("Move 2"));
    table.say("frog d3c4 tiger d4d2 dragon b1d2");
    CHECK(table.status().announcement ==
          "Game over: Red wins by capturing the master. The winner is Ana.");
    CHECK_THAT(table.status().notice, has("with Dragon, capturing the master"));
    table.say("undo");
    CHECK(table.status().prompt == "Ana (Red) to move");
}

TEST_CASE("Onitama shows all five cards at every size that it accepts") {
    OnitamaTable table({dealt(harness::starter_deal)});
    for (const terminal::Size size : {terminal::Size{60, 14}, {80, 24}, {200, 60}}) {
        CHECK_THAT(table.terminal.resize(size),
                   has("Tiger") && has("Dragon") && has("Frog") && has("Rabbit") && has("Crab"));
    }
    CHECK_THAT(table.terminal.resize({59, 14}), has("too small"));
}
