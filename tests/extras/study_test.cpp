#include "harness/catch.hpp"
#include "harness/onitama_games.hpp"
#include "harness/oracle.hpp"
#include "harness/table.hpp"

using namespace std::chrono_literals;
using harness::OnitamaTable;
using harness::OthelloTable;
using terminal::Key;

TEST_CASE("A move after go in a finished game is a variation, and the save stays", "[threads]") {
    OthelloTable table({harness::wipe_out});
    const auto before = table.files();
    CHECK_THAT(table.terminal.type("go 1\nc5\n"),
               has("Study board") && has("c5+") && has("Lines at move 2: c3 [c5]"));
    CHECK_THAT(table.terminal.press(Key::Down), has("[c3] c5") && has("f4"));
    CHECK_THAT(table.terminal.press(Key::End), has("Game over"));
    CHECK_THAT(table.terminal.click("b3"), has("Last move: Black b3"));
    table.say("quit");
    CHECK(table.files() == before);
}

TEST_CASE("A jump to the computer's turn plays and saves nothing", "[threads]") {
    OthelloTable table(
        {"set computer white", GENERATE(as<std::string>(), harness::wipe_out, "d3c3b3d2")});
    const auto before = table.played();
    table.say("go 3");
    CHECK_THAT(table.settle(), has("Study board") && has("White to move"));
    CHECK(table.game().ply() != 3);
    CHECK(table.played() == before);
}

TEST_CASE("A resignation outlasts a jump, in the match too") {
    OthelloTable table({"set match 3", "f5d6", "resign", "y", "go 1", "f6", "back"});
    CHECK_THAT(table.terminal.text(),
               has("White wins by resignation") && has("Player 2 (White) 1"));
    CHECK(table.saved().match().wins.second == 1);
}

TEST_CASE("Studying makes no saved game and no result", "[threads]") {
    OthelloTable table({"f5d6c3", "review"});
    const auto before = table.files();
    table.settle();
    table.terminal.type("go 1\nd3\n");
    CHECK_THAT(table.terminal.type("resign\n"), has("does not work here"));
    table.terminal.type("y\nquit\n");
    CHECK(table.files() == before);
}

TEST_CASE("Back from a review returns to a timed match, whole", "[threads]") {
    OthelloTable table({"set clock 5", "set match 3", "f5d6"});
    table.terminal.text();
    table.terminal.pass_time(10s);
    table.terminal.type("review\n");
    table.terminal.pass_time(1h);
    CHECK_THAT(table.settle(), has("who is ahead"));
    table.terminal.type("go 1\nd3\n");
    CHECK_THAT(table.terminal.type("back\n"), has("Game 1 of 3") && has("4:50") && has("White d6"));
    CHECK_THAT(table.terminal.pass_time(1s), has("4:49"));
}

TEST_CASE("A key cancels a review, and a click during one plays nothing", "[threads]") {
    OthelloTable table({"f5d6"});
    table.searcher->stalls = true;
    CHECK_THAT(table.terminal.type("review\n"), has("0% done"));
    table.searcher->searches.wait(0);
    CHECK(!table.terminal.patience());  // Nothing polls.
    table.terminal.click("c5");
    CHECK_THAT(table.terminal.press(Key::Escape), has("White d6") && !has("done"));
    CHECK(table.searcher->stops == table.searcher->searches);
    CHECK(table.moves() == "f5 d6");
}

TEST_CASE("Play, new, resume and quit work from the study board") {
    OthelloTable table({"set black Ana", "f5d6", "study", "undo", "f6"});
    SECTION("play") {
        CHECK_THAT(table.terminal.type("play\ny\n"), has("new game") && has("Ana (Black) to move"));
        CHECK(table.moves() == "f5 f6");
        CHECK(table.files().size() == 2);
    }
    SECTION("new") {
        CHECK_THAT(table.terminal.type("new\ny\n"), has("Ana (White)") && !has("Study"));
    }
    SECTION("new, declined") { CHECK_THAT(table.terminal.type("new\nn\n"), has("White f6")); }
    SECTION("resume") {
        CHECK_THAT(table.terminal.type("resume\n"), has("White d6") && !has("Study"));
    }
    SECTION("quit") {
        table.say("exit");
        CHECK(table.shell.done());
        CHECK_THAT(table.shell.farewell().record, has("f5d6"));
    }
}

TEST_CASE("Save on the study board writes the whole line that the board is on") {
    OthelloTable table({"f5d6c3", "study", "go 1"});
    table.say("save " + table.folder / "main.txt");
    for (const auto* line : {"f6e6", "undo 2"}) table.say(line);
    table.say("save " + table.folder / "other.txt");
    CHECK(harness::read_file(table.folder / "main.txt") == "f5d6c3\n");
    CHECK(harness::read_file(table.folder / "other.txt") == "f5f6e6\n");
}

