#include "harness/catch.hpp"
#include "harness/oracle.hpp"
#include "harness/program.hpp"
#include "harness/table.hpp"

using namespace std::chrono_literals;
using harness::OthelloTable;

namespace {

using OthelloPuzzle = puzzles::Puzzle<othello::Othello>;

/// By the oracle, best first.
std::vector<std::pair<int, std::string>> exact_values(const othello::Position& position) {
    std::vector<std::pair<int, std::string>> values;
    for (const auto move : legal_moves(position))
        values.emplace_back(-harness::oracle_margin(play(position, move)), to_string(move));
    std::ranges::sort(values, std::greater());
    return values;
}

std::string random_game() {
    std::mt19937_64 random(23);
    othello::Position position;
    return transcript(othello::Position{}, harness::play_randomly(position, random));
}

/// The board on the screen, with the side that the prompt names.
othello::Position shown_position(const OthelloTable& table) {
    std::string cells;
    for (const char cell : table.status().diagram.substr(18))
        cells += cell == 'x' || cell == 'o' || cell == '.' ? std::string(1, cell) : "";
    return othello::parse_position(
        cells + (table.status().prompt.find("Black") != std::string::npos ? "X" : "O"));
}

}  // namespace

TEST_CASE("Listed puzzles have one clearly best move") {
    const auto listed =
        GENERATE(harness::run({harness::othello_binary, "puzzles", "--list", "--seed", "1"}),
                 harness::run({harness::othello_binary, "puzzles", "-", "--list"}, random_game()));
    int solved = 0;
    for (const auto line : text::split(listed.out, "\n")) {
        const auto position = othello::parse_position(line.substr(0, 66));
        CHECK(line.ends_with("% estimate") == (position.board.empties().size() > 24));
        if (position.board.empties().size() > 12) continue;
        ++solved;
        const auto values = exact_values(position);
        CHECK(line.substr(66) == fmt::format("; {}:{:+};", values[0].second, values[0].first));
        CHECK(values[0].first >= values.at(1).first + 4);
    }
    CHECK(solved >= 2);
}

TEST_CASE("A puzzle hides its answer, refutes a wrong move, and is played out", "[threads]") {
    OthelloTable table({"puzzles"}, {}, harness::Engine::Real);
    for (int skipped = 0; skipped < 3; ++skipped) {
        table.settle();
        table.say("next");
    }
    CHECK_THAT(table.settle(), has("Find the best move") && !has("Best") && !has("!"));
    const auto values = exact_values(shown_position(table));
    CHECK(shown_position(table).board.empties().size() == 6);
    table.say(values[1].second);
    CHECK_THAT(table.settle(), has("Not " + values[1].second) && has("Enter tries again"));
    table.terminal.press(terminal::Key::Enter);
    for (int moves = 0; moves < 6 && table.status().offers[1] == "hint"; ++moves) {
        table.say(exact_values(shown_position(table))[0].second);
        CHECK_THAT(table.settle(), has("is right"));
    }
    CHECK_THAT(table.terminal.text(), has("Solved!") && has("Game over") && has("Solved: 0."));
    CHECK(table.files().empty());
}

TEST_CASE("Missed puzzles come back before solved ones, for each name") {
    const harness::Folder folder;
    othello::view::Game game{};
    game = game.after(othello::Othello::parse({}, harness::drawn_game));
    const auto all = puzzles::candidates(std::vector{game});
    const store::Timestamp now(1000h);
    const auto queue = [&](const char* name, store::Timestamp when) {
        return puzzles::PuzzleQueue<othello::Othello>(all, puzzles::Schedule(folder / "puzzles"),
                                                      name, when);
    };
    base::Writer writer;
    queue("Ana", now).note(writer, all[0], true, now);
    queue("Ana", now).note(writer, all[5], false, now);
    const auto order = [&](const char* name, store::Timestamp when) {
        std::vector<game::NodeId> nodes;
        for (auto left = queue(name, when); !left.waiting().empty(); left.pop({}, true))
            nodes.push_back(left.waiting().front().node);
        return nodes;
    };
    CHECK(order("ana", now).front() == all[5].node);
    CHECK(order("ana", now).back() == all[0].node);
    CHECK(order("Ana", now + 25h)[1] == all[0].node);
    CHECK(order("Bo", now).front() == all[0].node);
}

TEST_CASE("A review offers its key moves as puzzles, and a fair game offers none", "[threads]") {
    OthelloTable table({"f5d6c3", "review"});
    table.settle();
    table.terminal.click("puzzles");
    CHECK_THAT(table.settle(), has("Black played f5. Find the better move."));
    for (const auto* answer : {"d3", "f4"}) {
        table.say(answer);
        CHECK_THAT(table.settle(), has("is right"));
        table.say("next");
        table.settle();
    }
    CHECK_THAT(table.terminal.text(), has("You solved 2 of 2") && has("Review"));
    CHECK(OthelloTable({"set fair yes", "f5"}).say("puzzles") == "Not in a fair game.");
}

