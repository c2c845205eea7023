#include "harness/catch.hpp"
#include "harness/oracle.hpp"
#include "harness/table.hpp"
#include "play/store/standings.hpp"

using harness::OthelloTable;
using harness::wipe_out;

namespace {

OthelloTable two_friends(const std::string& option = "marks both") {
    return OthelloTable({"set black Ana", "set white Ben", "set " + option});
}

OthelloTable ana_and_computer(const std::string& option = "marks both") {
    return OthelloTable({"set black Ana", "set computer white", "set level 9", "set " + option});
}

std::string players_of(const game::Terms& terms) {
    return terms.player(game::Side::First).name() + "-" + terms.player(game::Side::Second).name();
}

/// As "Ana 1-0, Ben 0-1": wins and losses.
std::string standings(const OthelloTable& table) {
    std::vector<std::string> tallies;
    for (const auto& tally : store::standings_of(table.archive.all()).players)
        tallies.push_back(fmt::format("{} {}-{}", tally.name, tally.wins, tally.losses));
    return text::join(tallies, ", ");
}

}  // namespace

TEST_CASE("Three friends who take turns end with true standings") {
    auto table = two_friends();
    table.say(wipe_out);
    CHECK(table.say("set white Caio") == "Ben keeps this game. Caio plays the next.");
    table.say("new");
    CHECK(players_of(table.game()) == "Caio-Ana");
    CHECK(table.game().match_before.played() == 0);
    for (const char* line : {wipe_out, "new", "set black Ben"}) table.say(line);
    CHECK(players_of(table.game()) == "Ben-Caio");
    CHECK(table.game().match_before.played() == 0);
    table.say(wipe_out);
    CHECK(standings(table) == "Ana 1-1, Ben 1-1, Caio 1-1");
    CHECK_THAT(table.terminal.type("stats\n"), has("Ana against Caio: 0 wins, 1 loss"));
}

TEST_CASE("A fair game or a game of a match keeps its players from the first move") {
    auto table = two_friends(GENERATE(as<std::string>(), "fair yes", "match 3"));
    for (const char* line : {"e6f4e3f6g5d6e7f5", "set black Ben", "set white Ana", "c5"})
        table.say(line);
    CHECK(standings(table) == "Ana 1-0, Ben 0-1");
    table.say("new");
    CHECK(players_of(table.game()) == "Ben-Ana");
    CHECK(table.game().match_before.wins.second == 1);
}

TEST_CASE("A fair match takes no new player, and a friendly one is left to be resumed") {
    const bool fair = GENERATE(false, true);
    OthelloTable table({"set black Ana", "set white Ben", "set match 3",
                        fair ? "set fair yes" : "set fair no", wipe_out, "new"});
    const auto answer = table.say("set black Caio");
    CHECK(answer == (fair ? "Not in a fair game." : "Set black: Caio."));
    if (fair) return;
    CHECK_THAT(table.terminal.type("f5\n"), has("Game 1 of 3: Caio 0, Ana 0"));
    CHECK_THAT(table.terminal.type("resume\n"), has("Game 1 of 3: Ana 1, Ben 0"));
}

TEST_CASE("Players without names claim their game, and a new spelling keeps the score") {
    OthelloTable table({wipe_out, "set black joao", "set white Ben", "set black João", "new"});
    CHECK(standings(table) == "João 1-0, Ben 0-1");
    CHECK_THAT(table.terminal.type("set black BEN\n"), has("Game 2: João 1, BEN 0"));
}

TEST_CASE("The computer gets no person's name or score") {
    auto table = two_friends();
    for (const char* line : {wipe_out, "set computer white", "new"}) table.say(line);
    CHECK(players_of(table.game()) == "Ana-Computer");
    CHECK(table.game().match_before.played() == 0);
    table.say("set computer black");
    CHECK(players_of(table.game()) == "Computer-Ana");
    table.say("set black Ben");
    CHECK(players_of(table.game()) == "Ben-Ana");
}

TEST_CASE("A fair game refuses a move for the computer") {
    auto table = ana_and_computer("fair yes");
    CHECK(table.say(wipe_out) == "In a fair game the computer makes its own moves.");
    CHECK(table.moves().empty());
}

TEST_CASE("A game in which a person moved for the computer counts for nothing", "[threads]") {
    auto table = ana_and_computer();
    SECTION("typed") { table.say(wipe_out); }
    SECTION("pasted") { table.shell.paste(wipe_out); }
    SECTION("from the study board") {
        for (const char* line : {"study", "e6f4e3f6g5d6e7f5", "play", "c5"}) table.say(line);
    }
    CHECK_THAT(table.terminal.text(), has("Ana (Black) wins") && has("does not count"));
    CHECK(standings(table).empty());
    CHECK(table.game().match().played() == 0);
    CHECK(computer::fitting_level(table.archive, table.game()) == 1);
}

TEST_CASE("Moves made in place of a balanced opening are the players' own") {
    OthelloTable table({"set opening balanced", "undo 8", "e6f4e3"});
    CHECK(table.say("set clock 5") == "Set clock: 5, from the next game.");
    CHECK(table.saved().tree.text_to(table.saved().at) == "e6 f4 e3");
}

TEST_CASE("A copy that is resigned is saved with its result") {
    const OthelloTable first({"set black Ana", "set white Ben", "f5"});
    OthelloTable second(first.archive.folder(), {});
    for (const char* line : {"resume", "give up", "yes"}) second.say(line);
    CHECK(standings(first) == "Ana 1-0, Ben 0-1");
    CHECK_THAT(second.terminal.type("games\n"), has("by resignation") && !has("Score"));
}

TEST_CASE("Only a look at the game in progress counts as a study of it", "[threads]") {
    OthelloTable table({wipe_out});
    const auto earlier = table.play.autosave().id();
    for (const std::string line : {"new", "f5", "open /no/such/file"}) table.say(line);
    table.say("resume " + earlier);
    table.say("back");
    CHECK(table.game().seats.second.uses(game::Aid::Study) == 0);
}

TEST_CASE("Setup offers earlier players, and seats only the one that is chosen") {
    OthelloTable table({"set black Ana", "set white Ben", "f5", "new", "y", "set black \"\"",
                        "set white \"\"", wipe_out});
    CHECK_THAT(table.terminal.type("setup\n"), has("Black's name: Ana, Ben"));
    table.terminal.press(terminal::Key::Right, 2);
    table.terminal.press(terminal::Key::Enter);
    CHECK(players_of(table.game()) == "Ben-Player 1");
}
