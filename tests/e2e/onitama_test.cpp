#include "harness/catch.hpp"
#include "harness/onitama_games.hpp"
#include "harness/pty.hpp"
#include "support/base/strings.hpp"

using harness::onitama_binary;
using harness::run;

TEST_CASE("A whole game of Onitama on a real terminal") {
    harness::Pty game({onitama_binary, "--cards", harness::starter_deal});
    game.see("Blue to move");
    for (const auto& move : harness::random_onitama_moves(1)) {
        game.type(move + "\r");
        game.see(move.substr(move.size() - 4) + " with");
    }
    CHECK_THAT(game.see("Game over: "), has(" wins by "));
    game.type("\003");
    CHECK(game.finish() == 0);
    CHECK_THAT(game.screen(), has("onitama --cards tiger,dragon,frog,rabbit,crab --moves"));
}

TEST_CASE("What Onitama prints on leaving starts the same game again") {
    const auto first =
        run({onitama_binary, "--cards", harness::blocked_deal, "--moves", harness::blocked_moves},
            "pass crab\n")
            .out;
    const auto command = std::string(text::split(first, "\n").back());
    const auto second =
        run({"sh", "-c", "\"$0\"" + command.substr(command.find(' ')), onitama_binary}).out;
    CHECK_THAT(second, has("Red passed"));
    CHECK(first.ends_with(second));
}

TEST_CASE("Onitama's plain mode, seed and perft") {
    const auto start = run({onitama_binary, "--seed", "7", "--deck", "all"}).out;
    CHECK(start.starts_with(
        "  a b c d e\n5 b b B b b\n4 . . . . .\n3 . . . . .\n2 . . . . .\n1 r r R r r\n"));
    CHECK(start == run({onitama_binary, "--seed", "7", "--deck", "all"}).out);
    CHECK(start != run({onitama_binary, "--seed", "8", "--deck", "all"}).out);
    CHECK(run({onitama_binary, "perft", "5", "--cards", harness::starter_deal}).out == "138930\n");
    CHECK(run({onitama_binary, "perft", "4", "--cards", harness::blocked_deal, "--moves",
               harness::blocked_moves})
              .out == "1557\n");
}

TEST_CASE("A bad deck file is named") {
    const harness::Folder folder;
    const auto result =
        run({onitama_binary, "--deck", folder.write("mine.txt", "\nYak green 0,1\n")});
    CHECK(result.status == 1);
    CHECK_THAT(result.err, has("mine.txt: line 2: no stamp"));
    CHECK_THAT(run({onitama_binary, "--deck", "/dev/zero"}).err, has("limit of 1 MiB"));
}
