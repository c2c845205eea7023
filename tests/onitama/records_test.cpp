#include "harness/catch.hpp"
#include "harness/onitama_games.hpp"
#include "harness/program.hpp"
#include "harness/table.hpp"
#include "onitama/records/recording.hpp"

using namespace onitama;

namespace {

void require_same_tree(const game::GameTree<Onitama>& one, game::NodeId id,
                       const game::GameTree<Onitama>& other, game::NodeId twin) {
    REQUIRE((one[id].move == other[twin].move && one[id].notes == other[twin].notes &&
             one[id].value == other[twin].value));
    REQUIRE(one[id].children.size() == other[twin].children.size());
    for (std::size_t i = 0; i < one[id].children.size(); ++i)
        require_same_tree(one, one[id].children[i], other, other[twin].children[i]);
}

}  // namespace

TEST_CASE("Onitama's export of a random tree is read back whole") {
    std::mt19937_64 random(3);
    const std::vector<game::Notes> notes{
        {}, {}, {"a } (b\n\n# 1. [Game \"x\"]", {5, 14}}, {"", {18}, {{"clk", "0:01"}}}};
    const std::vector<game::Value> values{{-40}, {1000, true, 5}};
    for (int round = 0; round < 20; ++round) {
        auto game =
            records::read_games("[Red \"" + std::string(40, 'n') + "\"][Site \"Porto\"][Cards \"" +
                                harness::starter_deal + "\"]")[0];
        for (int added = 0; added < 60; ++added) {
            const auto parent = random() % game.tree.size();
            const auto moves = Onitama::moves(game.tree[parent].state);
            if (moves.empty()) continue;
            const auto node = game.tree.add(parent, moves[random() % moves.size()]);
            game.tree.notes(parent) = notes[random() % notes.size()];
            if (random() % 3 == 0) game.tree.set_value(node, values[random() % values.size()]);
        }
        const auto written =
            records::Formats::write_tree(game, game.tree.end_of(game::root), ".pgn");
        INFO(written);
        const auto copy = records::read_games(written + written).at(1);
        require_same_tree(game.tree, game::root, copy.tree, game::root);
        REQUIRE(copy.heading->tags == game.heading->tags);
    }
}

TEST_CASE("What Onitama prints of a game, it reads in every place") {
    const harness::Folder folder;
    const auto deck =
        folder.write("it's mine", "A blue 0,1\nB red 0,1\nC red 1,1\nD red -1,1\nE blue 0,2\n");
    const auto out = harness::run({harness::onitama_binary, "--deck", deck, "--cards", "a,b,c,d,e"},
                                  "c:b5a4\nposition\n")
                         .out;
    const auto command = out.substr(out.rfind("onitama --deck"));
    const std::string position = "a,b,c,d,e c:b5a4";
    CHECK_THAT(out, has(position));
    CHECK_THAT(harness::run({harness::onitama_binary, "open", folder.write("left", command)},
                            "redo\nposition\n")
                   .out,
               has(position));
    CHECK_THAT(harness::run({harness::onitama_binary, "--moves", command}, "position\n").out,
               has(position));
    CHECK_THAT(harness::run({harness::onitama_binary}, command + "position\n").out, has(position));
    CHECK_THAT(
        harness::run({harness::onitama_binary, "--deck", deck, "--moves", position}, "position\n")
            .out,
        has(position));
    harness::OnitamaTable table;
    table.terminal.paste(std::string(harness::starter_deal) + " frog:c5d4");
    CHECK(table.moves() == "frog:c5d4");
}

TEST_CASE("A stated result stands against a finished board of Onitama") {
    std::mt19937_64 random(5);
    const auto tags = std::string("[Cards \"") + harness::starter_deal + "\"]\n";
    auto game = records::read_games(tags)[0];
    while (!game.outcome()) {
        const auto moves = Onitama::moves(game.state());
        game.at = game.tree.add(game.at, moves[random() % moves.size()]);
    }
    const auto on_board = *game.outcome();
    const auto read = [&](const std::string& result) {
        const auto record = "[Result \"" + result + "\"]" + tags + game.tree.text_to(game.at);
        return *records::read_games(record)[0].outcome();
    };
    CHECK(read("1-0").winner == game::Side::First);
    CHECK(read("0-1").winner == game::Side::Second);
    CHECK(read(on_board.winner == game::Side::First ? "1-0" : "0-1").reason == on_board.reason);
}

TEST_CASE("A card's name is measured with its accents composed") {
    std::string name;
    for (int i = 0; i < 20; ++i) name += "e\u0301";
    const std::string rest = " red 0,1\nB red 0,1\nC red 0,1\nD red 0,1\nE red 0,1";
    CHECK(parse_deck(name + rest)[0].name == name);
    CHECK_THROWS_WITH(parse_deck(name + "e" + rest), has("20 characters"));
}

TEST_CASE("A bad game of Onitama is reported, and the others of its file and folder open") {
    const harness::Folder folder;
    const auto tags = std::string("[Cards \"") + harness::starter_deal + "\"]\n";
    folder.write("a.pgn", tags + "1. frog:c5c1\n" + tags + "1. frog:c5d4\n");
    folder.write("b.txt", tags);
    const auto result =
        harness::run({harness::onitama_binary, "open", folder.path(), "--game", "2"});
    CHECK_THAT(result.out, has("1 move."));
    const auto list = harness::run({harness::onitama_binary, "open", folder.path()});
    CHECK_THAT(list.err, has("a.pgn: game 1: ") && has("(line 2)"));
    CHECK_THAT(list.out, has("\n2 ") && has("\n3 "));
    CHECK(list.status == 1);
}

TEST_CASE("Both games say so when a file is empty") {
    const harness::Folder folder;
    const auto file = folder.write("a.pgn", " \n");
    for (const std::string program : {harness::othello_binary, harness::onitama_binary})
        CHECK_THAT(harness::run({program, "open", file}).err, has("a.pgn: the file is empty"));
}

TEST_CASE("Onitama reads a wrapped move and a result after the moves, and writes the result") {
    const auto tags = std::string("[Cards \"") + harness::starter_deal + "\"]\n";
    for (const auto* moves : {"1. frog:\nc5d4", "1. frog c5\nd4", "frog\nc5\nd4"}) {
        const auto game = records::read_games(tags + moves)[0];
        CHECK(
            records::Formats::write_line(game, game.end, ".pgn").ends_with("1. frog:c5d4\n*\n\n"));
    }
    CHECK(records::read_games("[Date \"5 de setembro de 2025\"]" + tags)[0].heading->date ==
          "2025.09.05");
    CHECK_THROWS_WITH(records::read_games(tags + "1. frog:\n"), has("line "));
    CHECK(records::read_games(tags + "1. frog:c5d4 0-1")[0].outcome().value().winner ==
          game::Side::Second);
    const auto both =
        harness::run({harness::onitama_binary, "open", "-"}, "[Result \"1-0\"]" + tags + "0-1");
    CHECK_THAT(both.err, has("the 0-1 after the moves is overruled by the Result tag, 1-0"));
}
