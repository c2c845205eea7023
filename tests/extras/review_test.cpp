#include "harness/catch.hpp"
#include "harness/oracle.hpp"
#include "harness/program.hpp"
#include "harness/review_check.hpp"
#include "harness/table.hpp"

using harness::OthelloTable;
using terminal::Key;

namespace {

const analysis::Standards disc_standards{
    .grain = 100, .error = 300, .notable = 200, .within_reach = 600};

/// Each pair is a move's exact value and the best one's, in discs. The players alternate.
analysis::Review review_with(std::initializer_list<std::pair<int, int>> values,
                             std::optional<game::Outcome> outcome) {
    analysis::Review review{&disc_standards, {}, outcome};
    for (const auto& [played, best] : values) {
        const auto count = review.moves.size();
        review.moves.push_back({count + 1,
                                static_cast<game::Side>(count % 2),
                                static_cast<game::Phase>(count / 2 % 3),
                                false,
                                "",
                                "",
                                {100 * played, true},
                                {100 * best, true},
                                100 * (best - played)});
    }
    return review;
}

}  // namespace

TEST_CASE("Only a game that was lost on the board has a deciding move") {
    using game::Outcome, game::Side;
    const auto values = {std::pair(4, 4), {-4, -4}, {-6, 4}, {6, 6}};
    CHECK(review_with(values, Outcome{Side::Second}).deciding_move() == 2);
    CHECK(
        review_with(values, Outcome{Side::Second, Outcome::Reason::Resignation}).deciding_move() ==
        2);
    CHECK(!review_with(values, Outcome{Side::First, Outcome::Reason::Resignation}).deciding_move());
    CHECK(!review_with(values, {}).deciding_move());
    CHECK(!review_with({{4, 4}, {-4, -4}, {0, 4}}, Outcome{}).deciding_move());
    CHECK(review_with(values, {}).lost_in(game::Phase::Middle, Side::First) == 1000);
    CHECK(review_with(values, {}).lost_in(game::Phase::Opening, Side::First) == 0);
}

TEST_CASE("A given opening is not blamed", "[threads]") {
    OthelloTable table({"set opening balanced", "review"});
    table.settle();
    CHECK_THAT(table.status().report, has("given") && has("Costliest for Black: none") &&
                                          has("Costliest for White: none") && !has("gave up"));
}

TEST_CASE("Every move has its value on the study board, until they are hidden", "[threads]") {
    OthelloTable table({"f5", "study"});
    CHECK(harness::occurrences(table.settle(), "+0") == 2);
    CHECK_THAT(table.terminal.text(),
               has("Best line: f4") && has("+2 White's lead at the end, exact"));
    CHECK_THAT(table.terminal.type("values\n"), !has("+0") && !has("Best line"));
    table.say("back");
    CHECK_THAT(table.settle(), !has("+0"));
}

TEST_CASE("A move is blamed only once a much deeper look agrees", "[threads]") {
    OthelloTable table({"f5d6c3f4f6", "resign", "y"});
    const int check_depth = table.extras.coach->standards.check.depth;
    table.searcher->amend = [&](const auto& query, auto& found) {
        const int move = 61 - query.state.board.empties().size();
        const bool looks_better = move == 2 || (move == 4 && query.limits.depth != check_depth);
        for (auto& line : found.lines) line.value = {looks_better ? 600 : query.known ? -900 : 0};
    };
    table.say("review");
    table.settle();
    CHECK_THAT(table.status().report, has("Costliest for White: 2. d6 lost 6\n"));
}

TEST_CASE("A deciding move is called a guess until it has been checked", "[threads]") {
    OthelloTable table({"f5d6c3f4f6", "resign", "y"});
    std::atomic<bool> may_check = false;
    const int check_depth = table.extras.coach->standards.check.depth;
    table.searcher->amend = [&](const auto& query, auto& found) {
        if (query.limits.depth == check_depth) may_check.wait(false);
        const bool is_black = query.state.to_move == othello::Color::Black;
        for (auto& line : found.lines)
            line.value = {query.known && is_black ? -900 : is_black ? 600 : 0};
    };
    table.say("review");
    for (;;) {
        const int seen = table.wakes;
        table.terminal.patience();
        if (table.status().caption.starts_with("Review")) break;
        table.wakes.wait(seen);
    }
    CHECK_THAT(table.terminal.text(), has("First guess: move") && !has("Decided by"));
    may_check = true;
    may_check.notify_all();
    CHECK_THAT(table.settle(), has("Decided by move 4"));
}

