#include <set>

#include "harness/catch.hpp"
#include "harness/oracle.hpp"
#include "harness/table.hpp"
#include "support/base/strings.hpp"

using namespace std::chrono_literals;
using harness::OthelloTable;
namespace fs = std::filesystem;

namespace {

std::string sample(const std::string& name) {
    return harness::read_file(SOURCE_DIR "/tests/samples/" + name);
}

template <class G = othello::Othello>
game::Game<G> load(std::string_view json) {
    return store::game_of<G>(store::from_json(json, store::kind_of<G>()));
}

template <class G>
std::string json_of(const game::Game<G>& game) {
    return store::to_json(store::snapshot_of(game), store::kind_of<G>());
}

}  // namespace

TEST_CASE("Format 1 of Othello keeps opening, whole") {
    const auto json = sample("othello-format-1.json");
    const auto game = load(json);
    CHECK(store::from_json(json, store::kind_of<othello::Othello>()).saved_at.time_since_epoch() ==
          1798196400000ms);
    CHECK(game.seats.first.name + game.seats.second.name == "JoãoAna \"A\"");
    CHECK(game.ply() == 2);
    CHECK(game.tree.text_to(game.end) == "f5 d6 c3");
    CHECK((!game.seats.first.marks && game.seats.second.marks));
    CHECK(to_string(game.setup.start).starts_with("O---"));
    CHECK(game.setup.handicap);
    CHECK(game.clock->controls.second == game::TimeControl{1min, 2s});
    CHECK(game.clock->left.first == 290s);
    CHECK(game.tree[game.end].clocks.first == 299s);
    CHECK(game.match_before == game::Match{3, {0, 1}, 0, {20, 44}, game::Side::Second});
}

TEST_CASE("Format 1 of Onitama keeps opening, whole") {
    const auto game = load<onitama::Onitama>(sample("onitama-format-1.json"));
    CHECK(game.seats.second.name == "李小龍");
    CHECK(game.tree.text_to(game.end) == "watervole:a1b2 tiger:c5c3");
    CHECK(game.outcome() == game::Outcome{game::Side::First, game::Outcome::Reason::Resignation});
    CHECK(game.setup.dealer.own_cards.at(2).name == "Water Vole");
}

TEST_CASE("Format 2 keeps opening, whole") {
    const auto game = load(sample("othello-format-2.json"));
    CHECK((game.fair && game.seats.second.computer && game.level == 7));
    CHECK(game.seats.first.aids == std::array{1, 2, 3});
    CHECK(game.tree.text_to(game.end) == "f5 d6 c3");
    CHECK(game.tree.text_to(6) == "f5 f6 c4");
    CHECK(game.tree[6].clocks.first == 55s);
    CHECK(load<onitama::Onitama>(sample("onitama-format-2.json")).tree.text_to(2) == "frog:b5c4");
}

TEST_CASE("Format 3 keeps opening, whole") {
    using othello::Othello, onitama::Onitama;
    const auto arbiter = store::arbiter_of<Othello>(
        store::from_json(sample("othello-format-3.json"), store::kind_of<Othello>()));
    CHECK((arbiter.game().balanced && arbiter.game().opening.size() == 2));
    const auto& next = arbiter.next_plan();
    CHECK((next.fair && next.setup.handicap && !next.balanced && next.level == 2));
    CHECK(next.match_before.length == 5);
    CHECK(next.clock->controls.first == game::TimeControl{5min, 3s});
    const auto other = store::from_json(sample("onitama-format-3.json"), store::kind_of<Onitama>());
    CHECK(store::arbiter_of<Onitama>(other).next_plan().setup.dealer.deck_name == "sensei");
}

