#include "harness/catch.hpp"
#include "harness/oracle.hpp"
#include "harness/pty.hpp"

TEST_CASE("Two people play a whole game in a program that has no extra") {
    const std::string program = BINARY_DIR "/tests/bare_othello";
    harness::Pty game({program, "--black", "Ana", "--clock", "5"});
    game.see("Ana (Black) to move");
    game.type("a1\n");
    game.see("a1 flips no disc.");
    game.type("hint\n");
    game.see("hint is not a square.");
    game.type(harness::early_pass + std::string("\n"));
    game.see("Ana (Black) has no legal move and passes.");
    game.type("undo 8\n" + std::string(harness::wipe_out) + "\n");
    CHECK_THAT(game.see("Game over: Black 13, White 0."), !has("review"));
    game.type("quit\n");
    CHECK(game.finish() == 0);
}
