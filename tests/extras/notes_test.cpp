#include <csignal>

#include "harness/catch.hpp"
#include "harness/onitama_games.hpp"
#include "harness/oracle.hpp"
#include "harness/program.hpp"
#include "harness/pty.hpp"
#include "harness/shortage.hpp"
#include "harness/table.hpp"
#include "support/shell/picker.hpp"

namespace notes_test {

using harness::OthelloTable;
namespace fs = std::filesystem;

/// Every line of a tree, with its comments and marks, and brackets where it branches.
template <class G>
std::string outline(const game::GameTree<G>& tree, game::NodeId id = game::root) {
    const auto& node = tree[id];
    auto words = (node.move ? G::text(tree.before(id), *node.move) : "") +
                 std::string(node.notes.move_mark()) +
                 (node.notes.comment.empty() ? "" : "{" + node.notes.comment + "}");
    for (const auto child : node.children)
        words += node.children.size() > 1 ? "(" + outline(tree, child) + ")" : outline(tree, child);
    return words;
}

/// Programs that share their saved games.
struct Home {
    harness::Folder folder;
    harness::Environment environment{"XDG_STATE_HOME=" + folder / "state"};
    store::Archive archive{store::kind_of<othello::Othello>(), folder / "state/othello"};

    harness::Finished run(harness::Arguments arguments, const std::string& lines = "") const {
        arguments.insert(arguments.begin(), harness::othello_binary);
        return harness::run(arguments, lines, environment);
    }