TEST_CASE("Onitama has the study board, go, save and a move list") {
    OnitamaTable table(
        {std::string("set cards ") + harness::starter_deal, "frog c5d4 tiger a1a3", "resign", "y"});
    const auto before = table.files();
    CHECK_THAT(table.terminal.text(), has("1. frog:c5d4  2. tiger:a1a3"));
    CHECK_THAT(table.terminal.type("go 1\nb1b3\n"), has("Study board") && has("2. tiger:b1b3+"));
    table.say("save " + table.folder / "game.txt");
    CHECK_THAT(harness::read_file(table.folder / "game.txt"),
               has(harness::starter_deal) && has("2. tiger:b1b3\n") && has("[Result \"*\"]"));
    CHECK_THAT(table.terminal.type("back\n"), has("Red wins by resignation"));
    CHECK(table.files() == before);
}

namespace {

/// Goes through `door`, and types, presses and clicks at random until it is back at the game.
template <class G>
void wander(harness::Table<G>& table, const std::string& door, game::Random& random) {
    const auto any = [&](const auto& list) { return list[random() % list.size()]; };
    const std::array words{"undo",   "redo",       "undo 3",  "go 0",     "go 2",       "go 5",
                           "resign", "y",          "hint",    "review",   "study",      "moves",
                           "help",   "next",       "puzzles", "solution", "transcript", "why",
                           "values", "comment hm", "edit",    "done"};
    const std::array keys{Key::Up,   Key::Down, Key::Left, Key::Right,
                          Key::Home, Key::End,  Key::Tab,  Key::Enter};
    const auto is_away = [&] { return !table.shell.is_on_top(table.play); };
    INFO(door);
    table.terminal.type(door + "\n");
    REQUIRE(is_away());
    const auto before = table.played();
    const auto moves = table.moves();
    for (int i = 0; i < 25 && is_away(); ++i) {
        const auto legal = G::moves(table.game().state());
        switch (door == "pause" ? 3 : random() % 4) {
            case 0: table.say(any(words)); break;
            case 1: table.terminal.click({int(random() % 80), 2 + int(random() % 16)}); break;
            case 2:
                table.say(legal.empty() ? "" : G::text(table.game().state(), any(legal)));
                break;
            default: table.terminal.press(any(keys));
        }
    }
    while (is_away()) table.terminal.press(Key::Escape);
    REQUIRE(table.moves() == moves);
    REQUIRE(table.played() == before);
}

/// The form and the list of games may change the terms or choose a game, but no move or result.
template <class G>
void wander_in_lists(harness::Table<G>& table, game::Random& random) {
    const auto moves = table.moves();
    for (const auto* door : {"setup\n", "games\n"}) {
        table.terminal.type(door);
        REQUIRE(!table.shell.is_on_top(table.play));
        for (int i = 0; i < 10; ++i) table.terminal.press(random() % 2 ? Key::Down : Key::Right);
        table.terminal.press(Key::Escape);
        REQUIRE(table.moves() == moves);
        REQUIRE(
            store::game_of<G>(table.archive.read(*table.archive.find(table.play.autosave().id())))
                .outcome() == table.game().outcome());
    }
}

template <class G>
int play_and_wander(std::uint64_t seed) {
    game::Random random(seed);
    harness::Table<G> table({seed % 2 ? "set clock 5+1" : "", seed % 3 ? "set match 2" : "",
                             seed % 4 ? "" : "set computer " + G::about.word(game::Side::Second)});
    int saves = 0;
    for (int round = 0; round < 4; ++round) {
        const auto before = table.files();
        for (auto count = random() % 20; count > 0 && !table.game().outcome(); --count) {
            const auto moves = G::moves(table.game().state());
            table.say(G::text(table.game().state(), moves[random() % moves.size()]));
            table.settle();
        }
        if (table.game().begun()) wander_in_lists(table, random);
        table.say("set fair no");
        table.say(std::array{"undo", "resign", "new", "moves"}[random() % 4]);
        table.say("y");
        table.settle();
        saves += table.files() != before;
        for (const std::string door : {"study", "puzzles", "learn", "help", "board", "pause"})
            wander(table, door, random);
        if (table.game().ply() > 0) wander(table, "review", random);
        if (std::same_as<G, othello::Othello>) wander(table, "edit", random);
    }
    return saves;
}

}  // namespace

TEST_CASE("Through random commands in every mode, only playing changes a saved game", "[threads]") {
    const int seed = GENERATE(1, 2, 3, 4);
    CHECK(play_and_wander<othello::Othello>(seed) > 2);
    CHECK(play_and_wander<onitama::Onitama>(seed) > 2);
}
