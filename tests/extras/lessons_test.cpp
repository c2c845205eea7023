#include "harness/catch.hpp"
#include "harness/oracle.hpp"
#include "harness/program.hpp"
#include "harness/table.hpp"
#include "othello/analysis/reasons.hpp"

using harness::OnitamaTable;
using harness::OthelloTable;

namespace {

/// The moves of a lesson's position that pass a test, and its answers, to compare.
template <class G, class Test>
void check_answers(const lessons::Lesson<G>& lesson, Test test) {
    const auto state = lesson.game().state();
    std::set<std::string> found;
    for (const auto& move : G::moves(state)) {
        if (test(state, move)) found.insert(G::text(state, move));
    }
    INFO(lesson.title);
    CHECK(G::mover(state) == game::Side::First);
    CHECK(found == std::set<std::string>(lesson.answers.begin(), lesson.answers.end()));
}

/// Where there is one answer, the engine must agree with it.
template <class G>
void check_with_engine(const std::vector<lessons::Lesson<G>>& lessons) {
    const auto coach = make_coach(G(), 1);
    for (const auto& lesson : lessons) {
        const auto state = lesson.game().state();
        const auto lines =
            coach->searcher->search({state, {.depth = 10, .lines = analysis::unlimited}}, {}, {})
                .lines;
        INFO(lesson.title);
        const auto* answer = analysis::line_of(lines, G::parse(state, lesson.answers[0])[0]);
        CHECK((lesson.answers.size() > 1
                   ? !answer->value.exact
                   : answer == lines.data() && lines[0].value != lines[1].value));
        if (lesson.trap.moves.empty()) continue;
        const auto* trap = analysis::line_of(lines, G::parse(state, lesson.trap.moves)[0]);
        CHECK(coach->standards.loss(trap->value, answer->value) >= coach->standards.notable);
    }
}

}  // namespace

TEST_CASE("Each Othello lesson's answers are the moves that its sentence asks for") {
    using namespace othello;
    const auto lessons = lessons_of(Othello());
    const auto replies = [](const Position& position, Square move) {
        return harness::oracle_moves(play(position, move));
    };
    const auto directions = [](const Position& position, Square move) {
        return std::ranges::count_if(harness::oracle_flips(position, move), [&](Square disc) {
            return std::abs(disc.row() - move.row()) <= 1 &&
                   std::abs(disc.column() - move.column()) <= 1;
        });
    };
    constexpr std::uint64_t corners = 0x8100000000000081;
    REQUIRE(lessons.size() == 12);
    check_answers(lessons[0], [](auto& position, auto move) {
        return !harness::oracle_flips(position, move).empty();
    });
    check_answers(lessons[1],
                  [&](auto& position, auto move) { return directions(position, move) >= 3; });
    check_answers(lessons[2],
                  [&](auto& position, auto move) { return replies(position, move).empty(); });
    check_answers(lessons[3], [](auto&, auto move) { return (move.bit() & corners) != 0; });
    check_answers(lessons[4], [&](auto& position, auto move) {
        return (replies(position, move).bits() & corners) == 0;
    });
    check_answers(lessons[5],
                  [&](auto& position, auto move) { return replies(position, move).size() <= 2; });
    check_answers(lessons[6], [](auto& position, auto move) {
        return harness::oracle_flips(position, move).size() == 1;
    });
    const auto margin = [&](std::size_t place, std::string_view moves) {
        const auto start = lessons[place].game();
        const auto end = start.after(Othello::parse(start.state(), moves)).state();
        return harness::oracle_margin(end) * (end.to_move == Color::Black ? 1 : -1);
    };
    CHECK(margin(10, lessons[10].trap.moves) == -4);
    CHECK(margin(11, lessons[11].trap.moves) == -2);
    CHECK(margin(11, lessons[11].answers[0]) == 4);
    check_with_engine(lessons);
}

