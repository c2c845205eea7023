#include "harness/catch.hpp"
#include "harness/oracle.hpp"
#include "harness/program.hpp"
#include "harness/records.hpp"
#include "harness/table.hpp"
#include "othello/records/files/recording.hpp"

using namespace othello;

namespace {

view::Game opened(std::string_view content, std::string* warnings = nullptr) {
    view::Game game{};
    records::read_records(
        content, "",
        {.game = [&](auto& record, auto) { game = records::Formats::game_of(record); },
         .warning = [&](const auto& words) { *warnings += words; },
         .wants_annotations = true});
    return game;
}

/// In no particular order.
std::string listed(const std::vector<game::Tag>& tags) {
    std::multimap<std::string, std::string> by_name;
    for (const auto& [name, value] : tags) by_name.emplace(name, value);
    std::string words;
    for (const auto& [name, value] : by_name) words += fmt::format("<{} {}>", name, value);
    return words;
}

game::Notes random_notes(std::mt19937_64& random) {
    const std::array comments{"",
                              "",
                              "",
                              "plain",
                              "a } b { c",
                              "] [ \\ ( ) ;",
                              "[Event \"x\"] é",
                              "(;GM[2]",
                              "% 1. f5 *",
                              "one\n\ntwo  {\nthree"};
    const std::array marks{1, 2, 3, 4, 5, 6, 10, 13, 14, 16, 19, 22, 255};
    const std::array names{"TR", "LB", "clk", "B", "ZZ", "C"};
    game::Notes notes{comments[random() % comments.size()]};
    for (const int mark : marks) {
        if (random() % 12 != 0) continue;
        const auto place = static_cast<int>(random() % (notes.marks.size() + 1));
        notes.marks.insert(notes.marks.begin() + place, mark);
    }
    while (random() % 4 == 0)
        notes.tags.push_back(
            {names[random() % names.size()], std::array{"aa", "", "a:%5D ]}\\"}[random() % 3]});
    return notes;
}

/// Every node, with its variations in brackets.
std::string outline(const view::Game& game, game::NodeId id = game::root) {
    const auto& node = game.tree[id];
    auto words = (node.move ? to_string(*node.move) : "") +
                 (node.value ? fmt::format("={}", node.value->score) : "") +
                 (node.notes.comment.empty() ? "" : "{" + node.notes.comment + "}");
    for (const int mark : node.notes.marks) words += fmt::format("${}", mark);
    words += listed(node.notes.tags);
    for (const auto child : node.children)
        words += node.children.size() > 1 ? "(" + outline(game, child) + ")" : outline(game, child);
    return words;
}

}  // namespace

TEST_CASE("Variations and comments are read from PGN and SGF") {
    const auto* expected = "{Hi}f5(d6=-150{a b}$2c3)(f6{or}(e6)(d3$1))";
    CHECK(outline(opened("[Event \"x\"]\n{Hi} 1. f5 d6 $2 {[%eval +1.5] a\n b} ({or} 1... f6 2. e6 "
                         "(2. d3!)) 2. c3 *")) == expected);
    CHECK(outline(opened("(;GM[2]C[Hi];B[fe](;C[a "
                         "b]V[1.5]BM[1]W[df];B[cc])(;W[ff]C[or](;B[ef])(;B[dc]TE[1])))")) ==
          expected);
}

TEST_CASE("A bad variation is reported, and costs the game nothing") {
    std::string warnings;
    CHECK(outline(opened("[Event \"x\"]\n1. f5 d6 (1... f6 2. a1 {lost} e6) 2. c3 *", &warnings)) ==
          "f5(d6c3)(f6)");
    CHECK_THAT(warnings, has("a1"));
}

