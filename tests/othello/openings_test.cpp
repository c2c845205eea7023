#include <map>

#include "harness/catch.hpp"
#include "harness/oracle.hpp"
#include "harness/program.hpp"
#include "harness/table.hpp"
#include "othello/rules/symmetry.hpp"
#include "othello/study/openings/explorer.hpp"
#include "support/base/strings.hpp"

using namespace othello;

namespace {

/// The symmetries that keep the usual start as it is.
constexpr std::array start_symmetries{0, 3, 4, 7};

std::vector<Square> turned_line(std::vector<Square> moves, int symmetry) {
    for (Square& move : moves) move = transformed(move, symmetry);
    return moves;
}

}  // namespace

TEST_CASE("Every opening is named, however the board is turned") {
    NEEDS_SHARED_FILES();
    for (const auto& row : harness::read_table(harness::shared_file("othello/openings.tsv"))) {
        for (const int symmetry : start_symmetries)
            CHECK(openings::name_of({}, turned_line(Othello::parse({}, row[0]), symmetry)) ==
                  row[1]);
    }
}

TEST_CASE("The last opening passed through shows in play, in plain mode and in the lists") {
    harness::OthelloTable table({"f5"});
    CHECK_THAT(table.terminal.text(), !has("Opening"));
    CHECK_THAT(table.terminal.type("d6c4d3c3\n"),
               has("Opening: Tiger"));  // By another order of moves.
    CHECK_THAT(table.terminal.type("b5\ngames\n"), has("Tiger"));
    CHECK_THAT(harness::run({harness::othello_binary}, "c4e3f6e6f5\n").out,
               has("\nOpening: Tiger\n"));
    CHECK_THAT(harness::run({harness::othello_binary, "open", "-"}, "f5f6e6f4e3\nf5d6c4d3c5\n").out,
               has("Cow") && has("Cat"));
}

TEST_CASE("The explorer counts what a search of every game counts") {
    std::mt19937_64 random(21);
    records::PackedGames shelf;
    std::vector<std::vector<Position>> games;
    for (int round = 0; round < 300; ++round) {
        Position end;
        records::Record record;
        auto& positions = games.emplace_back(1);
        for (const Square move : harness::play_randomly(end, random, round % 5 == 0 ? 56 : 0)) {
            record.play(move);
            positions.push_back(skip_forced_pass(record.end()));
        }
        shelf.push_back(record);
    }
    const auto form = [](const Position& position) {
        return std::pair(in_standard_form(Sides::of(position)), position.to_move);
    };
    for (const std::size_t ply : {0, 1, 2, 3, 4, 5, 30}) {
        const Position& position = games[1][ply];
        const auto found = openings::explore(shelf, openings::distinct(shelf, {}), position);
        const auto reached = [&](const auto& game) {
            return ply < game.size() && form(game[ply]) == form(position);
        };
        CHECK(std::ssize(found.visits) == std::ranges::count_if(games, reached));
        for (const auto& line : found.moves) {
            const auto went_on = [&](const auto& game) {
                return reached(game) && ply + 1 < game.size() &&
                       form(game[ply + 1]) == form(skip_forced_pass(play(position, line.move)));
            };
            CHECK(static_cast<long>(line.games) == std::ranges::count_if(games, went_on));
        }
        CHECK(openings::game_of(shelf, found.visits.back()).problem.empty());
    }
}

TEST_CASE("Explore and open take a folder, and moves are given as on this board") {
    const harness::Folder folder;
    folder.write("a.txt", std::string(harness::wipe_out) + "\nf5f6\n");
    folder.write("b.pgn", "[Black \"Ana\"]\n[Result \"20-44\"]\n1. c4 c3 {Hm} 2. d3\n");
    folder.write("README.txt", "Games of the club\n");
    const auto explored = harness::run(
        {harness::othello_binary, "explore", folder.path(), "--moves", "e6"}, "f6\ngames\n3\n");
    CHECK(explored.status == 0);
    CHECK_THAT(explored.out, has("\nf6 3 1 0 1\n") && has("\nf5 1 0 0 1\n") &&
                                 has("Ana (Black) against White, 3 moves") && has("Hm") &&
                                 !has("White c3"));
    CHECK_THAT(harness::run({harness::othello_binary, "open", folder.path(), "--game", "3"}).out,
               has("Ana (Black)"));
    CHECK_THAT(harness::run({harness::othello_binary, "open", folder / "b.pgn", folder / "a.txt",
                             "--game", "4"})
                   .err,
               has("the last is 3"));
}
