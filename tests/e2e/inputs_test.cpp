#include "harness/catch.hpp"
#include "harness/pty.hpp"
#include "support/base/strings.hpp"

using harness::othello_binary;
using harness::run;

TEST_CASE("Every command on the players' own files has its listed result") {
    NEEDS_SHARED_FILES();
    const std::string table = GENERATE("inputs/index.tsv", "inputs/more.tsv", "inputs/guesses.tsv");
    for (const auto& row : harness::read_table(harness::shared_file(table))) {
        const auto result = run({"sh", "-c", "cd \"$0\" && PATH=\"$1:$PATH\" && " + row[0],
                                 harness::shared_file("inputs"), BINARY_DIR});
        INFO(row[0] << '\n' << result.out << result.err);
        const bool refused = row[1].starts_with("ERROR ");
        const auto expected = text::replaced(row[1].substr(refused ? 6 : 0), " | ", "\n") + "\n";
        CHECK(result.status == (refused ? 1 : 0));
        if (!refused && row[0].ends_with("transcript")) CHECK(result.out == expected);
        for (const auto part : text::split(expected, "\n"))
            CHECK_THAT(refused ? result.err : result.out, has(std::string(part)));
    }
}

TEST_CASE("What the program prints, it reads again in every place") {
    const std::string moves = "f5d6c3d3c4";
    const auto pgn = run({othello_binary, "convert", "-", "--to", "pgn"}, moves).out;
    const auto shown = run({othello_binary, "--moves", moves}).out;
    const auto board = shown.substr(0, shown.find("to move") + 8);
    const auto cells = board.substr(0, board.find("Black"));
    for (const auto& text : {pgn, board}) {
        INFO(text);
        CHECK_THAT(run({othello_binary}, text).out,
                   has(cells) && has("White to move") && !has("not a square"));
        for (const auto* option : {"--moves", "--position"})
            CHECK(run({othello_binary, option, text}).out.starts_with(cells));
        CHECK_THAT(run({othello_binary, "open", "-"}, text).out, has("to move"));
    }
}

TEST_CASE("UTF-16 gets the same message from every reader") {
    const harness::Folder folder;
    const auto content = std::string("\xff\xfe") + "f" + '\0' + "5" + '\0';
    const auto file = folder.write("file", content);
    for (const auto& command :
         std::vector<harness::Arguments>{{othello_binary, "convert", file, "--to", "pgn"},
                                         {othello_binary, "solve", file},
                                         {othello_binary},
                                         {othello_binary, "--moves", content},
                                         {harness::onitama_binary, "--deck", file}}) {
        const auto result = run(command, content);
        CHECK(result.status == 1);
        CHECK_THAT(result.err, has("this is UTF-16 text; save it as UTF-8"));
    }
}

TEST_CASE("A real terminal's paste is one piece, and copy reaches its clipboard") {
    harness::Pty game({othello_binary});
    game.see("Black to move");
    CHECK_THAT(game.output(), has("\033[?2004h"));
    game.type("\033[200~f5 d6\rc3 a8\033[201~");
    CHECK_THAT(game.see("none was played"), !has("Last move"));
    game.type("\033[200~f5d\r6\033[201~copy\r");
    game.see("Copied");
    game.type("quit\r");
    game.finish();
    CHECK_THAT(game.output(), has("\033]52;c;ZjVkNg==\a") && has("\033[?2004l"));
}

TEST_CASE("Reading stops at a failed write, and after the game that was asked for") {
    std::string games;
    for (int i = 0; i < 2000; ++i) games += "f5d6c3d3c4\n";
    games += "C4 title\nf5a1\n";
    CHECK(run({"sh", "-c", "\"$0\" convert - --to pgn >/dev/full", othello_binary}, games).err ==
          "othello: cannot write to standard output\n");
    CHECK(run({othello_binary, "open", "-", "--game", "1"}, games).err.empty());
}

TEST_CASE("Open lists positions by their empty squares and side") {
    const auto cells = "OX" + std::string(62, '-');
    CHECK_THAT(run({othello_binary, "open", "-"}, cells + " O\n" + cells + " X\n").out,
               has("1  62 empty, White to move") && has("2  62 empty, Black"));
}