TEST_CASE("Format 4 keeps opening, whole") {
    using othello::Othello, onitama::Onitama;
    const auto arbiter = store::arbiter_of<Othello>(
        store::from_json(sample("othello-format-4.json"), store::kind_of<Othello>()));
    CHECK(arbiter.game().moved_for_computer);
    CHECK(arbiter.game().player(game::Side::Second) == game::Player::computer(9));
    CHECK(arbiter.next_plan().seats.second.name == "Caio");
    const auto other = store::from_json(sample("onitama-format-4.json"), store::kind_of<Onitama>());
    CHECK(store::arbiter_of<Onitama>(other).next_plan().seats.first.name == "Ana");
}

TEST_CASE("The next game's terms, and a look at the study board, are saved") {
    OthelloTable table({"f5", "study", "back"});
    CHECK(table.saved().seats.second.uses(game::Aid::Study) == 1);
    table.say("set clock 5+3");
    const auto id = table.play.autosave().id();
    for (const auto* line : {"new", "y", "set clock none"}) table.say(line);
    table.say("resume " + id);
    CHECK_THAT(table.terminal.type("new\ny\n"), has("5:00"));
}

TEST_CASE("What is loaded saves as the same again") {
    const std::string format = GENERATE(as<std::string>(), "-format-1.json", "-format-2.json",
                                        "-format-3.json", "-format-4.json");
    const auto first = json_of(load(sample("othello" + format)));
    CHECK(json_of(load(first)) == first);
    const auto second = json_of(load<onitama::Onitama>(sample("onitama" + format)));
    CHECK(json_of(load<onitama::Onitama>(second)) == second);
}

TEST_CASE("A line that undo abandoned stays in the saved tree") {
    OthelloTable table({"set clock 5", "f5d6c3", "undo", "c4", "undo 2", "f6e6", "undo"});
    const auto game = table.saved();
    std::set<std::string> lines;
    for (game::NodeId node = 0; node < game.tree.size(); ++node)
        lines.insert(game.tree.text_to(game.tree.end_of(node)));
    CHECK(lines == std::set<std::string>{"f5 f6 e6", "f5 d6 c3", "f5 d6 c4"});
    CHECK(game.tree.text_to(game.at) == "f5 f6");
}

TEST_CASE("Names are saved as they are") {
    game::Plan<othello::Othello> plan;
    plan.seats = {{"\"},\n\\\t\033"}, {"李小龍 ☺"}};
    const OthelloTable table({"f5"}, plan);
    CHECK(table.saved().seats.first.name == plan.seats.first.name);
    CHECK(table.saved().seats.second.name == plan.seats.second.name);
}

