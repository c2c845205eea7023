#include "harness/round_trip.hpp"

#include <random>

#include "harness/catch.hpp"
#include "harness/onitama_games.hpp"

namespace {

/// Up to `most` pieces that mean something in one format or another, with no outer blanks.
std::string awkward_text(std::mt19937_64& random, std::size_t most, bool has_lines) {
    static const std::vector<std::string> pieces{"[%eval +4]", "[%+]",
                                                 "[%",         "]",
                                                 "[",          "{",
                                                 "}",          "\\",
                                                 "\"",         ";",
                                                 "%5D",        "%",
                                                 "#",          ":",
                                                 "(;GM[2]",    ")",
                                                 " ",          " ",
                                                 "  ",         "word",
                                                 "é",          "[Event \"x\"]",
                                                 "1-0",        ",black,white,",
                                                 "```",        "李李李李李李李李李李李李",
                                                 "\n"};
    std::string words;
    for (auto count = random() % (most + 1); count > 0; --count)
        words += pieces[random() % (pieces.size() - (has_lines ? 0 : 1))];
    return std::string(text::trim(words));
}

/// Adds random moves, variations and comments.
template <class G>
void grow_awkwardly(game::GameTree<G>& tree, std::mt19937_64& random) {
    for (auto count = random() % 8; count > 0; --count) {
        const auto parent = random() % tree.size();
        const auto moves = G::moves(tree[parent].state);
        if (moves.empty()) continue;
        tree.add(parent, moves[random() % moves.size()]);
    }
    for (game::NodeId id = 0; id < tree.size(); ++id) {
        tree.notes(id).comment =
            awkward_text(random, 6, true) + awkward_text(random, 200, id % 2 == 0);
        tree.notes(id).tags.resize(random() % 3 * 20, {"clk", "0:01"});
    }
}

void require_short_lines(const std::string& written) {
    for (const auto line : text::split(written, "\n")) REQUIRE(line.size() < 256);
}

}  // namespace

TEST_CASE("Whatever Othello writes, it reads") {
    using namespace othello::records;
    std::mt19937_64 random(28);
    for (int round = 0; round < 100; ++round) {
        const auto tree = std::make_shared<Tree>(othello::Position{});
        grow_awkwardly(*tree, random);
        Record record;
        for (const auto move : tree->moves_to(tree->end_of(game::root))) record.play(move);
        record.annotations = tree;
        record.black = awkward_text(random, 5, false);
        require_short_lines(write_record(record, Format::Pgn));
        record.white = std::string(1024, "];%\\"[round % 4]);
        for (const Format format : {Format::Transcript, Format::Pgn, Format::Ggf, Format::Sgf})
            REQUIRE_THAT(harness::round_trip_fault(record, format), Catch::Matchers::Equals(""));
    }
}

TEST_CASE("Whatever Onitama writes, it reads") {
    using namespace onitama::records;
    std::mt19937_64 random(28);
    for (int round = 0; round < 100; ++round) {
        auto game = read_games(std::string("[Cards \"") + harness::starter_deal + "\"]")[0];
        grow_awkwardly(game.tree, random);
        game.end = game.tree.end_of(game::root);
        game.seats.first.name = awkward_text(random, 1, false);
        require_short_lines(Formats::write_tree(game, game.end, ".pgn"));
        REQUIRE_THAT(harness::round_trip_fault(game), Catch::Matchers::Equals(""));
    }
}
