#include "onitama/analysis/engine/engine.hpp"

#include "harness/catch.hpp"
#include "harness/onitama_games.hpp"
#include "harness/shortage.hpp"
#include "onitama/analysis/engine/endgames.hpp"
#include "onitama/analysis/engine/levels.hpp"
#include "onitama/analysis/engine/prover.hpp"
#include "onitama/rules/rules.hpp"
#include "onitama/view/view.hpp"
#include "support/base/strings.hpp"

using namespace onitama;
using namespace std::chrono_literals;

namespace {

/// Plain minimax: in how many plies the game must end after this step, or 0 if not within `plies`.
/// An odd number is a win.
int forced_after(const DealRules& rules, const State& state, Step step, int plies) {
    const State next = after(state, step);
    if (winner(next) != Color::None) return 1;
    if (plies == 1) return 0;
    int fastest_win = 0;
    int slowest_loss = 1;
    for (const Step reply : rules.choices(next)) {
        const int rest =
            forced_after(rules, next, reply, fastest_win > 0 ? fastest_win : plies - 1);
        if (rest % 2 == 1) fastest_win = rest;
        slowest_loss = rest == 0 || slowest_loss == 0 ? 0 : std::max(slowest_loss, rest);
    }
    return fastest_win > 0 ? fastest_win + 1 : slowest_loss > 0 ? slowest_loss + 1 : 0;
}

/// Cards that only go forward soon leave a player blocked.
DealRules rules_for(int round, game::Random& random) {
    const auto* forward = "A red 0,1\nB blue 1,1\nC red -1,1\nD blue 0,2\nE red 1,2 2,1";
    return DealRules(
        Card::draw(round % 2 == 0 ? parse_deck(forward) : *built_in_deck("all,promo"), random()));
}

/// So many pieces each, anywhere.
State scattered(game::Random& random, int pieces) {
    for (;;) {
        State state{.pieces = {}, .masters = 0, .to_move = random() % 2 ? Color::Red : Color::Blue};
        for (int placed = 0; placed < 2 * pieces;) {
            const Squares square = 1U << random() % square_count;
            if ((state.pieces[0] | state.pieces[1]) & square) continue;
            state.pieces[placed % 2] |= square;
            state.masters |= placed++ < 2 ? square : 0;
        }
        for (auto turns = random() % 10; turns > 0; --turns)
            std::swap(state.table, state.hands[random() % 2][random() % 2]);
        if (!(state.masters & state.pieces[0] & bit(temple(Color::Blue))) &&
            !(state.masters & state.pieces[1] & bit(temple(Color::Red))))
            return state;
    }
}

std::uint64_t plain_perft(const DealRules& rules, const State& state, int depth) {
    std::uint64_t total = 0;
    for (const Step step : depth > 0 ? rules.choices(state) : std::vector<Step>())
        total += plain_perft(rules, after(state, step), depth - 1);
    return std::max<std::uint64_t>(total, 1);
}

Situation situation(const DealRules& rules, const State& state) {
    return {state, std::make_shared<DealRules>(rules)};
}

/// The winner, if there is one within 200 plies.
Color play_out(engine::Engine& engine, const DealRules& rules, const State& start,
               std::array<int, 2> levels, game::Random& random) {
    engine::Query query{situation(rules, start)};
    Situation& state = query.state;
    while (winner(state) == Color::None && query.earlier.size() < 200) {
        query.limits = engine::level_limits(levels[static_cast<int>(state.to_move)], {});
        query.limits.seed = random();
        const Step step = engine.search(query).lines[0].moves[0];
        query.earlier.push_back(std::exchange(state, Onitama::after(state, step)));
    }
    return winner(state);
}

}  // namespace

TEST_CASE("Onitama's search agrees with plain minimax, forced passes included") {
    game::Random random(30);
    engine::Engine engine(8);
    int passes = 0;
    int long_ones = 0;
    for (int round = 0; round < 120; ++round) {
        const DealRules rules = rules_for(round, random);
        const State state = scattered(random, 1 + round % 3);
        const int plies = round % 2 == 0 ? 6 : 4;
        REQUIRE(perft(rules, state, 3) == plain_perft(rules, state, 3));
        const auto lines = engine
                               .search({situation(rules, state),
                                        {.depth = plies, .solve_within = plies, .lines = 200}})
                               .lines;
        REQUIRE(lines.size() == rules.choices(state).size());
        for (const auto& [moves, value] : lines) {
            INFO("round " << round << ", " << to_string(rules.deal(), moves[0]) << '\n'
                          << diagram(state));
            const int expected = forced_after(rules, state, moves[0], plies);
            REQUIRE((value.plies <= plies ? value.plies : 0) == expected);
            if (expected == 0) continue;
            State end = state;
            for (const Step step : moves) end = after(end, step);
            REQUIRE((std::ssize(moves) == expected &&
                     (winner(end) == state.to_move) == (value.score > 0) &&
                     winner(end) != Color::None));
            passes += static_cast<int>(std::ranges::count_if(moves, &Step::is_pass));
            long_ones += expected >= 4;
        }
        const auto speed = [](const auto& line) {
            return line.value.score + (line.value.score > 0 ? -1 : 1) * line.value.plies;
        };
        REQUIRE(std::ranges::is_sorted(lines, std::greater(), speed));
        if (lines[0].value.exact && lines[0].value.plies <= plies)
            REQUIRE(
                engine.search({situation(rules, state), {.depth = plies, .solve_within = plies}})
                    .lines[0]
                    .value == lines[0].value);
    }
    CHECK((passes > 10 && long_ones > 10));
}

