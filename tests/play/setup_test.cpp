#include "harness/catch.hpp"
#include "harness/oracle.hpp"
#include "harness/table.hpp"

using harness::OnitamaTable;
using harness::OthelloTable;
using terminal::Key;

TEST_CASE("The first screen points to setup until the first move") {
    OthelloTable table;
    CHECK_THAT(table.terminal.text(), has("Type setup") && has("setup  help  quit"));
    CHECK_THAT(table.terminal.type("f5\n"), !has("setup") && has("Type a square (f4)"));
}

TEST_CASE("Names change at once, and terms before the first move or from the next game") {
    OthelloTable table({"set handicap 2", "set clock 3", "SET White \"Bo Li\"", "f5"});
    CHECK(table.game().state().board.count(othello::Color::Black) == 6);
    CHECK_THAT(table.terminal.type("set black Ana\n"), has("Ana (Black)") && has("Bo Li (White)"));
    CHECK(table.saved().seats.first.name == "Ana");
    CHECK(table.say("set clock 9+1") == "Set clock: 9+1, from the next game.");
    table.say("set handicap 1");
    CHECK_THAT(table.terminal.text(), has("3:00"));
    CHECK_THAT(table.terminal.type("new\ny\n"), has("9:00") && has("Bo Li (Black)"));
    CHECK(table.game().state() == othello::handicap_start(1));
}

TEST_CASE("What is set for the next game is meant for that game's colours") {
    OthelloTable table({"set black Ana", "f5", "set computer white", "set clock 5/1", "new", "y"});
    CHECK((table.game().seats.second.computer && table.game().seats.first.name == "Ana"));
    CHECK(table.game().clock->left.first == std::chrono::minutes(5));
}

TEST_CASE("A bad setting is refused with its cause") {
    OnitamaTable table;
    CHECK_THAT(table.say("set colour red"), has("options are: red, blue, clock"));
    CHECK_THAT(table.say("set clock soon"), has("clock: \"soon\" is not MIN"));
    CHECK_THAT(table.say("set deck /no/such/file"), has("No such file"));
    CHECK_THAT(table.say("set cards tiger,ox"), has("five cards"));
    table.say("set deck sensei");
    CHECK(table.game().setup.dealer.deck_name == "sensei");
}

TEST_CASE("The form takes typing, arrows and clicks") {
    OthelloTable table;
    CHECK_THAT(table.terminal.click("setup  help"), has("handicap") && has("computer"));
    table.terminal.type("Ana\nundo\n");
    table.terminal.press(Key::Right, 2);
    table.terminal.click("match");
    CHECK_THAT(table.terminal.type("x\n"), has("\"x\" is not a whole number"));
    table.terminal.type("3");
    CHECK_THAT(table.terminal.press(Key::Escape), has("Game 1 of 3: Ana 0, undo 0") && has("5:00"));
}

TEST_CASE("A fair game allows no help until its end, and its result is final") {
    OthelloTable table({"set fair yes", "set match 2", "set clock 5"});
    for (const auto* line : {"edit", "puzzles", "study", "hint"})
        CHECK(table.say(line) == "Not in a fair game.");
    table.terminal.type("d3c3\n");
    table.terminal.pass_time(std::chrono::seconds(20));
    for (const auto* line : {"hint", "study", "review", "undo", "go 0", "go 2", "new", "learn",
                             "edit", "set fair no", "set match none"})
        CHECK(table.say(line).starts_with("Not in a fair game."));
    CHECK_THAT(table.terminal.click("d3"), has("Not in a fair game.") && has("4:40"));
    CHECK(table.saved().fair);
    table.terminal.type("resign\ny\n");
    const auto first_game = table.play.autosave().id();
    for (const auto* line : {"undo", "set fair no"})
        CHECK(table.say(line) == "Not in a fair game.");
    CHECK_THAT(table.terminal.type("go 1\n"), has("Study board"));
    table.say("new");
    for (const auto& line : {"resume " + first_game, std::string("set fair no")})
        CHECK(table.say(line) == "Not in a fair game.");
}

TEST_CASE("Setup takes a clock and a match as people say them, and then its tip goes") {
    OthelloTable table;
    CHECK(table.say("set clock 5 min") == "Set clock: 5.");
    CHECK(table.say("set clock 3 minutes + 2 s") == "Set clock: 3+2.");
    CHECK(table.say("set match Best of 3") == "Set match: 3.");
    CHECK(table.say("set match 5 games") == "Set match: 5.");
    CHECK_THAT(table.say("set match first to 3"), has("\"first to 3\" is not a whole number"));
    CHECK_THAT(table.terminal.text(), !has("Type setup"));
    CHECK_THAT(OthelloTable({"setup", "back"}).terminal.text(), !has("Type setup"));
}

TEST_CASE("Turning one way to start off leaves the others alone") {
    const std::string start = GENERATE(as<std::string>(), "handicap 2", "opening balanced",
                                       "position OX" + std::string(62, '-') + " O");
    OthelloTable table({"set " + start});
    const auto before = table.game().state();
    for (const std::string option : {"handicap", "opening", "position"}) {
        if (!start.starts_with(option)) table.say("set " + option + " none");
    }
    CHECK(table.game().state() == before);
    table.say("set " + start.substr(0, start.find(' ')) + " none");
    CHECK(table.game().state() == othello::Position{});
}

TEST_CASE("Wide names leave room for the result in the list of games, and can still be found") {
    OthelloTable table({"set black " + std::string(28, 'W') + " Li",
                        "set white 李小龍李小龍李小龍李小龍李小龍", "f5", "games"});
    CHECK_THAT(table.terminal.type("li"), has("1 game") && has("Unfinished, 1 move."));
}

TEST_CASE("Help is announced, and counted at the end for each player", "[threads]") {
    OthelloTable table({"set black Ana", "d3c3"});
    CHECK(table.say("undo") == "White takes back.");
    CHECK(table.say("undo") == "Ana (Black) takes back.");
    CHECK_THAT(table.say("study"), has("Ana (Black) studies"));
    for (const auto* line : {"back", "hint"}) table.say(line);
    CHECK_THAT(table.settle(), has("Ana (Black) asks for a hint.") && has("Hint: d3"));
    table.say(harness::wipe_out);
    CHECK_THAT(table.terminal.text(),
               has("Ana (Black): 1 hint, 1 study, 1 take-back. White: 1 take-back."));
    CHECK(table.saved().seats.first.aids == std::array{1, 1, 1});
    CHECK_THAT(table.say("undo"), has("The result is taken back."));
}

TEST_CASE("Games at the prompt is a list to choose from") {
    OthelloTable table({"set black Ana", "f5", "new", "y", "set white Bo", "d3c3"});
    CHECK_THAT(table.terminal.type("games\n"), has("2 games") && has("Unfinished, 2 moves."));
    CHECK_THAT(table.terminal.type("ana"), has("1 game"));
    CHECK_THAT(table.terminal.type("\n"), has("Resumed") && has("Black f5"));
    two_player::mention_unfinished_game(table.play);
    CHECK_THAT(table.terminal.text(), has("Black against Bo, 2 moves"));
}

TEST_CASE("The footer's words and the move list can be clicked") {
    OthelloTable table({"f5d6c3"});
    CHECK_THAT(table.terminal.click("undo  quit"), has("White d6"));
    CHECK_THAT(table.terminal.click("f5 "), has("Study board") && has("Last move: Black f5"));
    CHECK_THAT(table.terminal.click({3, 1}), has("Study board"));
    table.terminal.type("back\nresign\n");
    CHECK_THAT(table.terminal.click("yes"), has("by resignation"));
}