TEST_CASE(
    "A random tree with passes, values and notes survives both formats, one after the other") {
    std::mt19937_64 random(22);
    for (int round = 0; round < 30; ++round) {
        view::Game game{};
        game =
            game.after(Othello::parse({}, round % 2 ? harness::early_pass : harness::drawn_game));
        for (int added = 0; added < 80; ++added) {
            const auto parent = random() % game.tree.size();
            const auto moves = Othello::moves(game.tree[parent].state);
            if (moves.empty() || parent == game.end) continue;
            const auto node = game.tree.add(parent, moves[random() % moves.size()]);
            game.tree.notes(node) = random_notes(random);
            if (random() % 2)
                game.tree.set_value(node, {static_cast<int>(random() % 200) * 25 - 2500});
        }
        game.tree.notes(game::root) = random_notes(random);
        auto copy = game;
        for (const auto* format : {".pgn", ".sgf", ".pgn"}) {
            copy = opened(records::Formats::write_tree(copy, copy.end, format));
            REQUIRE(outline(copy) == outline(game));
        }
        REQUIRE(harness::Reading(records::Formats::write_tree(game, game.end, ".ggf"))
                    .games.at(0)
                    .moves() == game.tree.moves_to(game.end));
    }
}

TEST_CASE("Tags, long names and clocks go through the study board and both formats") {
    const auto name = std::string(40, 'n');
    const std::string clocks =
        GENERATE("[TimeControl \"300+3\"]\n", "[TimeControl \"40/9000\"]\n",
                 "[BlackTimeControl \"60\"]\n[WhiteTimeControl \"4000+2\"]\n");
    const auto pgn =
        "[Event \"E\"]\n[Site \"Porto\"]\n[Date \"2020.01.??\"]\n[Round \"3\"]\n[Black \"" + name +
        "\"]\n[White \"?\"]\n[Result \"0-1\"]\n[BlackElo \"1840\"]\n[Variant \"xot\"]\n[B "
        "\"x]:\\\\\"]\n"
        "[Termination \"abandoned\"]\n" +
        clocks + "\n1. f5 f6 2. e6 d6 3. g7 e3 4. c6 c7 5. c5 0-1\n\n";
    const auto game = opened(pgn);
    CHECK(game.opening.size() == 8);
    CHECK(records::Formats::write_tree(game, game.end, ".pgn") == pgn);
    const auto sgf = records::Formats::write_tree(game, game.end, ".sgf");
    CHECK_THAT(sgf, has("PC[Porto]") && has("RO[3]") && has("BR[1840]") && has("RE[W+F]"));
    const auto again = opened(sgf);
    CHECK(listed(again.heading->tags) == listed(game.heading->tags));
    CHECK(again.heading->time_controls == game.heading->time_controls);
    CHECK(opened(records::Formats::write_tree(game, game.end, ".ggf")).opening.size() == 8);
    for (const std::string result : {"RE[B+3.5]", "RE[W+F]"}) {
        const auto ended = opened("(;GM[2]" + result + ";B[fe])");
        CHECK_THAT(records::Formats::write_tree(ended, ended.end, ".sgf"), has(result));
    }
}

TEST_CASE("A forfeit is not called a resignation, also once its study is saved") {
    auto game = opened(GENERATE("(;GM[2]RE[W+F];B[fe])",
                                "[Result \"0-1\"][Termination \"abandoned\"] 1. f5",
                                "[Result \"0-1\"][Termination \"rules infraction\"] 1. f5"));
    game.at = game.end;
    auto snapshot = store::snapshot_of(game);
    snapshot.is_study = true;
    const auto kind = store::kind_of<Othello>();
    const auto result = store::from_json(store::to_json(snapshot, kind), kind).result.value();
    CHECK(two_player::words::verdict("White", result.reason) == "White wins by forfeit.");
}

TEST_CASE("Signs are marks, with or without a blank before them or tags above them") {
    for (const std::string tags : {"", "[A \"\"]\n"})
        CHECK(outline(opened(tags + "1. f5!? d6= 2. c3 +/= d3?!± 3. c4$7 -+ b3 ∞ *")) ==
              "f5$5d6$10c3$14d3$6$16c4$7$19b3$13");
}