TEST_CASE("Each Onitama lesson's answers are the moves that its sentence asks for") {
    using namespace onitama;
    const auto lessons = lessons_of(Onitama());
    const auto holds = [](const Situation& state, const char* card) {
        return std::ranges::count(state.hands[0], card,
                                  [&](CardId id) { return state.deal()[id].name; }) > 0;
    };
    const auto wins = [](const Situation& state, Step step, int masters) {
        return winner(after(state, step)) == Color::Red &&
               std::popcount(after(state, step).masters) == masters;
    };
    const auto coach = make_coach(Onitama());
    REQUIRE(lessons.size() == 7);
    check_answers(lessons[0],
                  [](auto& state, auto step) { return state.deal()[step.card].name == "Tiger"; });
    check_answers(lessons[1], [&](auto& state, auto step) {
        return holds(Onitama::after(state, step), "Tiger") &&
               holds(Onitama::after(state, step), "Frog");
    });
    check_answers(lessons[2], [&](auto& state, auto step) { return wins(state, step, 1); });
    check_answers(lessons[3], [&](auto& state, auto step) { return wins(state, step, 2); });
    check_answers(lessons[4], [&](auto& state, auto step) {
        return !analysis::rate(*coach->searcher, {state, coach->standards.thorough, step},
                               coach->standards)
                    ->played.value.exact;
    });
    check_with_engine(lessons);
}

TEST_CASE(
    "A lesson answers a wrong move kindly, and the lessons lead back to the game, unchanged") {
    OthelloTable table({"f5", "tutorial"});
    const auto before = table.files();
    CHECK_THAT(table.terminal.type("a1\n"),
               has("Lesson 1 of 12: Enclosing") && has("a1 flips no disc"));
    CHECK_THAT(table.terminal.click("d3"), has("Right!"));
    CHECK_THAT(table.terminal.type("\nd1\nc1\nb2\n"), has("Not quite.") && has("Lesson 2"));
    CHECK_THAT(table.terminal.type("solution\n"), has("!f4!"));
    CHECK_THAT(table.terminal.type("learn 12\nh6\nh7\n\n"),
               has("last lesson") && has("White to move"));
    CHECK_THAT(table.terminal.type("learn 99\n"), has("from 1 to 12") && !has("Lesson 1"));
    CHECK(table.files() == before);
    CHECK_THAT(harness::run({harness::onitama_binary, "learn"}, "b1b2\nb1b3\n\n").out,
               has("Not quite.") && has("Right!") && has("Lesson 2 of 7"));
}

TEST_CASE("In plain mode a lesson's title comes once, before its board") {
    const auto out = harness::run({harness::othello_binary, "learn"}, "d3\n").out;
    CHECK(out.starts_with("Lesson 1 of 12: Enclosing\n  a b c"));
    CHECK(harness::occurrences(out, "Lesson 1 of") == 1);
}

TEST_CASE("A lesson has the learner make the bad move, and plays its punishment a move at a time") {
    OthelloTable table({"f5", "study", "learn 5"});
    for (const char* line : {"f1", "hint"})
        CHECK(table.say(line) == "First see what goes wrong: play g2.");
    CHECK_THAT(table.terminal.type("g2\n"), has("Watch") && !has("flips your disc"));
    CHECK_THAT(table.terminal.pass_time(std::chrono::seconds(2)), has("White flips your disc"));
    CHECK_THAT(table.status().diagram, has("1 . . . o . . . o"));
    CHECK_THAT(table.terminal.type("\n"), has("find the move that gives"));
    CHECK_THAT(table.say("hint"), has("Hint:") && !has("f1"));
    CHECK(table.say("hint") == "Play f1.");
    CHECK_THAT(table.terminal.type("f1\n"), has("Right!"));
}

TEST_CASE("A word that is no command gets the nearest one") {
    OthelloTable table;
    CHECK_THAT(table.say("udno"), has("udno is not a square") && has("Did you mean undo?"));
    CHECK_THAT(table.say("reveiw"), has("Did you mean review?"));
    CHECK_THAT(table.say("xyzzy") + table.say("z9"), !has("Did you mean"));
    CHECK(table.say("level 2") == "Did you mean set level 2?");
    CHECK(table.say("por quê?") == table.say("why"));
    CHECK_THAT(OnitamaTable().say("lern"), has("Did you mean learn?"));
    CHECK_THAT(table.terminal.type("rules\n"),
               has("enclose") && !has("transcript") && has("Enter goes back to the game"));
}
