#include <csignal>

#include "harness/catch.hpp"
#include "harness/onitama_games.hpp"
#include "harness/oracle.hpp"
#include "harness/pty.hpp"
#include "support/base/strings.hpp"

using harness::onitama_binary;
using harness::othello_binary;
using harness::Pty;
using harness::run;

namespace {

/// Saved games that outlive one program.
struct Home {
    harness::Folder folder;
    harness::Environment environment{"XDG_STATE_HOME=" + folder.path().string()};
};

}  // namespace

TEST_CASE("Killed at random moments, a game resumes with every move that was shown") {
    const Home home;
    const std::string moves = harness::drawn_game;
    game::Random random(4);
    std::size_t saved = 0;
    while (saved < 100) {
        Pty game(saved == 0 ? harness::Arguments{othello_binary}
                            : harness::Arguments{othello_binary, "resume"},
                 home.environment);
        game.see("to move");
        game.type(moves.substr(saved, 2) + "\r");
        game.see(moves.substr(saved, 2) + ", flipping");
        const std::size_t shown = saved + 2;
        for (std::size_t i = 0; i < 3; ++i) game.type(moves.substr(shown + 2 * i, 2) + "\r");
        for (auto reads = random() % 4; reads > 0; --reads) game.read_some(1);
        game.signal(SIGKILL);
        game.finish();
        const auto resumed = run({othello_binary, "resume"}, "", home.environment);
        REQUIRE(resumed.status == 0);
        const auto transcript = text::split(resumed.out).back();
        REQUIRE(moves.starts_with(transcript));
        REQUIRE((saved = transcript.size()) >= shown);
    }
    CHECK(harness::occurrences(run({othello_binary, "games"}, "", home.environment).out,
                               "Unfinished") == 1);
    const std::filesystem::directory_iterator files(home.folder / "othello");
    CHECK(std::distance(begin(files), end(files)) == 1);
}

TEST_CASE("After a closed window Onitama offers its game, and resumes it") {
    const Home home;
    Pty first({onitama_binary, "--cards", harness::starter_deal, "--red", "Ana"}, home.environment);
    first.see("to move");
    first.type("frog c5d4\r");
    first.see("c5d4 with Frog");
    first.hang_up();
    first.finish();
    Pty second({onitama_binary}, home.environment);
    second.see("An unfinished game is saved: Ana against Blue, 1 move.");
    second.type("resume\r");
    CHECK_THAT(second.see("Ana (Red) to move"), has("c5d4 with Frog"));
}

TEST_CASE("A piped game is saved only if it was resumed") {
    const Home home;
    run({othello_binary}, "f5\n", home.environment);
    CHECK(std::filesystem::is_empty(home.folder.path()));
    CHECK(run({othello_binary, "resume"}, "", home.environment).status == 1);
    home.folder.write("othello/abc.json",
                      harness::read_file(SOURCE_DIR "/tests/samples/othello-format-1.json"));
    CHECK(run({othello_binary, "resume", "abc", "--plain"}, "redo\nresign\n", home.environment)
              .status == 0);
    CHECK_THAT(run({othello_binary, "games"}, "", home.environment).out,
               has("abc") && has("João wins by resignation.") &&
                   has("Ana \"A\" against João: 0 wins, 1 loss, 0 draws"));
    CHECK(run({othello_binary, "resume", "--clock", "5"}, "", home.environment).status == 2);
}

TEST_CASE("A bad save file is named, left alone, and hides no other game") {
    const Home home;
    home.folder.write("othello/good.json",
                      harness::read_file(SOURCE_DIR "/tests/samples/othello-format-1.json"));
    const auto cut = home.folder.write("othello/cut.json", "{\"format\": 1");
    home.folder.write("othello/big.json", std::string((1 << 20) + 1, ' '));
    const auto list = run({othello_binary, "games"}, "", home.environment);
    CHECK(list.status == 1);
    CHECK_THAT(list.out, has("good"));
    CHECK_THAT(list.err,
               has("cut.json: the JSON is cut off") && has("big.json: larger than the limit"));
    CHECK_THAT(run({othello_binary, "resume"}, "", home.environment).out,
               has("Resumed game good") && has("cut.json"));
    CHECK(run({othello_binary, "resume", "cut"}, "f5\n", home.environment).status == 1);
    CHECK(harness::read_file(cut) == "{\"format\": 1");
}

TEST_CASE("Standings count a name in any case as one person") {
    const Home home;
    for (const auto* names : {"set black ana\rset white Bo\r", "set black Bo\rset white ANA\r",
                              "set black Ana\rset white bo\r"}) {
        Pty game({othello_binary}, home.environment);
        game.see("to move");
        game.type(names + std::string(harness::wipe_out) + "\rquit\r");
        game.finish();
    }
    CHECK_THAT(
        run({othello_binary, "games"}, "", home.environment).out,
        has("Ana     3      2    0      1     2\n") && has("Ana against bo: 2 wins, 1 loss"));
}

TEST_CASE("A relative or missing base folder is not used, and new folders are private") {
    namespace fs = std::filesystem;
    const harness::Folder folder;
    const auto play_with = [&](const std::string& home) {
        Pty game({"sh", "-c", "cd \"$1\" && exec \"$0\" --moves f5", othello_binary, folder.path()},
                 {"XDG_STATE_HOME=state", home});
        game.see("to move");
        game.type("quit\r");
        game.finish();
        return game.screen();
    };
    for (const auto* home : {"HOME", "HOME=here"})
        CHECK_THAT(play_with(home), has("not being saved") && !has("Saved as"));
    CHECK(fs::is_empty(folder.path()));
    CHECK_THAT(play_with("HOME=" + folder.path().string()), has("Saved as"));
    for (const auto* made : {".local", ".local/state/othello"})
        CHECK(fs::status(folder / made).permissions() == fs::perms::owner_all);
}

TEST_CASE("A full disk does not stop the game") {
    Pty game({"sh", "-c", "ulimit -f 0; exec \"$0\"", othello_binary});
    game.see("to move");
    game.type("f5\rd6\r");
    CHECK_THAT(game.see("White d6"), has("not being saved"));
}

TEST_CASE("A flag falls on a real terminal, in plain mode too") {
    Pty game({othello_binary, GENERATE("--ascii", "--plain"), "--clock", "5", "--clock", "0.002"});
    game.see("to move");
    game.type("f5\r");
    CHECK_THAT(game.see("Black wins on time."), has("5:00") && has("0:00"));
}