TEST_CASE("SGF's grammar allows blanks, long names and any escape") {
    CHECK(outline(opened("(;GaMe [2] CA [SJIS];Black\n[fe]Comment[\x95\\\\] \\a\\\r\nb] ;White "
                         "[df]TR[aa] [bb])")) == "f5{表] ab}d6<TR aa><TR bb>");
    std::string warnings;
    opened("(;GM[2];B[fe]C[[a] (ok)];W[df])", &warnings);
    CHECK_THAT(warnings, has("no backslash"));
}

TEST_CASE("A comment over the limit is cut with a warning") {
    for (const std::size_t size : {65'536, 65'537}) {
        std::string warnings;
        const auto game = opened("(;GM[2]C[" + std::string(size, 'x') + "])", &warnings);
        CHECK(game.tree[game::root].notes.comment.size() == 65'536);
        CHECK(warnings.empty() == (size == 65'536));
    }
}

TEST_CASE("The tags of a move, and of a game, are limited") {
    std::string values;
    for (int i = 0; i < 1001; ++i) values += "[aa]";
    std::string warnings;
    CHECK(opened("(;GM[2]TR" + values + ")", &warnings).tree[game::root].notes.tags.size() == 1000);
    CHECK_THAT(warnings, has("1,000"));
    CHECK_THAT(harness::Reading("(;GM[2]ZZ" + values + ")").summary(), has("1,000 tags"));
}

TEST_CASE("A game with a wrong square can be taken as far as it is legal") {
    for (const auto* content : {"[Result \"1-0\"]\n1. f5 {a} d6 2. a1 {b} d3 1-0",
                                "(;GM[2]RE[B+R];B[fe]C[a];W[df];B[aa]C[b];W[dc])"}) {
        CHECK(harness::Reading(content).games[0].is_cut_short());
        CHECK(outline(opened(content)) == "f5{a}d6");
        CHECK(!opened(content).heading->stated_result);
    }
    for (const auto* content :
         {"[A \"\"]\n1. a1", "[Variant \"Anti\"]\n1. f5 a1", "(;GM[3];B[fe])"})
        CHECK(!harness::Reading(content).games[0].is_cut_short());
}

TEST_CASE("No real record gets a warning about its variations") {
    CHECK(harness::run({harness::othello_binary, "open", "-"}, "(;GM[Othello]B[f5]W[d6/1.5]B[c3];)")
              .err.empty());
    NEEDS_SHARED_FILES();
    const auto explored =
        harness::run({harness::othello_binary, "explore", harness::shared_file("records")});
    CHECK_THAT(explored.out, has("Reached in 1477 games"));
    CHECK_THAT(explored.err, !has("variation"));
}

TEST_CASE("A review is written as an annotated record") {
    const auto written = [](const char* format) {
        return harness::run({harness::othello_binary, "review", "-", "--to", format},
                            harness::wipe_out)
            .out;
    };
    CHECK_THAT(written("pgn"), has("gave up") && has("(4... ") && has("f4 {[%eval +64]}"));
    CHECK_THAT(written("sgf"), has("gave up") && has("(;W[") && has("B[fd]V[64]"));
    CHECK_THAT(written("ggf"), has("B[f4/64.00]") && has("W[e3/-64.00]"));
}

TEST_CASE("A position is edited by mouse, keys and words") {
    harness::OthelloTable table;
    table.say("edit");
    table.terminal.click("clear");
    CHECK_THAT(table.terminal.type("done\n"), has("Neither side can move"));
    table.terminal.click({5, 2});
    table.terminal.click({5, 2});
    table.terminal.press(terminal::Key::Right);
    table.terminal.type("\nblack h8 g8\nempty g8\nturn\ndone\n");
    CHECK(table.say("position") == "OX" + std::string(61, '-') + "X O");
    CHECK_THAT(
        harness::run({harness::othello_binary}, "edit\nwhite f5\nturn\ndone\nplay\nposition\n").out,
        has("---OX------XOO--"));
}
