#include "harness/catch.hpp"
#include "harness/pty.hpp"
#include "othello/notation.hpp"
#include "othello/rules.hpp"

namespace {

/// The text of the page's first code block that begins with `start`.
std::string code_block(const std::string& page, const std::string& start) {
    const auto text = harness::read_file(SOURCE_DIR "/docs/" + page);
    const auto found = text.find(start);
    REQUIRE(found != std::string::npos);
    const auto begin = text.find('\n', found) + 1;
    return text.substr(begin, text.find("```", begin) - begin);
}

/// Runs the page's `g++` line for `source`, in a folder that looks like the top of a checkout.
void build_as_documented(const harness::Folder& folder, const std::string& page,
                         const std::string& source) {
    for (const std::string name : {"docs", "include", "src"})
        std::filesystem::create_directory_symlink(SOURCE_DIR "/" + name, folder / name);
    const auto block = code_block(page, "```sh\ng++ -std=c++20 -Iinclude -Isrc " + source);
    const auto line = block.substr(0, block.find('\n'));
    const auto built = harness::run({"sh", "-c", "cd \"$0\" && " + line, folder.path()});
    CHECK(built.err.empty());
    INFO(built.err);
    REQUIRE(built.status == 0);
}

std::string disc_count(const othello::Board& board) {
    return "Black (x) " + std::to_string(board.count(othello::Color::Black)) + ", White (o) " +
           std::to_string(board.count(othello::Color::White)) + "\n";
}

}  // namespace

TEST_CASE("The g++ line on each library's page builds its example") {
    const std::string page = GENERATE("othello-library.md", "onitama-library.md");
    const harness::Folder folder;
    folder.write("example.cpp", code_block(page, "```cpp"));
    build_as_documented(folder, page, "example.cpp");
    CHECK_THAT(harness::run({folder / "example"}).out, has("wins"));
}

TEST_CASE("The two-player example builds as its page says, and plays a whole game") {
    const harness::Folder folder;
    build_as_documented(folder, "othello-library.md", "docs/example/two_players.cpp");
    harness::Pty terminal({folder / "two_players"});
    CHECK_THAT(terminal.see("Black to move:"), has("4 . . . o x . . .\n5 . . . x o . . ."));
    for (const auto& [line, answer] : {std::pair("a1\r", "a1 flips no disc"),
                                       {"d4\r", "d4 is taken"},
                                       {"z9\r", "Type a square"}}) {
        terminal.type(line);
        CHECK_THAT(terminal.see(answer), has("Black to move:"));
    }

    othello::Position position;
    int passes = 0;
    while (!is_over(position)) {
        const auto screen = terminal.see(disc_count(position.board));
        const auto notice = to_string(position.to_move) + " has no move, and passes.";
        REQUIRE(harness::occurrences(screen, notice) == (must_pass(position) ? 1 : 0));
        passes += must_pass(position);
        position = skip_forced_pass(position);
        REQUIRE_THAT(screen, has(to_string(position.to_move) + " to move:"));
        const othello::Square move = *legal_moves(position).begin();
        terminal.type(to_string(move) + "\r");
        position = play(position, move);
    }
    CHECK(passes > 0);
    CHECK_THAT(terminal.see("Press Enter"), has("Black (x) 19, White (o) 45\nWhite wins."));
    terminal.type("\r");
    CHECK(terminal.finish() == 0);
}
