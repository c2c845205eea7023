#include "harness/catch.hpp"
#include "harness/onitama_games.hpp"
#include "harness/program.hpp"
#include "harness/table.hpp"
#include "onitama/analysis/engine/engine.hpp"
#include "onitama/records/recording.hpp"

using namespace onitama;
using harness::onitama_binary;
using harness::OnitamaTable;

namespace {

using TableGame = view::TableGame;

TableGame dealt_at(game::Random& random) { return {{{}, {{}, Dealer().draw(random())}}}; }

/// A random game up to a move that had a win in 3 and throws it away, and then best play.
TableGame planted_blunder(const analysis::Coach<Onitama>& coach, std::size_t& index) {
    for (game::Random random(40);;) {
        auto game = dealt_at(random);
        while (!game.outcome()) {
            const auto lines =
                coach.searcher
                    ->search({game.state(), {.depth = 5, .solve_within = 5, .lines = 200}}, {}, {})
                    .lines;
            if (lines[0].value.score > 0 && lines[0].value.plies == 5 &&
                lines.back().value.plies == 4) {
                index = game.ply();
                game = game.after(lines.back().moves);
                return game;
            }
            game = game.after(std::span(lines[random() % lines.size()].moves).first(1));
        }
    }
}

/// Sideways moves that bring a position round three times.
std::string cycle_from(const Situation& start) {
    for (game::Random random(41);;) {
        TableGame game{{}, game::GameTree<Onitama>(start)};
        while (game.ply() < 60 && game.occurrences(game.at) < 2) {
            auto steps = Onitama::moves(game.state());
            std::erase_if(steps, [](Step step) { return step.from.row != step.to.row; });
            if (steps.empty()) break;
            game.at = game.tree.add(game.at, steps[random() % steps.size()]);
        }
        if (game.occurrences(game.at) < 2) continue;
        const auto moves = game.tree.moves_to(game.at);
        game::NodeId first = game::root;
        while (!Onitama::same(game.tree[first].state, game.state()))
            first = game.tree[first].children[0];
        const auto loop = std::span(moves).subspan(game.tree[first].ply);
        return game.tree.text_to(game.tree.add(game.at, loop));
    }
}

}  // namespace

TEST_CASE("Onitama's review finds a planted blunder, and its puzzles the missed win") {
    std::size_t index = 0;
    const auto game = planted_blunder(*make_coach(Onitama()), index);
    const auto record = records::Formats::write_line(game, game.end, ".txt");
    const auto mover =
        two_player::colors<Onitama>()[Onitama::mover(game.tree[game.line()[index]].state)];
    const auto report = harness::run({onitama_binary, "review", "-"}, record).out;
    for (const auto line : text::split(report, "\n")) {
        CHECK((line.size() < 80 || line.starts_with("Costliest")));
        if (line.find(" best ") != std::string::npos)
            CHECK(line.find(" best ") == text::split(report, "\n")[2].find(" best "));
    }
    CHECK_THAT(report, has(fmt::format("Decided by move {}, {}", index + 1, mover)) &&
                           has(mover + " had a win in 3 here") && has("a win in 2"));
    const auto position = to_string(*game.setup.deal) + " " + game.tree.text_to(game.line()[index]);
    CHECK_THAT(harness::run({onitama_binary, "puzzles", "-", "--list"}, record).out,
               has(position + "; ") && has(":W5;"));
    const harness::Folder folder;
    const auto script = fmt::format("review\ngo {}\nwhy\n", index + 1);
    CHECK_THAT(harness::run({onitama_binary, "open", folder.write("game.txt", record)}, script).out,
               has("Values: ") && has("The line: ") && has("in 2."));
}