TEST_CASE("The endgame table agrees with the prover, however often its making is stopped") {
    game::Random random(31);
    const DealRules rules = rules_for(GENERATE(0, 1), random);
    const engine::Tactics tactics(rules);
    engine::Endgames endgames(tactics);
    analysis::SearchControl control{.max_nodes = 11'000'000};
    CHECK_THROWS_AS(endgames.solve(control), analysis::Stopped);
    control.max_nodes = 13'000'000;
    CHECK_THROWS_AS(endgames.solve(control), analysis::Stopped);
    endgames.solve(control = {});
    engine::Table<engine::Proof> table(14);
    engine::Prover prover(tactics, table, control);
    int long_ones = 0;
    for (int round = 0; round < 300; ++round) {
        const State state = scattered(random, 1 + (round % 4 > 0));
        int plies = 1;
        while (plies <= 11 &&
               !(plies % 2 == 1 ? prover.wins(state, plies) : prover.loses(state, plies)))
            ++plies;
        const int known = endgames.plies(state);
        REQUIRE((known == 0 ? 12 : std::min(known, 12)) == plies);
        long_ones += plies >= 7 && plies <= 11;
    }
    CHECK(long_ones > 5);
}

TEST_CASE("Every known forced win is found, with its distance") {
    NEEDS_SHARED_FILES();
    engine::Engine engine(16);
    for (const auto& row : harness::read_table(harness::shared_file("onitama/forced.tsv"))) {
        auto state = harness::onitama_start(row[0].c_str());
        for (const Step step : Onitama::parse(state, row[1])) state = Onitama::after(state, step);
        const auto best = engine.search({state, {.nodes = 8'000'000}}).lines[0];
        REQUIRE(best.value == game::Value{engine::forced_score, true, std::stoi(row[2])});
        REQUIRE_THAT(row[3], has(Onitama::text(state, best.moves[0])));
    }
}

TEST_CASE("Onitama's search gives a legal move whenever it is stopped, and spoils nothing") {
    const auto start = harness::onitama_start(harness::starter_deal);
    engine::Engine engine(12);
    for (std::uint64_t nodes = 0; nodes < 60'000; nodes = 2 * nodes + 100) {
        const auto report = engine.search({start, {.nodes = nodes, .lines = 3}});
        REQUIRE(report.nodes < nodes + 2000);
        REQUIRE((report.lines.size() == 3 &&
                 std::ranges::count(Onitama::moves(start), report.lines[0].moves[0]) == 1));
    }
    analysis::StopFlag stop;
    const auto stop_at_5 = [&](const auto& report) {
        if (report.depth == 5) stop.request_stop();
    };
    CHECK(engine.search({start}, stop, stop_at_5).depth < 9);
    const engine::Query level{start, engine::level_limits(8, {})};
    CHECK(engine.search(level).nodes == engine::Engine(12).search(level).nodes);
}

TEST_CASE("Onitama's engine takes no memory until it searches, and outlives a lack of it") {
    const engine::Query query{harness::onitama_start(harness::starter_deal), {.depth = 4}};
    std::optional<engine::Engine> engine;
    {
        const harness::MemoryShortage shortage;
        engine.emplace(21);
        CHECK_THROWS_AS(engine->search(query), std::bad_alloc);
    }
    CHECK(engine->search(query).nodes == engine::Engine(21).search(query).nodes);
}

TEST_CASE("Each of Onitama's lower levels beats the one below") {
    game::Random random(32);
    engine::Engine engine(12);
    const int level = GENERATE(2, 3, 4, 5);
    int wins = 0;
    for (int round = 0; round < 100; ++round) {
        const DealRules rules(Card::draw(*built_in_deck("base"), random()));
        wins += play_out(engine, rules, rules.start(), {level - round % 2, level - 1 + round % 2},
                         random) == static_cast<Color>(round % 2);
    }
    CHECK(wins >= 63);  // Equal players reach this about once in 170 times.
}

TEST_CASE("A side that is two students ahead does not shuffle") {
    game::Random random(33);
    engine::Engine engine(12);
    for (int round = 0; round < 10; ++round) {
        const DealRules rules(Card::draw(*built_in_deck("base"), random()));
        State state = rules.start();
        state.pieces[1] = 0b01110;
        CHECK(play_out(engine, rules, state, {7, 7}, random) == Color::Red);
    }
}

TEST_CASE("Level 1 overlooks a threat to its master, and level 2 does not") {
    game::Random random(34);
    std::array<int, 2> overlooked{};
    for (int round = 0; round < 200; ++round) {
        const DealRules rules = rules_for(1, random);
        const State sharp = scattered(random, 3);
        engine::Engine engine(4);
        if (engine.search({situation(rules, sharp), {.depth = 2}}).lines[0].value.exact) continue;
        for (const int level : {1, 2})
            overlooked[level - 1] +=
                forced_after(
                    rules, sharp,
                    engine.search({situation(rules, sharp), engine::level_limits(level, {})})
                        .lines[0]
                        .moves[0],
                    2) == 2;
    }
    CHECK((overlooked[0] > 5 && overlooked[1] == 0));
}