TEST_CASE("A truncated or edited file is refused with its cause") {
    const auto good = sample("othello-format-1.json");
    for (std::size_t size = 0; size < text::trim(good).size(); ++size)
        CHECK_THROWS_AS(load(good.substr(0, size)), std::runtime_error);
    const auto edited = [&](const char* part, const char* edit) {
        return load(text::replaced(good, part, edit));
    };
    CHECK_THROWS_WITH(edited("\"format\": 1", "\"format\": 99"), has("newer version"));
    CHECK_THROWS_WITH(edited("\"othello\"", "\"onitama\""), has("is not othello"));
    CHECK_THROWS_WITH(edited("\"f5 d6\"", "[]"), has("\"moves\" must be text"));
    CHECK_THROWS_WITH(edited("f5 d6", "f5 a8"), has("a8 flips no disc"));
    CHECK_THROWS_WITH(edited("\"c3\"", "\"\""), has("\"readings\" must be a list of 3"));
    CHECK_THROWS_WITH(edited("290000", "-1"), has("\"left\" must be a whole number"));
    CHECK_THROWS_WITH(edited("\"names\"", "\"who\""), has("no \"names\""));
    CHECK_THROWS_WITH(edited("null", R"({"winner": "first", "by": "rules"})"),
                      has("does not agree"));
    CHECK_THROWS_WITH(load(std::string(100'000, '[') + std::string(100'000, ']')), has("object"));
}

TEST_CASE("Every change is saved, and a game with no move leaves no file") {
    OthelloTable table({"set clock 5", "set black Ana", "new"});
    CHECK(!fs::exists(table.folder / "saves"));
    table.say(harness::wipe_out);
    CHECK(!table.archive.all().at(0).resumable);
    table.say("undo");
    REQUIRE(table.files().size() == 1);
    CHECK(table.archive.all().at(0).resumable);
    CHECK(table.saved().ply() == 8);
    CHECK(table.saved().line().size() == 10);
}

TEST_CASE("A game that is open elsewhere is resumed as a copy") {
    OthelloTable table({"f5"});
    store::Autosave second(table.archive, table.shell.writer, false);
    auto snapshot = second.take_over(table.play.autosave().path());
    CHECK(second.is_copy());
    second.save(snapshot, table.game().scoreboard(), {});
    CHECK(table.files().size() == 1);
    snapshot.moves = "f5 f6";
    second.save(snapshot, table.game().scoreboard(), {});
    table.say("d6");
    CHECK(table.archive.read(*table.archive.find(second.id())).moves == "f5 f6");
    CHECK(table.archive.read(*table.archive.find(table.play.autosave().id())).moves == "f5 d6");
}

TEST_CASE("Resuming the game that is open makes no copy") {
    OthelloTable table({"f5"});
    CHECK_THAT(table.say("resume " + table.play.autosave().id()), !has("copy"));
    table.say("d6");
    CHECK(table.files().size() == 1);
}

TEST_CASE("A file that cannot be locked at all is not in use") {
    const harness::Folder folder;
    CHECK(base::FileLock::take(folder.path()));  // A folder cannot be opened for writing.
    const auto holder = base::FileLock::write_atomically(folder / "held", "");
    CHECK(!base::FileLock::take(folder / "held"));
}

TEST_CASE("A killed program's draft is swept away, and a living one's is not") {
    const OthelloTable table({"f5"});
    const auto dead = table.folder.write("saves/.1.abc.json.tmp", "{");
    const auto living = table.folder.write("saves/.2.abc.json.tmp", "{");
    const auto lock = base::FileLock::take(living);
    store::clean_up(table.archive);
    CHECK(!fs::exists(dead));
    CHECK(fs::exists(living));
}

TEST_CASE("Quitting retries a failed save, and says Saved only if it is") {
    OthelloTable table;
    const fs::path obstacle = table.folder.write("saves", "in the way");
    table.terminal.type(GENERATE(as<std::string>(), "f5\n", "f5\nstudy\n"));
    const bool cleared = GENERATE(true, false);
    if (cleared) fs::remove(obstacle);
    table.say("quit");
    CHECK_THAT(table.shell.farewell().diagnostic, has(cleared ? "Saved as" : "not being saved"));
    CHECK(table.files().size() == cleared);
}

TEST_CASE("Resume at the prompt goes back to the other game") {
    OthelloTable table;
    CHECK_THAT(table.say("resume"), has("no unfinished game"));
    table.terminal.type("f5d6\nnew\ny\nd3\n");
    CHECK_THAT(table.say("resume"), has("Resumed"));
    CHECK(table.moves() == "f5 d6");
}

TEST_CASE("A failed write warns for as long as it lasts, and play goes on") {
    OthelloTable table;
    fs::path obstacle = table.folder.write("saves", "in the way");
    CHECK_THAT(table.terminal.type("f5\n"), has("not being saved") && has("White to move"));
    CHECK(harness::occurrences(table.terminal.type("d6\nx\n"), "not being saved") == 1);
    fs::remove(obstacle);
    CHECK_THAT(table.terminal.type("c3\n"), !has("not being saved"));
    CHECK(table.saved().ply() == 3);
}

TEST_CASE("What a damaged file says reaches the player as text") {
    OthelloTable table;
    table.folder.write("saves/bad.json",
                       R"({"format": 1, "game": "othello", "setup": {"\u001b[2J": 1}})");
    CHECK_THAT(table.say("resume bad"), has("\"?[2J\" must be text"));
}
