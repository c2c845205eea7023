#include "harness/catch.hpp"
#include "harness/pty.hpp"
#include "support/base/strings.hpp"

namespace fs = std::filesystem;
using harness::othello_binary;
using harness::Pty;
using harness::run;

namespace {

constexpr const char* three_games =
    "[Event \"Club night\"][Black \"Ana\"][White \"Bo\"][Result \"40-24\"]\n1. f5 d6 2. c3\n"
    "[Black \"Cy\"]\n1. f5 a1\n"
    "[Black \"Di\"][White \"Ed\"]\n1. d3 c3\n";

}  // namespace

TEST_CASE("The real files convert to what is expected") {
    NEEDS_SHARED_FILES();
    for (const auto& expected : fs::directory_iterator(harness::shared_file("records/expected"))) {
        const auto file = harness::shared_file("records/" + expected.path().stem().string());
        const auto result = run({othello_binary, "convert", file, "--to", "transcript"});
        INFO(file << result.err);
        CHECK(result.status == 0);
        CHECK((result.out == harness::read_file(expected)));
    }
}

TEST_CASE("A bad game or file is reported, and the others are converted") {
    const auto result =
        run({othello_binary, "convert", "no-such-file", "-", "--to", "transcript"}, three_games);
    CHECK(result.status == 1);
    CHECK(result.out == "f5d6c3\nd3c3\n");
    CHECK_THAT(result.err, has("no-such-file: No such file") &&
                               has("standard input: game 2: move 2: a1 flips no disc"));
}

TEST_CASE("A file over the limit is refused unread") {
    const harness::Folder folder;
    fs::resize_file(folder.write("huge", ""), (256U << 20) + 1);
    CHECK_THAT(run({othello_binary, "convert", folder / "huge", "--to", "pgn"}).err,
               has("256 MiB"));
}

TEST_CASE("A record is picked from the list, stepped through and played on from") {
    const harness::Folder folder;
    const harness::Environment home{"XDG_STATE_HOME=" + folder / "state"};
    Pty game({othello_binary, "open", folder.write("games.pgn", three_games)}, home);
    game.see("3 games");
    game.type("ed\r");
    game.see("Di (Black) to move");
    game.type("back\r\025\r");
    CHECK_THAT(game.see("Ana (Black) to move"), has("Result: 40-24. Club night"));
    game.press(VTERM_KEY_END);
    game.see("Black c3");
    game.press(VTERM_KEY_LEFT);
    game.see("White d6");
    CHECK(!fs::exists(folder / "state"));
    game.type("c5\r");
    game.see("c5+");
    CHECK(fs::exists(folder / "state/othello/study"));
    game.type("play\r");
    CHECK_THAT(game.see("new game"), !has("Club night"));
    CHECK(harness::read_file(folder / "games.pgn") == three_games);

    const std::string id(
        text::split(run({othello_binary, "games", "Unfinished"}, "", home).out, "\n")
            .at(1)
            .substr(0, 6));
    CHECK_THAT(run({othello_binary, "convert", id, "--to", "pgn"}, "", home).out,
               !has("\"Ana\"") && has("1. f5 d6 2. c5 *"));
}

TEST_CASE("In plain mode a file lists its games, and --game opens one") {
    const harness::Folder folder;
    const auto file = folder.write("games.pgn", three_games);
    CHECK_THAT(run({othello_binary, "open", file}).out, has("1  Ana") && has("3  Di"));
    CHECK_THAT(run({othello_binary, "open", file, "--game", "3"}, "go 2\n").out, has("White c3"));
    CHECK_THAT(run({othello_binary, "open", file, "--game", "2"}).err, has("a1 flips no disc"));
    CHECK_THAT(run({othello_binary, "open", file, "--game", "4"}).err, has("the last is 3"));
}

