#include "harness/catch.hpp"
#include "harness/program.hpp"
#include "harness/table.hpp"

using harness::OnitamaTable;

namespace {

/// After these, Blue's student on d2 attacks Red's master.
constexpr const char* threat_cards = "set cards crab,elephant,goose,tiger,rabbit";
constexpr const char* threat_moves = "goose:b5c4 elephant:e1d2 tiger:e5e3 crab:d2d3 elephant:e3d2";

}  // namespace

TEST_CASE("A threat is shown against the low levels, and to friends who ask for it") {
    OnitamaTable table({threat_cards, threat_moves});
    CHECK_THAT(table.terminal.text(), !has("Careful"));
    table.say("set threats yes");
    table.shell.dismiss();
    CHECK_THAT(table.terminal.text(),
               has("Careful: Blue threatens to take your master, with rabbit:d2c1."));
    CHECK(table.saved().threats == true);
    const auto against = [](const char* level, const char* option) {
        return harness::run({harness::onitama_binary, "--cards", threat_cards + 10, "--moves",
                             threat_moves, "--computer", "blue", "--level", level, option})
            .out;
    };
    CHECK_THAT(against("3", "--plain"), has("Careful"));
    CHECK_THAT(against("4", "--plain") + against("3", "--fair"), !has("Careful"));
}

TEST_CASE("In a fair game, threats are shown only if that was set before the first move") {
    OnitamaTable table({threat_cards, "set fair yes", threat_moves});
    CHECK(table.say("set threats yes") == "Set threats: yes, from the next game.");
    CHECK_THAT(table.status().announcement, !has("Careful"));
    const OnitamaTable agreed({threat_cards, "set fair yes", "set threats yes", threat_moves});
    CHECK_THAT(agreed.status().announcement, has("Careful"));
}

TEST_CASE("A player whose level has just risen past the warnings is told so, at the start") {
    const auto first_screen = [](int level, bool follows,
                                 std::initializer_list<std::string> lines) {
        auto plan = OnitamaTable({threat_cards, "set computer blue"}).game().plan();
        plan.level = level;
        plan.level_follows = follows;
        return OnitamaTable(lines, plan).settle();
    };
    const auto told = has("threats are not shown");
    CHECK_THAT(first_screen(4, true, {}), told);
    CHECK_THAT(first_screen(3, true, {}) + first_screen(4, false, {}), !told);
    CHECK_THAT(first_screen(4, true, {"set threats yes"}), !told);
}

TEST_CASE("Picking the other side's piece or card shows where it could go, and plays nothing") {
    OnitamaTable table({threat_cards, threat_moves});
    const auto moves = table.moves();
    table.say("d2");
    CHECK_THAT(table.status().notice, has("Blue could go:") && has("d2c1") && !has("c4"));
    CHECK_THAT(table.terminal.click("Rabbit"),
               has("Blue could go: Rabbit") && has("d2c1") && has("c4b3"));
    CHECK(table.moves() == moves);
    table.say("d3");
    table.say("d2");
    CHECK(table.moves() == moves + " tiger:d3d2");
}
