#include "harness/catch.hpp"
#include "harness/oracle.hpp"
#include "harness/program.hpp"
#include "harness/table.hpp"
#include "othello/analysis/engine/levels.hpp"
#include "play/store/standings.hpp"

using harness::OthelloTable;

namespace {

/// Saves a game against the computer, later than all before it. The person is Black.
void save_result(const store::Archive& archive, const std::string& name, int level, bool won,
                 int hints = 0) {
    static int count = 0;
    store::Snapshot saved{{.seats = {{name}, {.computer = true}}, .level = level},
                          othello::Othello::save({}),
                          "f5 d6 c3 d3"};
    saved.terms.seats.first.uses(game::Aid::Hint) = hints;
    saved.result = {won ? game::Side::First : game::Side::Second,
                    game::Outcome::Reason::Resignation};
    saved.saved_at = store::Timestamp(std::chrono::hours(++count));
    store::StoredFile{archive.place(archive.unused_id(), true)}.write(
        store::to_json(saved, archive.kind()));
}

}  // namespace

TEST_CASE("The computer's level follows one player's results") {
    OthelloTable table;
    const auto level = [&](const char* name) {
        return computer::fitting_level(table.archive, {.seats = {{.computer = true}, {name}}});
    };
    CHECK(level("Ana") == 1);
    save_result(table.archive, "Ana", 1, true);
    save_result(table.archive, "ana", 2, true);
    CHECK(level("Ana") == 3);
    CHECK(level("Bo") == 1);
    save_result(table.archive, "Ana", 3, true, 1);
    save_result(table.archive, "Ana", 9, false);
    CHECK(level("Ana") == 3);
    save_result(table.archive, "Ana", 3, false);
    CHECK(level("Ana") == 2);
}

TEST_CASE("A level is remembered however many games others have played since") {
    OthelloTable table;
    save_result(table.archive, "Ana", 4, true);
    for (int game = 0; game < 201; ++game) save_result(table.archive, "Bo", 1, false);
    CHECK(computer::fitting_level(table.archive, {.seats = {{"Ana"}, {.computer = true}}}) == 5);
}

TEST_CASE("A level follows until it is chosen, and stays for the length of a match") {
    using Arbiter = game::Arbiter<othello::Othello>;
    int fitting = 1;
    game::Chance<othello::Othello> chance{{}, nullptr, [&](const auto&) { return fitting++; }};
    game::Plan<othello::Othello> plan{{.seats = {{}, {.computer = true}}}};
    const auto levels = [&] {
        fitting = 1;
        Arbiter arbiter(plan, chance);
        const int first = arbiter.game().level;
        arbiter.resign(game::Side::First);
        const OthelloTable table;
        const auto kind = table.archive.kind();
        arbiter = store::arbiter_of<othello::Othello>(
            store::from_json(to_json(store::snapshot_of(arbiter), kind), kind));
        arbiter.next_game(chance);
        return std::pair(first, arbiter.game().level);
    };
    CHECK(levels() == std::pair(1, 2));
    plan.match_before.length = 3;
    CHECK(levels() == std::pair(1, 1));
    plan.match_before.length = 0;
    plan.level_follows = false;
    CHECK(levels() == std::pair(5, 5));
    CHECK_THAT(harness::run({harness::othello_binary, "--computer", "white"}).out,
               has("level 5") && !has("follows"));
}

TEST_CASE("Level 1 takes a free corner, and still likes to flip many discs") {
    std::mt19937_64 random(25);
    othello::engine::Engine engine(1, 10);
    int corners = 0;
    for (int chances = 0; chances < 60;) {
        othello::Position position;
        harness::play_randomly(position, random, 30);
        constexpr othello::SquareSet all(0x8100000000000081);
        if ((legal_moves(position).bits() & all.bits()) == 0) continue;
        auto limits = othello::engine::level_limits(position, 1, {});
        limits.seed = ++chances;
        corners += all.contains(engine.search({position, limits}).lines[0].moves[0]) ? 1 : 0;
    }
    CHECK(corners >= 45);
}

TEST_CASE("Progress lists a player's finished games in order, and keeps their reviews",
          "[threads]") {
    OthelloTable table;
    CHECK(table.say("progress") == "There is no finished game yet.");
    save_result(table.archive, "Ana", 1, true);
    save_result(table.archive, "Bo", 1, true);
    save_result(table.archive, "Ana", 2, false);
    CHECK_THAT(table.say("progress Cy"), has("Cy has no finished game") && has("Ana, Bo"));
    table.say("progress");
    CHECK_THAT(table.settle(),
               has("cost Ana") && has("result    W  L") && has("from level 1 to level 2"));
    const int searches = table.searcher->searches;
    table.terminal.press(terminal::Key::Enter);
    table.shell.surroundings.full_screen = false;
    table.say("progress ana");
    table.settle();
    const auto games = table.archive.all();
    // The fake engine has each move but the first legal one lose two discs.
    CHECK_THAT(table.shell.reply().text,
               has(games[2].id() + " 1.00 ") && has("level 1\n" + games[0].id() + " 1.00 "));
    CHECK(table.searcher->searches == searches);
}