TEST_CASE("Why steps through the win that was missed, and returns to the move", "[threads]") {
    const auto coach = make_coach(Onitama());
    game::Random random(43);
    auto game = dealt_at(random);
    std::vector<game::Line<Onitama>> lines;
    for (;;) {
        lines = coach->searcher->search({game.state(), {.depth = 2, .lines = 200}}, {}, {}).lines;
        std::erase_if(lines, [](const auto& line) { return line.value.plies == 2; });
        if (lines.size() > 1 && lines[0].value.plies == 1 && !lines.back().value.exact) break;
        game = game.after(std::array{Onitama::moves(game.state()).at(random() % 2)});
        if (game.outcome()) game = dealt_at(random);
    }
    const auto winning = Onitama::shown(game.state(), lines[0].moves[0]);
    game = game.after(std::span(lines.back().moves).first(1));
    OnitamaTable table;
    table.searcher->amend = [&](const auto& query, auto& found) {
        if (query.also) found.lines = {lines[0], lines.back()};
    };
    const auto& opened = table.extras.studies.open(table.play, {game});
    table.say("why");
    table.settle();
    CHECK_THAT(table.status().notice, has("had a win in 1 here") && has("The line: " + winning));
    CHECK(opened.game().outcome());
    table.terminal.press(terminal::Key::Escape);
    CHECK(opened.game().at == game.at);
}

TEST_CASE("Why names a threat against both master and temple, and calls it no estimate") {
    const auto out =
        harness::run({onitama_binary, "--cards", "rooster,tiger,elephant,frog,goose", "--moves",
                      "elephant:d5e4 rooster:c1d2 frog:b5c4 elephant:d2c3 rooster:c5b4 tiger:c3c5"},
                     "review\nwhy\n")
            .out;
    CHECK_THAT(
        out, has("elephant:d2c3 threatens both to take the master on c5 and to reach the temple") &&
                 !has("(an estimate)"));
}

TEST_CASE("A missed win that is too long to show names neither way of winning as its lesson") {
    const auto state = harness::onitama_start(harness::starter_deal);
    const auto steps = Onitama::moves(state);
    const game::Line<Onitama> best{{steps[0]}, {engine::forced_score, true, 11}};
    const auto why = coach::explain(state, {{{steps[1]}, {}}, best});
    CHECK(lessons_of(Onitama()).at(why.topic.lesson - 1).title == "Seeing a threat");
}

TEST_CASE("The card handed over is blamed only where keeping it would have saved the game") {
    const auto coach = make_coach(Onitama());
    game::Random random(42);
    std::array<int, 2> seen{};
    for (auto game = dealt_at(random); seen[0] < 10 || seen[1] < 10;) {
        const auto state = game.state();
        const auto lines =
            coach->searcher->search({state, {.depth = 4, .solve_within = 4, .lines = 200}}, {}, {})
                .lines;
        for (const auto& line : lines) {
            if (line.value.plies != 4 || lines[0].value.exact) continue;
            const bool blamed =
                coach->explain(state, {line, lines[0]}).words.find("that card is what loses") !=
                std::string::npos;
            auto kept = Onitama::after(state, line.moves[0]);
            for (CardId& card : kept.hands[static_cast<int>(state.to_move)]) {
                if (card != state.table && kept.table == line.moves[0].card)
                    std::swap(card, kept.table);
            }
            const auto value =
                coach->searcher->search({kept, {.depth = 3, .solve_within = 3}}, {}, {})
                    .lines[0]
                    .value;
            REQUIRE((!blamed || value.plies != 3));
            // The words must not depend on which of several lines a search happened to find.
            const game::Line<Onitama> bare{{line.moves[0]}, line.value};
            REQUIRE(coach->explain(state, {bare, lines[0]}).words ==
                    coach->explain(state, {line, lines[0]}).words);
            REQUIRE((!blamed || line.moves[0].card != lines[0].moves[0].card));
            ++seen[blamed];
        }
        game = game.after(std::span(lines[random() % lines.size()].moves).first(1));
        if (game.outcome()) game = dealt_at(random);
    }
}

TEST_CASE("A review sees every move that allows a known win in 5") {
    NEEDS_SHARED_FILES();
    int seen = 0;
    for (const auto& row : harness::read_table(harness::shared_file("onitama/forced.tsv"))) {
        if (row[2] != "9") continue;
        ++seen;
        auto state = harness::onitama_start(row[0].c_str());
        const auto steps = Onitama::parse(state, row[1]);
        for (const Step step : std::span(steps).first(steps.size() - 1))
            state = Onitama::after(state, step);
        const auto coach = make_coach(Onitama());
        const auto found =
            coach->searcher->search({state, coach->standards.thorough, steps.back()}, {}, {});
        CHECK(analysis::line_of(found.lines, steps.back())->value ==
              game::Value{-engine::forced_score, true, 10});
    }
    CHECK(seen > 0);
}

