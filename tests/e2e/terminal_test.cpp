#include <csignal>

#include "harness/catch.hpp"
#include "harness/oracle.hpp"
#include "harness/pty.hpp"

using harness::othello_binary;
using harness::Pty;

namespace {

/// A real shell with job control, which knows the game as $game. It is asked about its job, since
/// `bash -b`, which would tell by itself, does so from a signal handler and sometimes crashes.
struct Bash : Pty {
    Bash()
        : Pty({"bash", "--norc", "+o", "history"},
              {"PS1=ready> ", std::string("game=") + othello_binary}) {
        see("ready>");
    }

    void press_ctrl_z() {
        type("\032");
        see("Stopped");
    }

    /// Runs a command that leaves the game in the background, and waits until it stops there.
    void background(const std::string& command) {
        type(command + " wait %1; echo waited$((!$?))\r");
        see("waited0");
    }

    void kill_job() {
        type("id=$(jobs -p); kill %1; while kill -0 $id 2>&-; do :; done; echo ended$?\r");
        see("ended0");
    }

    /// Whether the last of two sequences to be sent was the first.
    bool is_on(const char* on, const char* off) const {
        return output().rfind(on) + 1 > output().rfind(off) + 1;
    }
};

}  // namespace

TEST_CASE("A whole game of Othello on a real terminal") {
    Pty game({othello_binary});
    game.see("Black to move");
    const std::string moves = harness::drawn_game;
    for (std::size_t i = 0; i < moves.size(); i += 2) {
        game.type(moves.substr(i, 2) + "\r");
        game.see(moves.substr(i, 2) + ", flipping");
    }
    game.see("Game over: Black 32, White 32. Draw.");
    game.type("quit\r");
    CHECK(game.finish() == 0);
    CHECK_THAT(game.screen(),
               has("Black 32, White 32") && has(moves.substr(0, 80)) && !has("OTHELLO"));
}

TEST_CASE("The mouse, the arrows and every Enter and Backspace work") {
    Pty game({othello_binary});
    game.see("Black to move");
    CHECK_THAT(game.output(), has("1000h"));  // The terminal is asked to report clicks.
    game.click(25, 10);
    game.click(17, 12);
    game.see("White d6");
    game.press(VTERM_KEY_LEFT);
    game.press(VTERM_KEY_UP);
    game.type("\033OM");
    game.see("Black c5");
    game.type("\023\033[99;5~fxy\b\1774\n");  // Ctrl-S and an unknown sequence come first.
    CHECK_THAT(game.see("White f4"), has("Black to move"));
    game.type("e\033Os\033OM");  // The keypad's 3.
    game.see("Black e3");
}

TEST_CASE("A resize redraws everything") {
    Pty game({othello_binary, "--moves", harness::early_pass});
    game.see("help  undo  quit");
    game.resize(20, 6);
    game.see("small");
    game.resize(480, 154);
    game.see("help  undo  quit");
    game.resize(60, 15);
    CHECK_THAT(game.see("White to move"), has("Black has no legal move and passes."));
}

TEST_CASE("Every way of leaving restores the terminal and prints the game") {
    const int signal = GENERATE(0, SIGTERM, SIGQUIT, SIGHUP);
    Pty game({othello_binary, "--moves", "f5d6"});
    game.see("Black to move");
    signal == 0 ? game.type("\003") : game.signal(signal);
    CHECK(game.finish() == 0);
    CHECK(game.echoes());
    CHECK_THAT(game.screen(), has("Black 3, White 3.\nf5d6\n") && !has("OTHELLO"));
    CHECK_THAT(game.output(), has("1000l"));  // The mouse is released.
}

TEST_CASE("After Ctrl-Z, bg and fg, pastes, the mouse and the keypad work") {
    Bash bash;
    bash.type("\"$game\"\r");
    bash.see("Black to move");
    bash.press_ctrl_z();
    bash.background("bg;");
    CHECK_FALSE(bash.is_on("1000h", "1000l"));
    bash.type("fg\r");
    bash.see("OTHELLO");
    CHECK(bash.is_on("\033[?2004h", "\033[?2004l"));
    CHECK(bash.is_on("1000h", "1000l"));
    CHECK(bash.is_on("\033=", "\033>"));
    bash.type("\023f5\r");  // Ctrl-S is still harmless.
    bash.see("White to move");
}

TEST_CASE("After Ctrl-Z, kill ends the game tidily") {
    const std::string flags = GENERATE("", "--plain");
    const bool after_bg = GENERATE(false, true);
    Bash bash;
    bash.type("stty tostop; \"$game\" --moves f5d6 " + flags + "\r");
    bash.see("Black to move");
    bash.press_ctrl_z();
    if (after_bg) bash.background("bg;");
    bash.kill_job();
    CHECK_THAT(bash.screen(), has("f5d6\n") && !has("OTHELLO"));
}

TEST_CASE("A game that was started in the background can be killed") {
    Bash bash;
    bash.background("\"$game\" &");
    bash.kill_job();
    CHECK_THAT(bash.output(), !has("\033[?1049h"));  // It never took the screen.
}