TEST_CASE("A real game's review is exact from 24 empty squares, and carries that backwards") {
    NEEDS_SHARED_FILES();
    const auto report = harness::run({harness::othello_binary, "review",
                                      harness::shared_file("records/WTH_2021.wtb"), "--game", "1"})
                            .out;
    CHECK_THAT(report, has("36. White  h6   +6   best h6  ~+6") &&
                           has("37. Black  d1   -6   best d1   -6"));
    CHECK(harness::untruths(report).empty());
}

TEST_CASE("Every sentence of a review agrees with its table") {
    std::mt19937_64 random(GENERATE(range(1, 13)));
    const auto coach = make_coach(othello::Othello(), 1);
    coach->standards.thorough = {.depth = 2, .solve_within = 6};
    coach->standards.check = {.depth = 4, .solve_within = 10};
    othello::view::Game game{};
    while (!game.outcome()) {
        const analysis::Limits casual{.depth = 1, .noise = 800, .seed = random()};
        const auto best = coach->searcher->search({game.state(), casual}, {}, {}).lines[0];
        game = game.after(std::span(best.moves).first(1));
    }
    analysis::RatedLine<othello::Othello> line{game.end};
    study::complete_review(*coach, game, line, {}, {}, [](auto) {});
    const auto review = analysis::review_of(game, line, coach->standards);
    const auto report = study::overview(*coach, game, line) + "\n" +
                        study::words::report(coach->wording, review, false);
    INFO(report);
    for (const auto& untruth : harness::untruths(report, 10)) FAIL_CHECK(untruth);
}

TEST_CASE("The screen and the text tell one story, whatever was searched before", "[threads]") {
    const auto* moves = "f5f6e6f4e3c5c4d7g5f3g3d3";
    OthelloTable table({moves, "resign", "y", "review"}, {}, harness::Engine::Real);
    for (int seen = table.wakes; table.status().report.empty(); seen = table.wakes) {
        table.terminal.patience();
        if (table.status().report.empty()) table.wakes.wait(seen);
    }
    const auto rows = [](const std::string& report) {
        const auto first = report.find(" 1. Black");
        return report.substr(first, report.find('\n', report.find("12. White  d3")) - first);
    };
    CHECK(rows(table.status().report) ==
          rows(harness::run({harness::othello_binary, "review", "-"}, moves).out));
}

TEST_CASE("A loss is never more discs than the board holds") {
    const auto report =
        harness::run({harness::othello_binary, "review", "-"}, "e6f4e3f6g5d6e7f5c5").out;
    CHECK_THAT(report, has("8. f5 allowed a wipe-out"));
    CHECK(harness::untruths(report).empty());
}

TEST_CASE("A lead that lasted one move is called a chance") {
    const auto wording = make_coach(othello::Othello())->wording;
    const game::Outcome white_wins{game::Side::Second};
    const auto story = [&](int earlier) {
        const auto values = {std::pair(earlier, earlier), {-4, -earlier}, {-6, 4}, {6, 6}};
        return study::words::story(wording, review_with(values, white_wins));
    };
    CHECK_THAT(story(4), has("Black was ahead before move 3"));
    CHECK_THAT(story(-8), has("Black had a chance at move 3"));
}

TEST_CASE("No winner is named within an estimate's error") {
    const auto standing = make_coach(othello::Othello())->wording.standing;
    CHECK(standing(game::Side::First, {200}) == "it is about even");
    CHECK(standing(game::Side::First, {200, true}) == "Black wins by 2 discs");
    CHECK(standing(game::Side::First, {0, true}) == "it is a draw");
}

TEST_CASE("Keys do not wait for a review", "[threads]") {
    OthelloTable table({"f5d6c3"});
    table.searcher->stalls = true;
    table.terminal.type("review\n");
    table.searcher->searches.wait(0);
    CHECK_THAT(table.terminal.press(Key::Left), has("Last move: White d6") && has("Reviewing"));
}

TEST_CASE("A review is kept beside its game, while the moves stay the same", "[threads]") {
    OthelloTable table({"f5d6c3d3", "review"});
    table.settle();
    const auto report = table.status().report;
    for (const auto* line : {"back", "review"}) table.say(line);
    CHECK(table.status().report == report);  // With no tick, and so no search.
    for (const auto* line : {"back", "undo 2", "c4d3", "study"}) table.say(line);
    const auto game = table.game();
    const auto place = table.archive.review_place(table.play.autosave().id());
    CHECK(study::recall_review(place, game, game.end, analysis::Scrutiny::Checked).ratings.empty());
    table.folder.write(place, R"({"setup": {}, "moves": [7]})");
    for (const auto* line : {"back", "review"}) table.say(line);
    CHECK_THAT(table.settle(), has("who is ahead"));
}