TEST_CASE("With two pieces a side, a review rates each move as the endgame table does") {
    const auto coach = make_coach(Onitama());
    auto state = harness::onitama_start("frog,rabbit,monkey,elephant,crab");  // It has draws.
    game::Random random(44);
    int draws = 0;
    int long_wins = 0;
    for (int round = 0; round < 3000; ++round) {
        std::array<Squares, 4> squares{};
        for (Squares& square : squares) square = 1U << (5 + random() % 15);
        state.pieces = {squares[0] | squares[1], squares[2] | squares[3]};
        state.masters = squares[0] | squares[2];
        if (std::popcount(state.pieces[0] | state.pieces[1]) < 4) continue;
        auto limits = coach->standards.thorough;
        limits.lines = analysis::unlimited;
        for (const auto& line : coach->searcher->search({state, limits}, {}, {}).lines) {
            REQUIRE((line.value.exact || line.value.score == 0));
            draws += line.value.exact ? 0 : 1;
            long_wins += line.value.plies > 11 ? 1 : 0;
        }
    }
    CHECK(draws > 0);
    CHECK(long_wins > 0);
}

TEST_CASE("A square shows its best move's value, unless the move under review ends there") {
    const TableGame game{
        {}, game::GameTree<Onitama>(harness::onitama_start("crab,boar,elephant,goose,rooster"))};
    const auto step = [&](const char* move) { return Onitama::parse(game.state(), move).at(0); };
    two_player::Scene<Onitama> scene{.game = game, .best = step("crab:e1e2")};
    scene.figures = {{step("crab:e1e2"), "+0.3", false},
                     {step("crab:a1a2"), "+0.2", false},
                     {step("boar:a1a2"), "-0.9", false}};
    const auto screen = [&] {
        terminal::Canvas canvas({80, 24}, {});
        view::View().draw(canvas, *shell::Frame::within(canvas.size(), {60, 14}), scene);
        return canvas.text();
    };
    CHECK_THAT(screen(), has("+0.2") && !has("-0.9"));
    scene.next = step("boar:a1a2");
    CHECK_THAT(screen(), has("+0.3") && has("-0.9") && !has("+0.2"));
}

TEST_CASE("A move that loses sooner than need be is not called good") {
    const auto wording = coach::wording();
    const analysis::ReviewedMove move{.played = {-1000, true, 2}, .best = {-1000, true, 12}};
    CHECK(wording.cost(move) == "allowed Blue a win in 1");
    CHECK(wording.cost({.played = move.best, .best = move.best}).empty());
}

TEST_CASE("Onitama's analyze prints every move with its value and line") {
    const auto out = harness::run({onitama_binary, "analyze", "--cards", harness::blocked_deal,
                                   "--moves", harness::blocked_moves, "--depth", "4"})
                         .out;
    CHECK(harness::occurrences(out, "\npass:") + out.starts_with("pass:") == 2);
    const auto start = harness::run({onitama_binary, "analyze", "--cards", harness::starter_deal,
                                     "--depth", "3", "--lines", "2"})
                           .out;
    CHECK((harness::occurrences(start, " ~") == 2 && harness::occurrences(start, "\n") == 2));
}

TEST_CASE("What Onitama's save wrote opens again, with cards of one's own and a forfeit") {
    OnitamaTable table;
    table.say(
        "set deck " +
        table.folder.write(
            "own.txt", "Big Heron blue 0,2\nB red 0,1\nC red 1,1\nD red -1,1\nE blue 0,1 1,0\n") +
        ",base");
    for (const auto* line :
         {"set cards bigheron,b,tiger,ox,e", "set red A \"n\" a", "ox:a5a4", "resign", "y"})
        table.say(line);
    const auto record = records::Formats::write_line(table.game(), table.game().at, ".txt");
    for (const auto& content : {record, "My game\n" + record,
                                "\xEF\xBB\xBF" + text::replaced(record, "\n", "\r\n") + record}) {
        const auto game = records::read_games(content).back();
        CHECK(records::Formats::write_line(game, game.end, ".txt") == record);
        CHECK(view::View::describe(game).farewell.empty());
        CHECK(Onitama::load(Onitama::save(game.setup)).deal == game.setup.deal);
    }
    CHECK_THAT(table.terminal.paste(record),
               has("Study board: pasted") && has("Blue wins by resignation"));
    CHECK_THAT(table.terminal.paste(text::replaced(record, "resignation", "abandoned")),
               has("Blue wins by forfeit"));
    CHECK_THROWS_WITH(records::read_games(text::replaced(record, "a5a4", "a5a3")),
                      has("line 13: Ox does not move"));
}

