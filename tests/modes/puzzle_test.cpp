#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/program.hpp"
#include "support/table.hpp"

using namespace std::chrono_literals;
using support::OthelloTable;

namespace {

using OthelloPuzzle = puzzles::Puzzle<othello::Othello>;

/// By the oracle, best first.
std::vector<std::pair<int, std::string>> exact_values(const othello::Position& position) {
    std::vector<std::pair<int, std::string>> values;
    for (const auto move : legal_moves(position))
        values.emplace_back(-support::oracle_margin(play(position, move)), to_string(move));
    std::ranges::sort(values, std::greater());
    return values;
}

std::string random_game() {
    std::mt19937_64 random(23);
    othello::Position position;
    return transcript(othello::Position{}, support::play_randomly(position, random));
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

TEST_CASE("Listed puzzles have one clearly best move, and exact ones come first") {
    const auto listed =
        GENERATE(support::run({support::othello_binary, "puzzles", "--list", "--seed", "1"}),
                 support::run({support::othello_binary, "puzzles", "-", "--list"}, random_game()));
    std::vector<int> lengths;
    for (const auto line : text::split(listed.out, "\n")) {
        const auto position = othello::parse_position(line.substr(0, 66));
        CHECK(line.ends_with("% estimate") == (position.board.empties().size() > 24));
        if (lengths.emplace_back(position.board.empties().size()) > 12) continue;
        const auto values = exact_values(position);
        CHECK(line.substr(66) == fmt::format("; {}:{:+};", values[0].second, values[0].first));
        CHECK(values[0].first >= values.at(1).first + 4);
    }
    CHECK(lengths.size() >= 2);
    CHECK(std::ranges::is_partitioned(lengths, [](int empties) { return empties <= 20; }));
}

TEST_CASE("A puzzle hides its answer, refutes a wrong move, and is played out", "[threads]") {
    OthelloTable table({"puzzles"}, {}, support::Engine::Real);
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
    for (int moves = 0; moves < 6 && table.status().offers[0] == "solution"; ++moves) {
        table.say(exact_values(shown_position(table))[0].second);
        CHECK_THAT(table.settle(), has("is right"));
    }
    CHECK_THAT(table.terminal.text(), has("Solved!") && has("Game over") && has("Solved: 0."));
    CHECK(table.files().empty());
}

TEST_CASE("Missed puzzles come back before solved ones, for each name") {
    const support::Folder folder;
    othello::view::Game game{};
    game = game.after(othello::Othello::parse({}, support::drawn_game));
    const auto all = puzzles::candidates(std::vector{game});
    const store::Timestamp now(1000h);
    const auto queue = [&](const char* name, store::Timestamp when) {
        return puzzles::PuzzleQueue<othello::Othello>(all, puzzles::Schedule(folder / "puzzles"),
                                                      name, when);
    };
    queue("Ana", now).note(all[0], true, now);
    queue("Ana", now).note(all[5], false, now);
    CHECK(queue("ana", now).waiting.front().node == all[5].node);
    CHECK(queue("ana", now).waiting.back().node == all[0].node);
    CHECK(queue("Ana", now + 25h).waiting[1].node == all[0].node);
    CHECK(queue("Bo", now).waiting.front().node == all[0].node);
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