TEST_CASE("The graph, the key moves, the best line and the variations can be clicked",
          "[threads]") {
    OthelloTable table({harness::wipe_out, "review"});
    table.settle();
    CHECK_THAT(table.terminal.click({42, 8}), has("Move 1: Black played d3"));
    CHECK_THAT(table.terminal.click("7. d7 misses"), has("Move 7: Black's d7"));
    table.say("go 2");
    table.say("c5");
    CHECK_THAT(table.terminal.click("c3 [c5]"), has("Move 3: Black played b3"));
    table.settle();
    CHECK_THAT(table.terminal.click({52, 6}), has("Move 4: White's d2"));
}

TEST_CASE("Why explains a move, steps through its refutation, and returns", "[threads]") {
    OthelloTable table({"f5f6e6f4g7", "set black Ana", "h8", "review"}, {}, harness::Engine::Real);
    table.say("values");
    table.settle();
    table.say("go 5");
    CHECK_THAT(table.terminal.type("why\n"), has("The line: g7") && has("Esc returns"));
    CHECK_THAT(table.terminal.press(Key::Right), has("The line: g7") && has("(Black) to move"));
    CHECK_THAT(table.terminal.press(Key::Escape), has("Move 5: Black's g7"));
    table.terminal.type("why\n");
    CHECK_THAT(table.terminal.type("go 6\n"), has("Move 6: White's h8"));
}

TEST_CASE("Export keeps variations and comments, and comments stay text", "[threads]") {
    OthelloTable table(
        {"f5d6c3", "study", "comment a } b ] c\\", "undo", "c5", "comment \x1b[2J(;GM[1]"});
    for (const auto* name : {"game.pgn", "game.sgf"}) {
        table.say("export " + table.folder / name);
        OthelloTable reader({"d3"});  // Another game, with none of these notes.
        reader.terminal.paste(harness::read_file(table.folder / name));
        CHECK_THAT(reader.terminal.text(), has("Study board: pasted") && has("a } b ] c\\"));
        CHECK_THAT(reader.terminal.press(Key::Down), has("[2J(;GM[1]") && !has("\x1b"));
    }
    CHECK_THAT(table.say("export game.txt"), has(".pgn, .sgf or .ggf"));
}

TEST_CASE("A board that began with no moves reviews those made on it", "[threads]") {
    OthelloTable table({"study", "f5d6", "review"});
    CHECK_THAT(table.settle(), has("Move 1: Black's f5"));
}

TEST_CASE("A review's puzzles wait until it is thorough", "[threads]") {
    OthelloTable table({"f5d6"});
    table.searcher->stalls = true;
    table.terminal.type("review\n");
    CHECK(table.say("puzzles") == "Wait a moment.");
}

TEST_CASE("What was tried and written outlasts leaving the study board, but not the game",
          "[threads]") {
    OthelloTable table({"f5d6", "study", "undo", "f6", "comment mine", "back", "c3"});
    CHECK_THAT(table.say("export " + table.folder / "game.ggf"), has("no place for comments"));
    table.say("export " + table.folder / "game.pgn");
    CHECK_THAT(harness::read_file(table.folder / "game.pgn"),
               has("1. f5 d6 (1... f6 {mine}) 2. c3"));
    CHECK(table.saved().tree.size() == 4);
    for (const auto* line : {"study", "new", "y", "f5d6", "study"}) table.say(line);
    CHECK_THAT(table.terminal.text(), !has("d6+"));
}

TEST_CASE("A review's puzzles leave out the computer's mistakes", "[threads]") {
    OthelloTable table({"set computer black"});
    table.play.start(table.game().plan(), othello::Othello::parse({}, "f5f6e6"), "");
    for (const auto* line : {"review", "puzzles"}) {
        table.say(line);
        table.settle();
    }
    CHECK_THAT(table.terminal.text(), has("White played f6"));
}

TEST_CASE("A text review opens with the story and a lesson, and a brief one has only key moves") {
    const auto review = [](const char* option) {
        return harness::run({harness::othello_binary, "review", "-", option}, harness::wipe_out)
            .out;
    };
    const auto whole = review("--plain");
    const auto lines = text::split(whole, "\n");
    CHECK_THAT(std::string(lines.at(0)), has("White had a chance at move 8"));
    CHECK_THAT(std::string(lines.at(1)), has("For White to work on: ") && has("See learn "));
    CHECK_THAT(whole, has(" 1. Black") && has("Margin lost by Black"));
    CHECK_THAT(review("--brief"), has(" 8. White") && !has(" 1. Black") && !has("Margin lost"));
}
