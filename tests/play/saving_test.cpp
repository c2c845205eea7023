#include "onitama/ui/saving.hpp"

#include "base/strings.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/othello_table.hpp"

using namespace std::chrono_literals;
using support::OthelloTable;
namespace fs = std::filesystem;

namespace {

std::string sample(const std::string& name) {
    return support::read_file(SOURCE_DIR "/tests/samples/" + name);
}

play::Snapshot load(std::string_view json) {
    return play::from_json(json, othello::ui::game_kind());
}

}  // namespace

TEST_CASE("Format 1 of Othello keeps opening, whole") {
    const auto [contest, saved_at] = load(sample("othello-format-1.json"));
    CHECK(saved_at.time_since_epoch() == 1798196400000ms);
    CHECK(contest.names == play::PerSide<std::string>{"João", "Ana \"A\""});
    CHECK(contest.game->ply() == 2);
    CHECK(contest.game->move_text(2) == "c3");
    CHECK(contest.game->setup().at("marks") == "white");
    CHECK(contest.game->setup().at("start").starts_with("O---"));
    CHECK(contest.game->setup().at("handicap") == "yes");
    CHECK(contest.clock->controls.second == play::TimeControl{1min, 2s});
    CHECK(contest.clock->left.first == 290s);
    CHECK(contest.clock->readings.at(3).first == 299s);
    CHECK(contest.earlier == play::Match{3, {0, 1}, 0, {20, 44}, play::Side::Second});
}

TEST_CASE("Format 1 of Onitama keeps opening, whole") {
    const auto contest =
        play::from_json(sample("onitama-format-1.json"), onitama::ui::game_kind()).contest;
    CHECK(contest.names.second == "李小龍");
    CHECK(contest.game->move_text(0) == "watervole:a1b2");
    CHECK(contest.game->length() == 2);
    CHECK(contest.outcome() ==
          play::Outcome{play::Side::First, play::Outcome::Reason::Resignation});
    CHECK_THAT(contest.game->setup().at("own_cards"), has("Water Vole red 1,1 -2,0\n"));
}

TEST_CASE("What is loaded saves as the same again") {
    const auto kind = GENERATE(othello::ui::game_kind(), onitama::ui::game_kind());
    const auto first = play::from_json(sample(kind.name + "-format-1.json"), kind);
    const auto json = play::to_json(first.contest, kind, first.saved_at);
    CHECK(play::to_json(play::from_json(json, kind).contest, kind, first.saved_at) == json);
}

TEST_CASE("Names are saved as they are") {
    const play::PerSide<std::string> names{"\"},\n\\\t\033", "李小龍 ☺"};
    OthelloTable table(othello::ui::Game(), names);
    table.say("f5");
    CHECK(table.archive.all().games.at(0).contest.names == names);
}

TEST_CASE("A truncated or edited file is refused with its cause") {
    const auto good = sample("othello-format-1.json");
    for (std::size_t size = 0; size < text::trim(good).size(); ++size)
        CHECK_THROWS_AS(load(good.substr(0, size)), std::runtime_error);
    const auto edited = [&](const char* part, const char* edit) {
        return load(text::replaced(good, part, edit));
    };
    CHECK_THROWS_WITH(edited("\"format\": 1", "\"format\": 2"), has("newer version"));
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
    OthelloTable table;
    table.say("new");
    CHECK(!fs::exists(table.folder / "saves"));
    table.say(support::wipe_out);
    CHECK(table.archive.resumable().games.empty());
    table.say("undo");
    const auto games = table.archive.all().games;
    REQUIRE(games.size() == 1);
    CHECK(games[0].resumable);
    CHECK(games[0].contest.game->ply() == 8);
    CHECK(games[0].contest.game->length() == 9);
}

TEST_CASE("A game that is open elsewhere is resumed as a copy") {
    OthelloTable table;
    table.say("f5");
    play::Autosave second(table.archive, false);
    auto contest = second.resume("");
    CHECK_THAT(second.greeting(), has("copy"));
    contest.play("f6e6");
    second.save(contest);
    table.say("d6");
    CHECK(table.archive.read(*table.archive.find(second.id())).contest.game->move_text(1) == "f6");
    CHECK(table.archive.read(*table.archive.find(table.session.autosave().id()))
              .contest.game->move_text(1) == "d6");
}

TEST_CASE("Resume at the prompt goes back to the other game") {
    OthelloTable table;
    CHECK_THAT(table.say("resume"), has("no unfinished game"));
    table.terminal.type("f5d6\nnew\ny\nd3\n");
    CHECK_THAT(table.say("resume"), has("Resumed"));
    CHECK(table.moves() == "f5d6");
}

TEST_CASE("A failed write warns for as long as it lasts, and play goes on") {
    OthelloTable table;
    fs::path obstacle = table.folder.write("saves", "in the way");
    CHECK_THAT(table.terminal.type("f5\n"), has("not being saved") && has("White to move"));
    CHECK(support::occurrences(table.terminal.type("d6\nx\n"), "not being saved") == 1);
    fs::remove(obstacle);
    CHECK_THAT(table.terminal.type("c3\n"), !has("not being saved"));
    CHECK(table.archive.all().games.at(0).contest.game->ply() == 3);
}

TEST_CASE("What a damaged file says reaches the player as text") {
    OthelloTable table;
    table.folder.write("saves/bad.json",
                       R"({"format": 1, "game": "othello", "setup": {"\u001b[2J": 1}})");
    CHECK_THAT(table.say("resume bad"), has("\"?[2J\" must be text"));
}