TEST_CASE("A closed window ends the game even when SIGHUP is ignored") {
    Pty game({"sh", "-c", "trap '' HUP; \"$0\"; exit 7", othello_binary});
    game.see("Black to move");
    game.hang_up();
    CHECK(game.finish() == 7);
}

TEST_CASE("Without UTF-8 the board is ASCII") {
    Pty game({othello_binary, "--black", "João"},
             {GENERATE("LC_ALL=C", "LC_ALL=xx_XX.ISO-8859-1")});
    CHECK_THAT(game.see("to move"), has("OO  XX") && has("Jo?o"));
    CHECK(std::ranges::all_of(game.output(), [](unsigned char byte) { return byte < 128; }));
}

TEST_CASE("A UTF-8 locale that is not installed, and an unknown xterm, still give the full board") {
    Pty game({othello_binary, "--black", "João"},
             {GENERATE("LC_ALL=xx_XX.UTF-8", "TERM=xterm-no-such-kind")});
    CHECK_THAT(game.see("to move"), has("OTHELLO") && has("João") && has("▗▆▆▖"));
}

TEST_CASE("PuTTY's Home and End work") {
    Pty game({othello_binary, "--moves", "f5d6c3"}, {"TERM=xterm"});
    game.see("White to move");
    game.type("study\r\033[1~");
    game.see("Black to move");
    game.type("\033[4~");
    game.see("White to move");
}

TEST_CASE("After a stop from outside, fg brings back the screen and the keys") {
    Bash bash;
    bash.type("\"$game\"\r");
    bash.see("Black to move");
    REQUIRE(killpg(bash.foreground(), SIGSTOP) == 0);
    bash.see("Stopped");
    bash.type("clear; echo cleared$?\r");
    bash.see("cleared0");
    bash.type("fg\r");
    bash.see("OTHELLO");
    CHECK_FALSE(bash.echoes());
    CHECK(bash.is_on("\033[?2004h", "\033[?2004l"));
}

TEST_CASE("A SIGHUP that nohup has ignored stays ignored") {
    Pty game({"sh", "-c", "trap '' HUP; exec \"$0\"", othello_binary});
    game.see("Black to move");
    game.signal(SIGHUP);
    game.type("f5\r");
    CHECK_THAT(game.see("White to move"), has("Black f5"));
}

TEST_CASE("Without colour every state is still readable") {
    Pty game({othello_binary, "--moves", "f5"}, {GENERATE("NO_COLOR=1", "TERM=vt100")});
    CHECK_THAT(game.see("to move"), has("XX (XX)[XX]"));
    CHECK_THAT(game.output(), !has("[48;") && !has("[42m"));
}

TEST_CASE("A terminal that cannot draw gets plain mode and the reason") {
    Pty game({othello_binary}, {GENERATE("TERM", "TERM=dumb", "TERM=no-such-terminal")});
    CHECK_THAT(game.see("Black to move"),
               has("plain mode") && has("try TERM=") && has("4 . . . o x . . ."));
    game.type("f5\n");
    game.see("White to move");
    game.type("\004");
    CHECK(game.finish() == 0);
}

TEST_CASE("Names stay text") {
    Pty game({othello_binary, "--black", "%s%n\033]0;x\a", "--white", "李小龍"});
    CHECK_THAT(game.see("to move"), has("%s%n?]0;x? (Black)") && has("李小龍 (White)"));
    CHECK_THAT(game.output(), !has("\033]0"));
}

TEST_CASE("Names keep the vowels that take a column of their own") {
    Pty game({othello_binary, "--black", "राहुल"});
    game.see("to move");
    game.type("set white น้ำผึ้ง");
    game.wait_until([&] { return harness::occurrences(game.output(), "ง") > 0; });
    CHECK_THAT(game.output(), has("राहुल") && has("น้ำผึ้ง"));
    CHECK_THAT(
        harness::run({othello_binary, "--black", "राहुल"}, "set white น้ำผึ้ง\nf5\n", {"LC_ALL=C"}).out,
        has("राहुल") && has("น้ำผึ้ง"));
}

TEST_CASE("A paste whose end mark never comes does not take the keyboard with it") {
    Pty game({othello_binary});
    game.see("Black to move");
    game.type(std::string("\033[200~f5 d6") + GENERATE("", "\033[20"));
    game.see("White d6");
    game.type("c3\r");
    game.see("Black c3");
}

TEST_CASE("A paste's marks may come in pieces") {
    const std::string paste = "\033[200~f5d\r6\033[201~";
    const int cut = GENERATE(1, 2, 4, 5, 12, 13, 15, 16);
    Pty game({othello_binary});
    game.see("Black to move");
    game.type(paste.substr(0, cut));
    game.resize(81, 24);  // The next frame comes only once curses has stopped waiting for the rest.
    game.see("Black to move");
    game.type(paste.substr(cut) + "c3\r");
    game.see("Black c3");
}

TEST_CASE("A huge paste on a real terminal is refused, and play goes on") {
    Pty game({othello_binary});
    game.see("Black to move");
    game.type(std::string(100'000, 'x') + "\xff\xfe" + "x\r");
    game.see("too long");
    game.type("f5\r");
    CHECK_THAT(game.see("White to move"), has("Black f5"));
}