TEST_CASE("Puzzles that change the result come before all others") {
    std::mt19937_64 random(24);
    std::vector<othello::view::Game> games;
    while (games.size() < 12) {
        othello::Position position;
        harness::play_randomly(position, random, 10);
        const othello::view::Game game{{{}, {position}}};
        games.push_back(game.after(harness::play_randomly(position, random)));
    }
    const auto coach = make_coach(othello::Othello(), 1);
    puzzles::PuzzleQueue<othello::Othello> queue(puzzles::candidates(games), puzzles::Schedule({}),
                                                 "", {});
    std::vector<bool> decisive;
    while (!queue.waiting().empty()) {
        auto puzzle = queue.waiting().front();
        const bool is_ready = puzzles::PuzzleFinder<othello::Othello>{*coach, {}}.is_ready(puzzle);
        queue.pop(puzzle, is_ready);
        if (!is_ready) continue;
        const int best = harness::oracle_margin(puzzle.state());
        const int played = -harness::oracle_margin(play(puzzle.state(), *puzzle.played));
        decisive.push_back((best > 0 && played <= 0) || (best == 0 && played < 0));
    }
    CHECK(std::ranges::is_partitioned(decisive, std::identity()));
    CHECK(decisive.front());
    CHECK(!decisive.back());
}

TEST_CASE("In a puzzle, hint nudges before it tells, and why waits for a try", "[threads]") {
    OthelloTable table({"puzzles"}, {}, harness::Engine::Real);
    table.settle();
    const auto values = exact_values(shown_position(table));
    CHECK(values[0].first >= 0);
    CHECK(values[1].first <= 0);
    CHECK(table.say("why") == "Make a move first, and then ask why.");
    CHECK_THAT(table.say("hint"), has("Hint: Look at the") && !has(values[0].second));
    table.say(values[1].second);
    table.settle();
    table.say("why");
    CHECK_THAT(table.status().findings, has("Why: ") && has(values[1].second));
    table.say("hint");
    CHECK_THAT(table.settle(), has("The best move is " + values[0].second));
}

TEST_CASE("A drill asks for one side's moves in every line, and prints the board for each try") {
    const harness::Folder folder;
    const auto* lines = GENERATE(
        "f5d6c3d3c4\nf5f6e6\nf5d6c5\n",
        "[Event \"x\"]\n\n1. f5 d6 (1... f6 2. e6) 2. c3 (2. c5) (2. c7? f3 3. c4) d3 3. c4 *\n");
    const auto file = folder.write("repertoire", lines);
    const auto result = harness::run({harness::othello_binary, "drill", file, "--as", "black"},
                                     "f5\nc7\na1\nc5\nc4\ne6\nc3\n");
    std::string events;
    for (const auto line : text::split(result.out, "\n"))
        events += line.starts_with("  a b c") ? "b"
                  : line.starts_with("Right") ? "R"
                  : line.starts_with("Not")   ? "N"
                                              : "";
    CHECK(events == "bRbNbNbRbRbRbR");
    CHECK_THAT(result.out, has("You solved 4 of 5"));
    CHECK(result.status == 0);
    CHECK(harness::run(
              {harness::othello_binary, "drill", folder.write("one.txt", "f5\n"), "--as", "white"})
              .status == 1);
}

TEST_CASE("Puzzles and drills name a bad game, and go on with the others") {
    const harness::Folder folder;
    const auto* subcommand = GENERATE("puzzles", "drill");
    const auto run = [&](const char* lines) {
        return harness::run({harness::othello_binary, subcommand, folder.write("some.txt", lines)});
    };
    const auto mixed = run("f5d6c3d3c4\nf5d6a1c3\nf5f6e6f4\n");
    CHECK_THAT(mixed.err, has("game 2: move 3: a1 flips no disc"));
    CHECK_THAT(mixed.out, has("to move"));
    CHECK(mixed.status == 1);
    CHECK_THAT(run("f5a1\n").err, has("a1 flips no disc"));
}

TEST_CASE("A drill's position that was missed comes first in the next sitting") {
    const harness::Folder folder;
    const othello::view::Game start{};
    const auto all = puzzles::drills(
        std::vector{start.after(othello::Othello::parse({}, "f5d6c3d3c4"))}, game::Side::First);
    const auto queue = [&] {
        return puzzles::PuzzleQueue<othello::Othello>(all, puzzles::Schedule(folder / "puzzles"),
                                                      "", {});
    };
    REQUIRE(all.size() == 3);
    base::Writer writer;
    queue().note(writer, all[2], false, {});
    CHECK(queue().waiting().front().node == all[2].node);
}

