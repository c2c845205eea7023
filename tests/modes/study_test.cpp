#include "support/catch.hpp"
#include "support/onitama_games.hpp"
#include "support/oracle.hpp"
#include "support/table.hpp"

using namespace std::chrono_literals;
using support::OnitamaTable;
using support::OthelloTable;
using terminal::Key;

TEST_CASE("A move after go in a finished game is a variation, and the save stays", "[threads]") {
    OthelloTable table({support::wipe_out});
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
        {"set computer white", GENERATE(as<std::string>(), support::wipe_out, "d3c3b3d2")});
    const auto before = table.files();
    table.say("go 3");
    CHECK_THAT(table.settle(), has("Study board") && has("White to move"));
    CHECK(table.game().ply() != 3);
    CHECK(table.files() == before);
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
    CHECK_THAT(table.settle(), has("Discs lost"));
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
        CHECK(table.sitting.shell.done());
        CHECK_THAT(table.sitting.shell.farewell().record, has("f5d6"));
    }
}

TEST_CASE("Save on the study board writes the whole line that the board is on") {
    OthelloTable table({"f5d6c3", "study", "go 1"});
    table.say("save " + table.folder / "main.txt");
    for (const auto* line : {"f6e6", "undo 2"}) table.say(line);
    table.say("save " + table.folder / "other.txt");
    CHECK(support::read_file(table.folder / "main.txt") == "f5d6c3\n");
    CHECK(support::read_file(table.folder / "other.txt") == "f5f6e6\n");
}

TEST_CASE("Onitama has the study board, go, save and a move list") {
    OnitamaTable table(
        {std::string("set cards ") + support::starter_deal, "frog c5d4 tiger a1a3", "resign", "y"});
    const auto before = table.files();
    CHECK_THAT(table.terminal.text(), has("1. frog:c5d4  2. tiger:a1a3"));
    CHECK_THAT(table.terminal.type("go 1\nb1b3\n"), has("Study board") && has("2. tiger:b1b3+"));
    table.say("save " + table.folder / "game.txt");
    CHECK_THAT(support::read_file(table.folder / "game.txt"),
               has(support::starter_deal) && has("2. tiger:b1b3\n") && has("[Result \"*\"]"));
    CHECK_THAT(table.terminal.type("back\n"), has("Red wins by resignation"));
    CHECK(table.files() == before);
}

namespace {

/// Whatever comes after one of `doors`, apart from the words that start or choose a game, is only
/// looking.
template <class G>
void wander(support::Table<G>& table, game::Random& random) {
    const auto any = [&](const auto& list) { return list[random() % list.size()]; };
    const std::array words{"undo",  "redo",       "undo 3", "go 0",   "go 2",
                           "go 5",  "resign",     "y",      "hint",   "review",
                           "study", "moves",      "help",   "pause",  "set black Zed",
                           "setup", "transcript", "why",    "values", "comment hm"};
    const std::array keys{Key::Up,   Key::Down, Key::Left, Key::Right,
                          Key::Home, Key::End,  Key::Tab,  Key::Enter};
    table.terminal.type(any(std::array{"study\n", "review\n"}));
    if (table.status().offers.front() != "why") return;
    const auto before = table.files();
    const auto tree_size = table.game().tree.size();
    for (int i = 0; i < 25; ++i) {
        const auto legal = table.say("moves") + " x";
        if (const auto move = any(text::split(legal)); random() % 3 == 0) table.say(move);
        if (random() % 3 == 0) table.terminal.click({int(random() % 80), 2 + int(random() % 16)});
        if (random() % 3 == 0) table.terminal.press(any(keys));
        table.say(any(words));
        table.terminal.pass_time(100ms);
        if (table.status().offers.empty()) table.terminal.press(Key::Escape);  // A page or a pause.
    }
    table.say("back");
    REQUIRE(table.files() == before);
    REQUIRE(table.game().tree.size() == tree_size);
}

template <class G>
int play_and_wander(std::uint64_t seed) {
    game::Random random(seed);
    support::Table<G> table({seed % 2 ? "set clock 5+1" : "", seed % 3 ? "set match 2" : "",
                             seed % 4 ? "" : "set computer white"});
    int saves = 0;
    for (int round = 0; round < 6; ++round) {
        const auto before = table.files();
        for (auto count = random() % 20; count > 0 && !table.game().outcome(); --count) {
            const auto moves = G::moves(table.game().state());
            table.say(G::text(table.game().state(), moves[random() % moves.size()]));
            table.settle();
        }
        table.say(std::array{"undo", "resign", "new", "moves"}[random() % 4]);
        table.say("y");
        table.settle();
        saves += table.files() != before;
        wander(table, random);
    }
    return saves;
}

}  // namespace

TEST_CASE("Through random commands in every mode, only playing changes a saved game", "[threads]") {
    const int seed = GENERATE(1, 2, 3, 4);
    CHECK(play_and_wander<othello::Othello>(seed) > 2);
    CHECK(play_and_wander<onitama::Onitama>(seed) > 2);
}