TEST_CASE("Save keeps a file's mode, and says when one game replaces several") {
    const harness::Folder folder;
    const auto file = folder.write("club.pgn", three_games);
    const auto abandoned = folder.write(".1.club.pgn.tmp", "half");
    fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
    Pty game({othello_binary, "--moves", "f5"});
    game.see("to move");
    game.type("save " + file + "\r");
    game.see("Replace all 3 games in club.pgn by this one?");
    CHECK_THAT(run({othello_binary}, "d3\nsave " + file).out, has("would lose its 3 games"));
    CHECK(harness::read_file(file) == three_games);
    game.type("y\r");
    game.see("Saved");
    CHECK(fs::status(file).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
    CHECK(!fs::exists(abandoned));
}

TEST_CASE("Save writes the format that the extension names, and asks before it overwrites") {
    const harness::Folder folder;
    const auto file = folder.write("My Game.SGF", "precious");
    Pty game({othello_binary, "--moves", "f5", "--black", "A]\\"});
    game.see("to move");
    game.type("save game.doc\r");
    game.see("ends in .pgn");
    game.type("save " + file + "\r");
    game.see("(y/n)");
    CHECK(harness::read_file(file) == "precious");
    game.type("y\r");
    game.see("Saved");
    CHECK_THAT(harness::read_file(file), has("PB[A\\]\\\\]") && has(";B[fe])"));
    game.type("save " + folder / "missing/a.pgn\r");
    game.see("Cannot write");
}

TEST_CASE("In a pipe, a file is replaced by the same or more, and never by less") {
    const harness::Folder folder;
    const auto file = folder / "a.pgn";
    for (const auto& [held, lost] : std::vector<std::pair<std::string, std::string>>{
             {"[A \"b\"]\n1. f5 {hi} d6! (1... f6) *", "variations, comments, marks, tags"},
             {"1. f5 {[%eval +2]} d6 2. c3 *", "moves, values"},
             {"[Black \"Ana\"]\n1. f5 *", "tags"},
             {"[Result \"0-1\"]\n1. f5 d6", "tags"},
             {"% my notes\nf5d6", "other content"},
             {"f5 a1", "other content"},
             {"Dear Ana,", "other content"}}) {
        folder.write("a.pgn", held);
        CHECK_THAT(run({othello_binary}, "f5d6\nsave " + file).out,
                   has("would lose " + lost + "."));
        CHECK(harness::read_file(file) == held);
    }
    for (const auto* held : {"", "f5", "1. f5 d6 *"}) {
        folder.write("a.pgn", held);
        CHECK_THAT(run({othello_binary}, "f5d6\nsave " + file).out, has("Saved"));
    }
    folder.write("a.pgn", "[A \"b\"]\n1. f5 {hi} d6! (1... f6) *");
    CHECK_THAT(run({othello_binary, "open", file}, "export " + file).out, has("Saved"));
    Pty game({othello_binary, "open", file});
    game.see("to move");
    game.type("save " + file + "\r");
    game.see("Lose variations, comments, marks by overwriting a.pgn?");
}

TEST_CASE("Save takes any legal name, and writes through a link to nothing") {
    const harness::Folder folder;
    fs::create_symlink("target", folder / "link.txt");
    fs::create_symlink("loop.txt", folder / "loop.txt");
    for (const auto& name :
         std::vector<std::string>{std::string(251, 'n') + ".txt", "it's \"a\"  b.txt", "-x.txt",
                                  "\xff\xe9.txt", ".txt", "link.txt"}) {
        run({"sh", "-c", "cd \"$1\" && \"$0\"", othello_binary, folder.path()}, "f5\nsave " + name);
        CHECK(harness::read_file(folder / name) == "f5\n");
    }
    CHECK(fs::is_symlink(folder / "link.txt"));
    CHECK_THAT(run({othello_binary}, "save " + folder / "loop.txt").out, has("Cannot write"));
}

TEST_CASE("Convert takes a folder and a player, and warns once of what it leaves out") {
    const harness::Folder folder;
    folder.write("a.pgn", "[White \"João\"]\n1. f5! {a} *\n[Black \"Bo\"]\n1. d3 (1. c4) *");
    folder.write("b.sgf", "(;GM[2]PB[JOAO Lima];B[cd]C[b])");
    const auto result =
        run({othello_binary, "convert", folder.path(), "--to", "transcript", "--player", "oão"});
    CHECK(result.out == "f5\nc4\n");
    CHECK(result.err ==
          "othello: warning: left out, since transcript has no place for them: names, comments, "
          "marks\n");
    CHECK(run({othello_binary, "convert", folder.path(), "--to", "sgf"}).err.empty());
}

TEST_CASE("A review of a folder names a file that it cannot read, and counts the games truly") {
    const harness::Folder folder;
    folder.write("a.pgn", "hello\n");
    folder.write("b.txt", "f5d6\n");
    const auto review = [&] {
        return harness::run({harness::othello_binary, "review", folder.path()});
    };
    CHECK_THAT(review().err, has("a.pgn") && !has("several games"));
    folder.write("c.txt", "f5f6\n");
    CHECK_THAT(review().err, has("several games"));
    CHECK_THAT(review().out, has("2. White  d6"));
}

TEST_CASE("What is saved before any move opens again, also after an empty folder") {
    const harness::Folder folder;
    const harness::Folder empty;
    for (const auto* name : {"a.txt", "a.pgn", "a.ggf", "a.sgf"}) {
        run({othello_binary}, "save " + folder / name);
        const auto opened = run({othello_binary, "open", empty.path(), folder / name});
        CHECK_THAT(opened.out, has("0 moves"));
        CHECK_THAT(opened.err, has("this folder has no record file") && !has(name));
    }
}

TEST_CASE("A review's verdict has its own line, and a reopened export is exported the same") {
    const harness::Folder folder;
    const std::string format = GENERATE("pgn", "sgf");
    const auto reviewed = run({othello_binary, "review", "-", "--to", format},
                              "[A \"\"] 1. d3 c3 2. b3 d2 3. e1 d6 4. d7 e3 {mine} 5. f4")
                              .out;
    CHECK_THAT(reviewed, format == "pgn" ? has("mine}") : has("C[mine\ne3 "));
    const auto first = folder / ("first." + format);
    const auto second = folder / ("second." + format);
    run({othello_binary, "open", folder.write("reviewed", reviewed)},
        "comment [%eval +4] too\nexport " + first);
    run({othello_binary, "open", first}, "export " + second);
    CHECK(harness::read_file(first) == harness::read_file(second));
    CHECK_THAT(run({othello_binary, "open", second}, "comment").out, has("[%eval +4] too"));
}

TEST_CASE("A line of UTF-16 in the middle of a piped game is refused, and play goes on") {
    const auto result = run({othello_binary}, "f5\n\xff\xfex\nd6\ntranscript\n");
    CHECK_THAT(result.out, has("this is UTF-16 text") && has("f5d6"));
    CHECK(result.status == 0);
}

TEST_CASE("Puzzles ends with status 1 after a damaged save") {
    const harness::Folder folder;
    const harness::Environment home{"XDG_STATE_HOME=" + folder / "state"};
    fs::create_directories(folder / "state/othello");
    folder.write("state/othello/abcdef.json", "{\"format");
    CHECK(run({othello_binary, "puzzles"}, "", home).status == 1);
}