TEST_CASE("Made-up puzzles come before a new player's lost causes", "[threads]") {
    othello::Position position;
    std::mt19937_64 random(23);
    harness::play_randomly(position, random, 10);
    const othello::view::Game start{{{}, {position}}};
    OthelloTable table({}, {}, harness::Engine::Real);
    auto all =
        puzzles::candidates(std::vector{start.after(harness::play_randomly(position, random))});
    std::erase_if(all,
                  [](const auto& puzzle) { return harness::oracle_margin(puzzle.state()) >= 0; });
    REQUIRE(!all.empty());
    puzzles::train(table.play, table.extras.studies, all, "", puzzles::MakesMore::Early);
    for (int asked = 0; asked < 8; ++asked, table.say("next"))
        CHECK_THAT(table.settle(), has("made up"));
    CHECK_THAT(table.settle(), has("In the game"));
}

TEST_CASE("A drill takes a move's mirror image, and asks for mirrored positions once") {
    const harness::Folder folder;
    const auto drill = [&](const char* lines, const char* side, const char* answers) {
        return harness::run(
                   {harness::othello_binary, "drill", folder.write("lines", lines), "--as", side},
                   answers)
            .out;
    };
    CHECK_THAT(drill("f5f6e6f4\n", "black", "d3\ne6\n"),
               has("Right: d3, the mirror image of f5.") && has("You solved 2 of 2"));
    CHECK_THAT(drill("f5f6e6f4\n", "white", "f6\nd6\n"), has("You solved 2 of 2"));
    // d3 c5 is f5 d6 turned, and d3 c3 is f5 f6.
    CHECK_THAT(drill("f5d6\nd3c3\n", "white", "f6\n"), has("You solved 1 of 1"));
}

TEST_CASE("An interval grows only when the position was due") {
    const harness::Folder folder;
    puzzles::Schedule schedule(folder / "puzzles");
    base::Writer writer;
    const auto due_after_solving = [&](std::chrono::hours when) {
        schedule.note(writer, "Ana", "puzzle", true, store::Timestamp(when));
        return schedule.find("Ana", "puzzle")->due.time_since_epoch();
    };
    CHECK(due_after_solving(0h) == 24h);
    CHECK(due_after_solving(1h) == 24h);
    CHECK(due_after_solving(24h) == 96h);
}

TEST_CASE("Puzzles take any part of a name, and say if it fits nobody or several") {
    othello::view::Game game{};
    game.seats = {{"Marta Silva"}, {"Rui Silva"}};
    const auto all = puzzles::candidates(
        std::vector{game.after(othello::Othello::parse({}, harness::drawn_game))});
    const auto queue = [&](const char* name) {
        return puzzles::PuzzleQueue<othello::Othello>(all, puzzles::Schedule({}), name, {});
    };
    auto martas = queue("marta");
    REQUIRE(!martas.waiting().empty());
    for (const auto& puzzle : martas.waiting()) REQUIRE(puzzle.player() == "Marta Silva");
    CHECK(martas.warning().empty());
    CHECK_THAT(queue("Zé").warning(), has("Nobody in these games is called Zé"));
    CHECK_THROWS_WITH(queue("Silva"), has("Marta Silva, Rui Silva"));
}

TEST_CASE("A puzzle's prompt names no square, and Esc leaves why before the puzzles", "[threads]") {
    OthelloTable table({"puzzles"}, {}, harness::Engine::Real);
    table.settle();
    CHECK(table.status().instructions.find('(') == std::string::npos);
    table.say(exact_values(shown_position(table))[1].second);
    table.settle();
    CHECK_THAT(table.terminal.type("why\n"), has("The line:"));
    CHECK_THAT(table.terminal.press(terminal::Key::Escape), has("Enter tries again"));
    CHECK_THAT(table.terminal.press(terminal::Key::Escape), has("Find the best move"));
    CHECK_THAT(table.terminal.press(terminal::Key::Escape), !has("Puzzle 1"));
}

TEST_CASE("A file of problems goes on where the last sitting stopped") {
    const harness::Folder folder;
    const auto listed =
        harness::run({harness::othello_binary, "puzzles", "--list", "--seed", "1"}).out;
    const auto file = folder.write("problems.obf", listed);
    const auto sit = [&](const std::string& typed) {
        return harness::run({harness::othello_binary, "puzzles", file}, typed,
                            {"XDG_STATE_HOME=" + folder.path().string()})
            .out;
    };
    const auto first_board = sit("");
    CHECK(sit("") == first_board);
    CHECK_THAT(sit(listed.substr(68, 2) + "\n"), has("is right"));
    CHECK(sit("") != first_board);
}