    std::string only_study() const {
        const auto games = archive.all();
        REQUIRE(games.size() == 1);
        const auto snapshot = archive.read(archive.study_place(games[0].id()));
        return outline(store::game_of<othello::Othello>(snapshot).tree);
    }
};

template <class G>
std::string kept(harness::Table<G>& table) {
    const auto snapshot = table.archive.read(table.archive.study_place(table.play.study_id()));
    return outline(store::game_of<G>(snapshot).tree);
}

TEST_CASE("What is written on the study board is on disk at once, and comes back") {
    OthelloTable table({"f5d6", "study", "undo", "f6"});
    CHECK(kept(table) == "f5(d6)(f6)");
    for (const auto* line : {"comment mine", "mark !?"}) table.say(line);
    CHECK(kept(table) == "f5(d6)(f6!?{mine})");
    const auto id = table.play.autosave().id();
    table.terminal.type("back\nc3\nresign\ny\nnew\nd3\nresume " + id + "\ngo 1\nf6\n");
    CHECK_THAT(table.terminal.text(), has("mine") && has("f6!?"));
    CHECK(table.archive.all().size() == 2);
}

TEST_CASE("Onitama's notes are kept too, even before the first move") {
    harness::OnitamaTable table({std::string("set cards ") + harness::starter_deal, "study",
                                 "frog c5d4", "comment bold", "back", "frog b5c4", "study"});
    CHECK(kept(table) == "frog:c5d4{bold}");
    CHECK_THAT(table.terminal.type("undo\nfrog c5d4\n"), has("bold"));
}

TEST_CASE("Delete and promote act on the innermost variation, never on the moves played") {
    OthelloTable table({"f5d6c3", "undo", "c4", "study", "go 1", "f6e6f4", "comment deep", "undo 2",
                        "c4", "go 1", "f4"});
    CHECK_THAT(table.say("promote"), has("first variation"));
    CHECK(kept(table) == "f5(d6c4)(f4)(f6(e6f4{deep})(c4))");
    table.terminal.type("go 1\nf6c4\ndelete\n");
    CHECK(table.status().prompt == "Delete the variation c4 (1 move)? (y/n)");
    CHECK_THAT(table.terminal.type("y\nredo\ndelete\n"), has("f6 (3 moves, 1 comment)?"));
    table.say("y");
    for (const auto* moves : {"d6c4", "d6c3"}) {
        table.terminal.type("go 1\n" + std::string(moves) + "\n");
        CHECK_THAT(table.say("delete") + table.say("promote"), has("were played"));
    }
    CHECK_THAT(table.terminal.type("back\nstudy\ngo 1\n"), has("[d6] f4\n"));
    CHECK(table.moves() == "f5 d6 c4");
}

TEST_CASE("The list of games counts the moves of a study that began on the empty board") {
    const Home home;
    harness::Pty game({harness::othello_binary}, home.environment);
    game.see("to move");
    game.type("study\nf5d6c3\ncomment Tiger\nquit\n");
    game.finish();
    CHECK_THAT(home.run({"games"}).out, has("Study, 3 moves."));
}

TEST_CASE("A record's notes survive a kill, and its file is never touched") {
    const Home home;
    const std::string pgn = "[Black \"Ana\"]\n[White \"Bo\"]\n\n1. f5 {old} d6 (1... f4) 34-30\n";
    const auto file = home.folder.write("game.pgn", pgn);
    harness::Pty game({harness::othello_binary, "open", file}, home.environment);
    game.see("to move");
    game.type("f5f4\ndelete\ny\nf6\ncomment new\nmark ??\n");
    game.see("Marked ??");
    game.signal(SIGKILL);
    game.finish();
    CHECK(home.only_study() == "f5(d6)(f6??{new})");
    CHECK(harness::read_file(file) == pgn);
    const auto id = home.archive.all()[0].id();
    for (const harness::Arguments& way :
         {harness::Arguments{"open", file}, {"open", id}, {"resume", id}})
        CHECK_THAT(home.run(way, "go 1\nf6\n").out,
                   has("Lines at move 2: d6 [f6]\n") && has("new"));
    CHECK_THAT(home.run({"games"}).out, has("Study, 2 moves.") && !has("Points"));

    home.folder.write("game.pgn", text::replaced(pgn, "{old}", "{newer}"));
    CHECK_THAT(home.run({"open", file}, "go 1\nf6\n").out,
               has("\nnewer") && !has("old") && has("d6 [f6]\n"));
}

TEST_CASE("Notes lie over each file of a game, whatever its names and remarks") {
    const Home home;
    const auto file = [&](const char* black, const char* remark) {
        return home.folder.write(
            "game.pgn", fmt::format("[Black \"{}\"]\n\n{{{}}} 1. f5 d6 *\n", black, remark));
    };
    home.run({"open", file("Anna", "by Bo")}, "comment mine\n");
    CHECK_THAT(home.run({"open", file("Ana", "by Cy")}).out, has("by Cy\nmine\n") && !has("by Bo"));
    CHECK_THAT(home.run({"open", file("Ana", "by Cy")}, "comment -\n").out,
               has("Erased: by Cy\nmine"));
    CHECK_THAT(home.run({"open", file("Ana", "by Cy")}).out, !has("by Cy") && !has("mine"));
    CHECK_THAT(home.run({"open", file("Ana", "by Bo")}).out, has("by Bo"));
    CHECK(home.only_study() == "f5d6");
}

TEST_CASE("An exported note shows once, and a second export is the same file") {
    const Home home;
    const std::string first = home.folder / "first.pgn";
    const std::string second = home.folder / "second.pgn";
    home.run({"open", home.folder.write("game.txt", "f5d6\n")},
             "comment one\ncomment two  words\nd3\nmark !\nexport " + first + "\n");
    const auto shown = home.run({"open", first}, "export " + second + "\n").out;
    CHECK(harness::occurrences(shown, "\none\n") == 1);
    CHECK(harness::occurrences(shown, "words") == 1);
    CHECK(harness::read_file(first) == harness::read_file(second));
}

TEST_CASE("A study of format 3 is found by its record, and what was deleted in it stays so") {
    const Home home;
    const auto sample = [](const char* name) {
        return harness::read_file(SOURCE_DIR "/tests/samples/" + std::string(name));
    };
    home.folder.write("state/othello/study/pkc55s3q.json",
                      sample("othello-record-study-format-3.json"));
    const auto pgn = sample("othello-studied-record.pgn");
    const auto file = home.folder.write("game.pgn", pgn);
    for (const char* edit : {"", "comment later\n", ""})
        CHECK_THAT(home.run({"open", file}, edit + std::string("go 1\nf6\n")).out,
                   has("d6 [f6]\n") && has("mine") && has("Club night") && !has("wrong"));
    CHECK(home.only_study() == "{Club night\nlater}f5{mine}(d6)(f6?\?)");
    home.folder.write("game.pgn", text::replaced(pgn, "Anna", "Ana"));
    CHECK_THAT(home.run({"open", file}, "go 1\n").out, has("mine"));
}

TEST_CASE("A study of format 4 keeps opening, whole") {
    const Home home;
    home.folder.write("state/othello/study/b9qhxgrq.json",
                      harness::read_file(SOURCE_DIR "/tests/samples/othello-study-format-4.json"));
    CHECK_THAT(
        home.run({"open", SOURCE_DIR "/tests/samples/othello-studied-record.pgn"}, "go 1\nf6\n")
            .out,
        has("Club night") && has("mine") && !has("wrong") && has("d6 [f6]\n") && has("Marked ??"));
}

TEST_CASE("What a full disk refuses is written later, from any mode, or printed on leaving") {
    OthelloTable table({"f5"});
    std::optional<harness::FullDisk> full(std::in_place);
    for (const char* line : {"study", "comment mine", "back", "resign", "y", "new"})
        table.say(line);
    const auto warning = table.status().save_warning;
    const auto printed = table.shell.farewell().diagnostic;
    full.reset();
    CHECK_THAT(warning, has("not being saved"));
    CHECK_THAT(printed, has("Note at f5: mine") && has("Black wins by resignation"));
    CHECK_THAT(table.terminal.pass_time(std::chrono::seconds(1)), !has("not being saved"));
    CHECK(table.saved().outcome().has_value());
    CHECK_THAT(harness::read_file(table.archive.study_place(table.archive.all().at(0).id())),
               has("mine"));
}

TEST_CASE("Notes on a copy of a game stay with the copy") {
    OthelloTable first({"f5"});
    OthelloTable second(first.archive.folder(), {});
    for (const char* line : {"resume", "study", "comment mine", "back", "d6"}) second.say(line);
    CHECK_THAT(first.terminal.type("study\n"), !has("mine"));
    CHECK_THAT(second.terminal.type("study\nundo\n"), has("mine"));
}

TEST_CASE("Delete in the list of games removes a study after a question, and never a game") {
    OthelloTable table({"f5", "edit", "white a1", "done", "comment mine", "games"});
    REQUIRE(table.archive.all().size() == 2);
    const bool study_is_first = table.archive.all()[0].is_study;
    table.terminal.press(study_is_first ? terminal::Key::End : terminal::Key::Home);
    CHECK_THAT(table.terminal.type("delete\n"), has("Only a study"));
    table.terminal.press(study_is_first ? terminal::Key::Home : terminal::Key::End);
    table.terminal.type("delete\nn\n");
    CHECK(table.archive.all().size() == 2);
    CHECK_THAT(table.terminal.type("delete\ny\n"), has("Deleted."));
    REQUIRE(table.archive.all().size() == 1);
    CHECK(!table.archive.all()[0].is_study);
}

TEST_CASE("An edited position becomes a study with the first thing written") {
    const Home home;
    home.run({}, "edit\nwhite f5\ndone\n");
    CHECK(home.archive.all().empty());
    CHECK_THAT(home.run({}, "edit\nwhite f5\ndone\ncomment try\nd3\n").out, has("kept as study"));
    CHECK(home.only_study() == "{try}d3");
}

TEST_CASE("Two programs on one study lose nothing") {
    const Home home;
    const auto file = home.folder.write("game.txt", "f5d6\n");
    harness::Pty first({harness::othello_binary, "open", file}, home.environment);
    first.see("to move");
    home.run({"open", file}, "comment second\nd3\n");
    first.type("comment first\nc4\n");
    first.see("Black c4");
    CHECK(home.only_study() == "{second\nfirst}(f5d6)(d3)(c4)");
}

TEST_CASE("Notes that cannot be read are named and left alone, and a failed write is retried") {
    OthelloTable table({"f5", "study", "comment one", "back"});
    const auto file = table.archive.study_place(table.play.study_id());
    const auto whole = harness::read_file(file);
    table.folder.write(file, whole.substr(0, 99));
    table.terminal.type("study\nd6\n");
    CHECK_THAT(table.status().save_warning, has(file.string() + ": the JSON is cut off"));
    CHECK(harness::read_file(file) == whole.substr(0, 99));
    table.folder.write(file, whole);
    table.say("quit");
    CHECK(kept(table) == "f5{one}d6");
}

TEST_CASE("A study of format 3 keeps opening, whole") {
    const auto json = harness::read_file(SOURCE_DIR "/tests/samples/othello-study-format-3.json");
    const auto game = store::game_of<othello::Othello>(
        store::from_json(json, store::kind_of<othello::Othello>()));
    CHECK(outline(game.tree) == "{Club night}f5(d6?!{two\nlines})(f6e6)");
    CHECK(game.tree[2].notes.tags == std::vector<game::Tag>{{"CR", "dd"}});
    CHECK(game.tree[2].value == game::Value{-150});
    CHECK((game.heading->event == "Porto" && game.heading->tags.at(0).value == "3"));
    CHECK(game.result_at(game.end)->winner == game::Side::Second);
}

TEST_CASE("A study is converted with its notes") {
    const auto pgn = Home()
                         .run({"convert", SOURCE_DIR "/tests/samples/othello-study-format-3.json",
                               "--to", "pgn"})
                         .out;
    CHECK_THAT(pgn, has("Club night") && has("?!") && has("e6"));
}

TEST_CASE("Puzzle progress of every format opens, and a damaged file is named and left alone") {
    const harness::Folder folder;
    const std::string format = GENERATE("1", "2");
    const auto sample =
        harness::read_file(SOURCE_DIR "/tests/samples/puzzles-format-" + format + ".json");
    const auto file = folder.write("puzzles", sample);
    base::Writer writer;
    puzzles::Schedule(file).note(writer, "Bo", "other", true, {});
    CHECK(puzzles::Schedule(file).find("Ana", "some position")->streak == 3);

    folder.write("puzzles", sample.substr(0, 30));
    puzzles::Schedule damaged(file);
    damaged.note(writer, "Bo", "other", true, {});
    CHECK_THAT(damaged.problem(), has(file + ": the JSON is cut off"));
    CHECK_THAT(writer.unwritten(), has("Puzzle solved: other"));
    CHECK(harness::read_file(file) == sample.substr(0, 30));
}

TEST_CASE("Deleting a game's file forgets its review", "[threads]") {
    OthelloTable table({"f5d6", "review"});
    table.settle();
    const auto id = table.play.autosave().id();
    store::clean_up(table.archive);
    REQUIRE(fs::exists(table.archive.review_place(id)));
    fs::remove(*table.archive.find(id));
    store::clean_up(table.archive);
    CHECK(!fs::exists(table.archive.review_place(id)));
}

TEST_CASE("A resumed game is written with the date on which it was played") {
    const Home home;
    home.folder.write("state/othello/old.json",
                      harness::read_file(SOURCE_DIR "/tests/samples/othello-format-1.json"));
    home.run({"resume"}, "redo\n");
    home.run({"resume"}, "save " + home.folder / "game.pgn\n");
    CHECK_THAT(harness::read_file(home.folder / "game.pgn"),
               has("[Date \"2026.12.25") && has("c3"));
    CHECK_THAT(harness::read_file(home.folder / "state/othello/old.json"),
               has("\"date\":\"2026-12-25"));
}

TEST_CASE("Games shows each score and place in a match, and the standings at the prompt") {
    OthelloTable table(
        {"set black Ana", "set white Bo", "set match 3", harness::wipe_out, "new", "f5"});
    CHECK_THAT(table.terminal.type("games\n"), has("13-0   1 of 3  Ana wins.") && has("2 of 3") &&
                                                   has("Ana against Bo: 1 win, 0 losses"));
}

TEST_CASE("A long list is narrowed a piece at a time, to the same rows") {
    OthelloTable table;
    int worded = 0;
    const auto row = [&](std::size_t index) {
        ++worded;
        return std::to_string(index) + (index % 1000 == 7 ? " seven" : " other");
    };
    table.shell.push<shell::Picker>(shell::Choices{"List", "", 20'000, row, {}});
    for (const char key : {'s', 'e', 'v'}) {
        table.shell.handle({terminal::Key::Character, key}, {80, 24});
        CHECK(table.terminal.patience() == base::Duration(0));
    }
    CHECK(worded < 2000);
    while (table.terminal.patience()) continue;
    CHECK_THAT(table.terminal.text(), has("List: 20 games\n") && has("1007 seven"));
}

TEST_CASE("Open and explore work at the prompt, and back returns to the game") {
    OthelloTable table({"f5"});
    const auto file = table.folder.write("two games.txt", "f5d6c3\nf5f6a1e6\n");
    CHECK_THAT(table.terminal.type("open " + file + " --game 1\n"), has("3 moves"));
    CHECK_THAT(table.terminal.type("back\nopen " + file + "\n"),
               has("2 games") && has("a1 flips no"));
    table.terminal.press(terminal::Key::Down);
    CHECK_THAT(table.terminal.type("\n"), has("stops early") && has("f6"));
    table.terminal.type("back\n");
    table.terminal.press(terminal::Key::Escape);
    CHECK_THAT(table.terminal.type("explore " + file + "\n"), has("d6          1"));
    CHECK_THAT(table.say("open " + table.folder / "none"), has("No such file"));
    CHECK_THAT(table.terminal.type("back\n"), has("White to move") && has("undo  quit"));
    CHECK(OthelloTable({"set fair yes"}).say("open " + file) == "Not in a fair game.");
}

TEST_CASE("The explorer counts one player's games, from a year on, and a game in two files once") {
    const Home home;
    const auto game = [](const char* black, const char* white, int year, const char* moves) {
        return fmt::format("[Black \"{}\"]\n[White \"{}\"]\n[Date \"{}\"]\n\n{} 1-0\n\n", black,
                           white, year, moves);
    };
    const auto repeated = game("João Sá", "Bo", 2001, "f5 d6");
    home.folder.write("db/a.pgn", repeated + repeated + game("Bo", "João Sá", 2020, "f5 f6"));
    home.folder.write("db/b.pgn",
                      game("Sa, Joao", "Bo", 2001, "f5 d6") + game("Cy", "Di", 2021, "f5 d6"));
    const auto explored = [&](harness::Arguments flags, const std::string& lines = "") {
        flags.insert(flags.begin(), {"explore", home.folder / "db", "--moves", "f5"});
        return home.run(flags, lines).out;
    };
    CHECK_THAT(explored({}), has("\nd6 3 3 0 0\nf6 1 1 0 0\n"));
    CHECK_THAT(explored({"--player", "JOAO"}), has("\nd6 2 2 0 0\nf6 1 1 0 0\n"));
    CHECK_THAT(explored({"--player", "joao", "--as", "white"}), has("\nf6 1 ") && !has("\nd6"));
    CHECK_THAT(explored({"--since", "2021"}), has("\nd6 1 ") && !has("\nf6"));
    CHECK_THAT(explored({}, "player sá\nas black\n"), has("sá as Black\nReached in 2 games"));
    CHECK_THAT(home.run({"review", home.folder / "db", "--game", "3"}).out, has("White  f6"));
    CHECK(home.archive.all().empty());
}

TEST_CASE("A file of positions gives its own problems, in order") {
    NEEDS_SHARED_FILES();
    const auto file = harness::shared_file("inputs/own-problems.obf");
    CHECK(Home().run({"puzzles", file, "--list"}).out == harness::read_file(file));
}

}  // namespace notes_test