TEST_CASE("Games in which a player made no move are listed, and show no trend", "[threads]") {
    OthelloTable table({"set black Ana", "set white Bo", "f5", "resign", "y"});
    table.shell.surroundings.full_screen = false;
    const auto progress = [&](const std::string& name) {
        table.say("progress " + name);
        table.settle();
        return table.shell.reply().text;
    };
    CHECK_THAT(progress("Bo"), has("Bo made no move in any finished game."));
    for (const char* line :
         {"new", "set opening balanced", "resign", "y", "new", "resign", "y", "new", "resign", "y"})
        table.say(line);
    const auto page = progress("Ana");
    CHECK(harness::occurrences(page, "without a move") == 3);
    CHECK_THAT(page, has("Ana lost 2.0 discs a move") && has("More games will show a trend"));
}

TEST_CASE("Progress claims a trend only beyond the games' own scatter") {
    const auto summary = [](std::initializer_list<double> losses) {
        progress::History history;
        for (const double loss : losses) history.push_back({{}, game::Side::First, 30, loss});
        return progress::summary(history, "discs");
    };
    CHECK_THAT(summary({4, 4, 1, 1}), has("More games will show a trend"));
    CHECK_THAT(summary({6, 1, 5, 4, 1, 2}), has("No clear trend"));
    CHECK_THAT(summary({4, 4.5, 5, 2, 1.5, 2.5}), has("is improving"));
    CHECK_THAT(summary({2, 1.5, 2.5, 4, 4.5, 5}), has("is making costlier mistakes"));
}

TEST_CASE("Progress charts the reviewed games while the others wait", "[threads]") {
    OthelloTable table;
    save_result(table.archive, "Ana", 9, true);
    table.say("progress");
    table.settle();
    table.terminal.press(terminal::Key::Enter);
    save_result(table.archive, "Ana", 3, false);
    table.searcher->stalls = true;
    const int searches = table.searcher->searches;
    table.terminal.type("progress\n");
    table.searcher->searches.wait(searches);
    table.terminal.patience();
    CHECK_THAT(table.terminal.type(""), has("result    W\n") && has("50%"));
    table.terminal.press(terminal::Key::Escape);
    table.searcher->stalls = false;
    save_result(table.archive, "Ana", 9, true);
    table.say("progress");
    CHECK_THAT(table.settle(), has("were at levels 3 to 9"));
}

TEST_CASE("Progress takes names that differ in case or accents for one person") {
    OthelloTable table;
    for (const char* name : {"João", "Joao", "joao", "Inês"})
        save_result(table.archive, name, 1, true);
    const auto games = table.archive.all();
    CHECK(progress::games_of(games, "joão").size() == 3);
    CHECK(progress::games_of(games, "ines").size() == 1);
}

TEST_CASE("Progress and puzzles name a saved game that cannot be read", "[threads]") {
    OthelloTable table({}, {}, harness::Engine::Real);
    store::StoredFile{table.archive.place("bcd", true)}.write("{");
    CHECK_THAT(table.say("progress"), has("bcd.json"));
    save_result(table.archive, "Ana", 1, true);
    table.say("progress");
    CHECK_THAT(table.settle(), has("cost Ana") && has("bcd.json"));
    table.terminal.press(terminal::Key::Enter);
    table.say("f5");
    CHECK_THAT(table.say("puzzles"), has("bcd.json"));

    const harness::Folder state;
    store::StoredFile{state / "othello/finished/bcd.json"}.write("{");
    for (const char* subcommand : {"progress", "puzzles"}) {
        CHECK_THAT(harness::run({harness::othello_binary, subcommand}, "",
                                {"XDG_STATE_HOME=" + state.path().string()})
                       .err,
                   has("bcd.json"));
    }
}

TEST_CASE("In the standings an unnamed player is one person, and each level is a player") {
    OthelloTable table({"f5", "resign", "y", "new", "f5d6", "resign", "y"});
    save_result(table.archive, "", 1, true);
    save_result(table.archive, "", 2, true);
    std::map<std::string, int> wins;
    for (const auto& tally : store::standings_of(table.archive.all()).players)
        wins[tally.name] = tally.wins;
    CHECK(wins == std::map<std::string, int>{{"Player 1", 4},
                                             {"Player 2", 0},
                                             {"Computer, level 1", 0},
                                             {"Computer, level 2", 0}});
}
