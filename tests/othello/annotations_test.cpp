#include "othello/files/recording.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/program.hpp"
#include "support/records.hpp"
#include "support/table.hpp"

using namespace othello;

namespace {

view::Game opened(std::string_view content, std::string* warnings = nullptr) {
    view::Game game{};
    records::read_records(content, "",
                          {.game = [&](auto& record, auto) { game = records::game_of(record); },
                           .warning = [&](const auto& words) { *warnings += words; },
                           .wants_annotations = true});
    return game;
}

/// Every node, with its variations in brackets.
std::string outline(const view::Game& game, game::NodeId id = game::root) {
    const auto& node = game.tree[id];
    auto words = (node.move ? to_string(*node.move) : "") +
                 (node.value ? fmt::format("={}", node.value->score) : "") +
                 (node.notes.comment.empty() ? "" : "{" + node.notes.comment + "}");
    for (const auto child : node.children)
        words += node.children.size() > 1 ? "(" + outline(game, child) + ")" : outline(game, child);
    return words;
}

}  // namespace

TEST_CASE("Variations and comments are read from PGN and SGF") {
    const auto* expected = "{Hi}f5(d6=-150{a b}c3)(f6{or}(e6)(d3))";
    CHECK(outline(opened("[Event \"x\"]\n{Hi} 1. f5 d6 $2 {[%eval +1.5] a\n b} ({or} 1... f6 2. e6 "
                         "(2. d3!)) 2. c3 *")) == expected);
    CHECK(outline(opened(
              "(;GM[2]C[Hi];B[fe](;C[a b]V[1.5]W[df];B[cc])(;W[ff]C[or](;B[ef])(;B[dc])))")) ==
          expected);
}

TEST_CASE("A bad variation is reported, and costs the game nothing") {
    std::string warnings;
    CHECK(outline(opened("[Event \"x\"]\n1. f5 d6 (1... f6 2. a1 {lost} e6) 2. c3 *", &warnings)) ==
          "f5(d6c3)(f6)");
    CHECK_THAT(warnings, has("a1"));
}

TEST_CASE(
    "A random tree with passes, values and comments survives each format that has a place for it") {
    std::mt19937_64 random(22);
    const std::array comments{
        "",        "",         "", "plain", "a } b { c", "] [ \\ ( ) ;", "[Event \"x\"] é",
        "(;GM[2]", "% 1. f5 *"};
    for (int round = 0; round < 30; ++round) {
        view::Game game{};
        game =
            game.after(Othello::parse({}, round % 2 ? support::early_pass : support::drawn_game));
        for (int added = 0; added < 80; ++added) {
            const auto parent = random() % game.tree.size();
            const auto moves = Othello::moves(game.tree[parent].state);
            if (moves.empty() || parent == game.end) continue;
            const auto node = game.tree.add(parent, moves[random() % moves.size()]);
            game.tree.notes(node).comment = comments[random() % comments.size()];
            if (random() % 2)
                game.tree.set_value(node, {static_cast<int>(random() % 200) * 25 - 2500});
        }
        for (const auto* format : {".pgn", ".sgf"})
            REQUIRE(outline(opened(records::write_tree(game, game.end, format))) == outline(game));
        REQUIRE(support::Reading(records::write_tree(game, game.end, ".ggf")).games.at(0).moves() ==
                game.tree.moves_to(game.end));
    }
}

TEST_CASE("No real record gets a warning about its variations") {
    CHECK(support::run({support::othello_binary, "open", "-"}, "(;GM[Othello]B[f5]W[d6/1.5]B[c3];)")
              .err.empty());
    NEEDS_SHARED_FILES();
    const auto explored =
        support::run({support::othello_binary, "explore", support::shared_file("records")});
    CHECK_THAT(explored.out, has("Reached in 1477 games"));
    CHECK_THAT(explored.err, !has("variation"));
}

TEST_CASE("A review is written as an annotated record") {
    const auto written = [](const char* format) {
        return support::run({support::othello_binary, "review", "-", "--to", format},
                            support::wipe_out)
            .out;
    };
    CHECK_THAT(written("pgn"), has("gave up") && has("(4... ") && has("f4 {[%eval +64]}"));
    CHECK_THAT(written("sgf"), has("gave up") && has("(;W[") && has("B[fd]V[64]"));
    CHECK_THAT(written("ggf"), has("B[f4/64.00]") && has("W[e3/-64.00]"));
}

TEST_CASE("A position is edited by mouse, keys and words") {
    support::OthelloTable table;
    table.say("edit");
    table.terminal.click("clear");
    CHECK_THAT(table.terminal.type("done\n"), has("Neither side can move"));
    table.terminal.click({5, 2});
    table.terminal.click({5, 2});
    table.terminal.press(terminal::Key::Right);
    table.terminal.type("\nblack h8 g8\nempty g8\nturn\ndone\n");
    CHECK(table.say("position") == "OX" + std::string(61, '-') + "X O");
    CHECK_THAT(
        support::run({support::othello_binary}, "edit\nwhite f5\nturn\ndone\nplay\nposition\n").out,
        has("---OX------XOO--"));
}