TEST_CASE("A lone player of Blue sees the board turned, in every mode, and flip turns it back",
          "[threads]") {
    OnitamaTable table({std::string("set cards ") + harness::starter_deal, "set computer red"});
    CHECK_THAT(table.settle(), has("e      d      c      b      a"));
    table.terminal.click({7, 15});
    table.terminal.click({14, 12});
    table.terminal.click("Rabbit");
    CHECK_THAT(table.settle(), has("Red a1"));
    CHECK(table.moves().starts_with("rabbit:e5d4"));
    table.say("study");
    CHECK_THAT(table.settle(), has("e      d      c      b      a"));
    CHECK_THAT(table.terminal.type("flip\n"), has("a      b      c      d      e"));
}

TEST_CASE("A third repetition offers a draw, which is saved and can be taken back") {
    const auto* deal = "crab,boar,elephant,goose,rooster";
    OnitamaTable table({std::string("set cards ") + deal, "set match 2", "boar:a1a2 goose:a5b4"});
    CHECK_THAT(table.say("draw"), has("three times"));
    table.say(cycle_from(table.game().state()));
    CHECK_THAT(table.terminal.text(), has("come up three times"));
    CHECK_THAT(table.terminal.type("draw\ny\n"),
               has("Game over: Draw, by agreement.") && has("1 draw"));
    CHECK(table.saved().outcome() == game::Outcome{{}, game::Outcome::Reason::Agreement});
    CHECK_THAT(table.say("undo"), has("taken back"));
}

TEST_CASE("The computer agrees to a draw only if it is not ahead") {
    const int movers_lead = GENERATE(-100, 99, 100);
    game::Plan<Onitama> plan{{}, {{}, Dealer().pick("crab,boar,elephant,goose,rooster")}};
    plan.seats.second.computer = true;
    OnitamaTable table({}, plan);
    auto moves = Onitama::parse(table.game().state(), "boar:a1a2 goose:a5b4");
    table.play.play_moves(moves);
    table.play.play_moves(Onitama::parse(table.game().state(), cycle_from(table.game().state())));
    const int computers_lead = table.game().computer_to_move() ? movers_lead : -movers_lead;
    table.searcher->amend = [&](const auto&, auto& found) { found.lines[0].value = {movers_lead}; };
    CHECK(table.say("draw") ==
          (computers_lead >= 100 ? "The computer is ahead, and plays on." : ""));
    CHECK(table.shell.asking() == (computers_lead < 100));
}

TEST_CASE("A command of another place is not read as a move") {
    const auto out = harness::run({onitama_binary}, "play\nstudy\nedit\n").out;
    CHECK_THAT(out, has("Type a move to play it"));
    CHECK(harness::occurrences(out, "Only Othello has") == 1);
}

TEST_CASE("Decks mix, and cards shows them all") {
    CHECK(built_in_deck("base,sensei") == built_in_deck("all"));
    CHECK(Dealer::open("Starter,base,promo").deck().size() == 24);
    CHECK_THAT(harness::run({onitama_binary, "cards"}).out,
               has("Tiger (B)") && has(". . # . .") && has("Sea Snake") && has("Goat (R)"));
    CHECK_THAT(harness::run({onitama_binary}, "cards\n").out,
               has("Sheep (up 1 left 1, right 1, down 1)"));
}

TEST_CASE("A review does not say of a player who was far behind that they were still in the game") {
    const auto coach = make_coach(Onitama());
    const auto story = [&](int best) {
        const analysis::ReviewedMove slip{.number = 3,
                                          .played = {-engine::forced_score, true, 2},
                                          .best = {best},
                                          .loss = engine::forced_score + best};
        return study::words::story(coach->wording,
                                   {&coach->standards, {slip}, game::Outcome{game::Side::Second}});
    };
    CHECK_THAT(story(-50), has("Red was still in the game before move 3"));
    CHECK_THAT(story(-300), has("Red was already behind before move 3"));
}
