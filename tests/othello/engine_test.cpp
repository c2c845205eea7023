#include <sched.h>

#include <cmath>
#include <numeric>
#include <set>

#include "harness/catch.hpp"
#include "harness/oracle.hpp"
#include "harness/program.hpp"
#include "harness/shortage.hpp"
#include "othello/analysis/coach.hpp"
#include "othello/analysis/engine/levels.hpp"
#include "othello/analysis/engine/root.hpp"
#include "othello/rules/kernel.hpp"
#include "othello/rules/symmetry.hpp"
#include "othello/view/view.hpp"
#include "support/base/strings.hpp"

using namespace othello;
using namespace std::chrono_literals;
using engine::Engine;

namespace {

/// Every fourth is nearly all one colour, which brings passes and wipe-outs.
Position small_endgame(std::mt19937_64& random, int empties) {
    for (;;) {
        Position position;
        harness::play_randomly(position, random, empties);
        const bool lopsided = random() % 4 == 0;
        for (const Square square : position.board.discs(Color::White)) {
            if (lopsided && random() % 16 != 0) position.board.set(square, Cell::Black);
        }
        if (!is_over(position)) return skip_forced_pass(position);
    }
}

/// The margin, for the mover at `start`, at the end of a line that must reach the end.
int margin_after(const Position& start, const std::vector<Square>& line) {
    Position position = start;
    for (const Square move : line) position = skip_forced_pass(play(position, move));
    const auto score = outcome(position).value().tournament;
    return (start.to_move == Color::Black ? 1 : -1) * (score.black - score.white);
}

void self_play(Engine& engine, view::Game& game, int black, int white, std::mt19937_64& random,
               int empties = 0) {
    while (!game.outcome() && game.state().board.empties().size() > empties) {
        auto limits = engine::level_limits(game.state(),
                                           game.mover() == game::Side::First ? black : white, {});
        limits.seed = random();
        game = game.after(std::span(engine.search({game.state(), limits}).lines[0].moves).first(1));
    }
}

Position turned(const Position& position, int symmetry) {
    Position image{Board(), position.to_move};
    for (const Square square : SquareSet::all())
        image.board.set(transformed(square, symmetry), position.board.at(square));
    return image;
}

}  // namespace

TEST_CASE("Every move's exact value agrees with plain alpha-beta, and its line gives it") {
    std::mt19937_64 random(7);
    Engine engine(1, 6);  // So small that entries are replaced all the time.
    int wipe_outs = 0;
    for (int round = 0; round < 150; ++round) {
        const Position position = small_endgame(random, 1 + round % 10);
        const auto lines = engine.search({position, {.lines = square_count}}).lines;
        INFO(to_string(position));
        REQUIRE(std::ssize(lines) == legal_moves(position).size());
        REQUIRE(std::ranges::is_sorted(lines, std::greater(),
                                       [](const auto& line) { return line.value.score; }));
        for (const auto& [moves, value] : lines) {
            REQUIRE(value ==
                    game::Value{-100 * harness::oracle_margin(play(position, moves[0])), true});
            REQUIRE(margin_after(position, moves) == value.units());
        }
        wipe_outs += std::abs(lines[0].value.units()) == square_count;
    }
    CHECK(wipe_outs > 0);
}

TEST_CASE("With 12 to 16 empty squares it agrees too, on any number of threads", "[threads]") {
    const int empties = GENERATE(12, 13, 14, 15, 16);
    std::mt19937_64 random(empties);
    for (int round = 0; round < (empties < 15 ? 4 : 2); ++round) {
        const Position position = small_endgame(random, empties);
        const int margin = harness::oracle_margin(position);
        INFO(to_string(position));
        // With a time limit it makes selective passes first, which must leave no trace.
        for (const auto& [threads, time] :
             {std::pair<int, base::Timeout>(1, {}), {2, 1h}, {5, {}}}) {
            const auto best = Engine(threads, 8).search({position, {.time = time}}).lines[0];
            REQUIRE(best.value == game::Value{100 * margin, true});
            REQUIRE(margin_after(position, best.moves) == margin);
        }
    }
}

TEST_CASE("The search on one thread has its fingerprint, on every kernel") {
    std::mt19937_64 random(8);
    Position middle;
    harness::play_randomly(middle, random, 40);
    const Position end = small_endgame(random, 15);
    CHECK(Engine(1, 14).search({middle, {.depth = 8, .lines = 3}}).nodes == 10987);
    CHECK(Engine(1, 14).search({end}).nodes == 268174);

    engine::Memory memory{engine::built_in_weights(), engine::Table<engine::Estimate>(12),
                          engine::Table<engine::Proof>(14)};
    engine::ThreadPool pool(memory, {}, 1, engine::make_portable_worker);
    const Position form = turned(end, standard_form(Sides::of(end)));
    CHECK(engine::search_root(memory, pool, {form}, {}).nodes == Engine(1, 14).search({end}).nodes);
}

TEST_CASE("The last move's flips are counted as the oracle has them") {
    std::mt19937_64 random(14);
    for (int round = 0; round < 2000; ++round) {
        const Square square(round % square_count);
        const Bits own = random() & (round % 3 ? random() : ~Bits{}) & ~square.bit();
        Position position{Board()};
        position.board.place(SquareSet(own), Color::Black);
        position.board.place(SquareSet(~own ^ square.bit()), Color::White);
        const int flipped = harness::oracle_flips(position, square).size();
        REQUIRE(PortableKernel::last_flips(own, square) == flipped);
        REQUIRE(with_kernel([&](auto kernel) { return kernel.last_flips(own, square); }) ==
                flipped);
    }
}

TEST_CASE("The table never takes one position for another") {
    engine::Table<engine::Proof> table(1);
    table.store({1, 2}, {4, 4}, 1);
    CHECK(table.find({1, 2}).lower == 4);
    for (int bit = 0; bit < square_count; ++bit) {
        CHECK(table.find({1 ^ Square(bit).bit(), 2}).lower == -square_count);
        CHECK(table.find({1, 2 ^ Square(bit).bit()}).lower == -square_count);
    }
    table.clear();
    CHECK(table.find({1, 2}).lower == -square_count);
}

TEST_CASE(
    "A search stopped at any moment gives a legal move, keeps a proved win and spoils nothing") {
    std::mt19937_64 random(10);
    Position position = small_endgame(random, 15);
    while (harness::oracle_margin(position) <= 0) position = small_endgame(random, 15);
    const auto whole = Engine(1, 14).search({position, {.nodes = UINT64_MAX}});
    Engine engine(1, 14);
    bool has_won = false;
    for (std::uint64_t nodes = 0; nodes < whole.nodes; nodes += whole.nodes / 30) {
        const auto report = engine.search({position, {.nodes = nodes, .repeatable = true}});
        const auto& [moves, value] = report.lines[0];
        REQUIRE(report.nodes < nodes + 20'000);
        REQUIRE(legal_moves(position).contains(moves[0]));
        REQUIRE((!value.exact || value.units() == margin_after(position, moves)));
        REQUIRE((!has_won || (value.exact && value.score > 0)));
        has_won = value.exact && value.score > 0;
    }
    CHECK(engine.search({position}).lines[0].value == whole.lines[0].value);
}

TEST_CASE("Lines are streamed deeper and deeper, until a stop", "[threads]") {
    analysis::StopFlag stop;
    std::vector<int> depths;
    const auto note = [&](const engine::Analysis& report) {
        depths.push_back(report.depth);
        if (report.depth == 10) stop.request_stop();
    };
    const auto report = Engine(2, 14).search(
        {play({}, Square(37)), {.time = 1h, .lines = 2}, Square(29)}, stop, note);
    CHECK(std::ranges::is_sorted(depths));
    CHECK((depths.size() > 4 && report.depth <= 11));
    CHECK(std::ranges::count(report.lines, Square(29),
                             [](const auto& line) { return line.moves[0]; }) == 1);
    CHECK(report.lines[0].moves.size() > 3);
}

#ifdef __linux__
TEST_CASE("The count of threads follows the process's affinity") {
    cpu_set_t before;
    REQUIRE(sched_getaffinity(0, sizeof before, &before) == 0);
    cpu_set_t one{};
    CPU_SET(sched_getcpu(), &one);
    REQUIRE(sched_setaffinity(0, sizeof one, &one) == 0);
    CHECK(base::usable_cores() == 1);
    REQUIRE(sched_setaffinity(0, sizeof before, &before) == 0);
    CHECK(base::usable_cores() == CPU_COUNT(&before));
}
#endif

TEST_CASE("A search goes on alone when no helper thread can be started") {
    std::mt19937_64 random(18);
    const Position position = small_endgame(random, 16);
    const auto alone = Engine(1, 12).search({position});
    const harness::ThreadShortage shortage;
    REQUIRE_THROWS_AS(std::thread([] {}).join(), std::system_error);
    const auto found = Engine(4, 12).search({position});
    CHECK(found.lines[0].value == alone.lines[0].value);
    CHECK(found.nodes == alone.nodes);
}

TEST_CASE("An exception in any thread stops the others and reaches the caller", "[threads]") {
    engine::Memory memory{engine::built_in_weights(), engine::Table<engine::Estimate>(4),
                          engine::Table<engine::Proof>(4)};
    engine::ThreadPool pool(memory, {}, 2);
    const bool main_fails = GENERATE(false, true);
    const auto job = [&](engine::Worker& worker) -> int {
        if ((&worker == &pool.main_worker()) == main_fails) throw std::bad_alloc();
        for (;;) worker.control.check();
    };
    CHECK_THROWS_AS(pool.run(true, job), std::bad_alloc);
    CHECK(pool.run(true, [](engine::Worker&) { return 7; }) == 7);
}

TEST_CASE("An engine takes no memory until it searches, and outlives a lack of it") {
    const engine::Query query{Position(), {.depth = 4}};
    std::optional<Engine> engine;
    {
        const harness::MemoryShortage shortage;
        engine.emplace(1);
        CHECK_THROWS_AS(engine->search(query), std::bad_alloc);
    }
    CHECK(engine->search(query).nodes == Engine(1).search(query).nodes);
}

TEST_CASE("The network is within 8 discs of the exact margin, as a root mean square") {
    constexpr int positions = 500;  // Fewer would leave the result to the luck of the sample.
    std::mt19937_64 random(99);
    Engine engine(1, 12);
    const engine::Network network(engine::built_in_weights());
    std::vector<double> squared_errors;
    while (squared_errors.size() < positions) {
        view::Game game{};
        self_play(engine, game, 5, 5, random, 12);
        if (game.outcome()) continue;
        const Sides sides = Sides::of(game.state());
        const double estimate = network.evaluate(sides, PortableKernel::moves(sides),
                                                 PortableKernel::moves(sides.after_pass()));
        squared_errors.push_back(
            std::pow(estimate - engine.search({game.state()}).lines[0].value.units(), 2));
    }
    CHECK(std::sqrt(std::reduce(squared_errors.begin(), squared_errors.end()) / positions) < 8);
}

TEST_CASE("Mirror images get the same value") {
    std::mt19937_64 random(15);
    Position position;
    harness::play_randomly(position, random, 44);
    const analysis::Limits limits{.depth = 6, .lines = square_count};
    const auto lines = Engine(1, 12).search({position, limits}).lines;
    for (int symmetry = 1; symmetry < symmetry_count; ++symmetry) {
        const auto images = Engine(1, 12).search({turned(position, symmetry), limits}).lines;
        for (std::size_t i = 0; i < lines.size(); ++i) {
            CHECK(images[i].value == lines[i].value);
            CHECK(images[i].moves[0] == transformed(lines[i].moves[0], symmetry));
        }
    }
    const auto first_moves = Engine(1, 12).search({Position(), limits}).lines;
    CHECK(first_moves.at(0).value == first_moves.at(3).value);
}

TEST_CASE("A level's move does not depend on the searches before it") {
    std::mt19937_64 random(16);
    Engine used(2, 10);
    for (int empties = 50; empties > 8; empties -= 6) {
        const Position position = small_endgame(random, empties);
        const auto limits = engine::level_limits(position, 8, {});
        used.search({position, {.depth = 7, .lines = 3}});
        const auto reply = used.search({position, limits});
        const auto fresh = Engine(1, 10).search({position, limits});
        CHECK(std::tie(reply.nodes, reply.lines[0].moves) ==
              std::tie(fresh.nodes, fresh.lines[0].moves));
    }
}

TEST_CASE("The budget uses the clock and never overruns it") {
    using analysis::TimeLeft;
    for (TimeLeft clock : {TimeLeft{1s}, {60s}, {2s, 1s}, {0s, {}, 2s, 1}, {5s, {}, 10s, 8}}) {
        const bool sudden_death = clock.increment + clock.period == 0s;
        const auto granted =
            clock.left + 19 * (clock.increment + clock.period / std::max(1, clock.period_moves));
        base::Duration used{};
        std::mt19937_64 random(17);
        for (Position position;
             harness::play_randomly(position, random, position.board.empties().size() - 2),
             !is_over(position);) {
            const auto time = engine::full_strength(position, clock).time.value() + 10ms;
            REQUIRE(time < clock.left + (clock.moves_owed == 0 ? clock.period : 0s));
            clock.spend(time);
            used += position.board.empties().size() >= 20 || sudden_death ? time : 0s;
        }
        CHECK(used > granted * 2 / 3);
    }
}

TEST_CASE("Problems 1 to 19 are solved") {
    NEEDS_SHARED_FILES();
    const auto file = harness::shared_file("records/fforum-1-19.obf");
    const auto content = text::lower(harness::read_file(file));
    const auto output = harness::run({harness::othello_binary, "solve", file}).out;
    const auto problems = text::split(content, "\r\n");
    const auto answers = text::split(output, "\n");
    REQUIRE(answers.size() == 19);
    for (std::size_t i = 0; i < answers.size(); ++i) {
        CHECK_THAT(std::string(problems[i]), has(text::replaced(answers[i], " ", ":") + ";"));
        CHECK(text::split(problems[i], ":;")[2] == answers[i].substr(3));
    }
}

TEST_CASE("A review finds a planted blunder") {
    std::mt19937_64 random(11);
    Engine engine(1, 14);
    view::Game game{};
    const auto lines = [&] { return engine.search({game.state(), {.lines = square_count}}).lines; };
    while (game.at == game::root || lines().front().value.score <= 0 ||
           lines().back().value.score >= 0) {
        game = {};
        self_play(engine, game, 7, 7, random, 12);
    }
    const auto index = game.ply();
    const int loss = lines().front().value.units() - lines().back().value.units();
    game = game.after(lines().back().moves);
    const auto coach = make_coach(Othello());
    coach->standards.thorough = {.depth = 4, .solve_within = 14};
    analysis::RatedLine<Othello> line{game.end, analysis::Scrutiny::Thorough};
    while (!line.is_complete(game.tree))
        line.rate_next(*coach->searcher, coach->standards, game.tree, {});
    const auto review = analysis::review_of(game, line, coach->standards);
    CHECK(review.deciding_move() == index);
    CHECK(review.moves[index].loss == 100 * loss);
    CHECK(std::ranges::count(review.costliest(review.moves[index].mover), index) == 1);
    CHECK(review.moves[index].exact());
    CHECK(!review.moves[0].exact());
}

TEST_CASE("Each of the lower levels beats the one below, and games vary") {
    std::mt19937_64 random(12);
    Engine engine(1, 10);
    const int level = GENERATE(2, 3, 4, 5);
    int wins = 0;
    std::set<std::string> games;
    for (int round = 0; round < 60; ++round) {
        view::Game game{};
        self_play(engine, game, level - round % 2, level - 1 + round % 2, random);
        games.insert(game.tree.text_to(game.at));
        wins += game.outcome()->winner == static_cast<game::Side>(round % 2);
    }
    CHECK(wins >= 42);  // Equal players reach this about once in a thousand times.
    CHECK(games.size() == 60);
}

TEST_CASE("A balanced opening is eight moves that leave the game nearly even") {
    std::mt19937_64 random(13);
    const auto moves = engine::balanced_opening(random);
    Position position;
    for (const Square move : moves) position = play(position, move);
    CHECK(moves.size() == 8);
    CHECK(std::abs(Engine(1, 14).search({position, {.depth = 10}}).lines[0].value.units()) <= 2);
    CHECK(engine::balanced_opening(random) != moves);
}

TEST_CASE("A line that ends the game early is exact, and agrees with the oracle") {
    engine::Engine searcher(1, 12);
    std::mt19937_64 random(20);
    int early_ends = 0;
    while (early_ends < 30) {
        Position position;
        for (const Square square : SquareSet::all()) {
            const auto luck = random() % 16;
            position.board.set(square, luck < 2   ? Cell::Empty
                                       : luck < 3 ? Cell::White
                                                  : Cell::Black);
        }
        const int empties = position.board.empties().size();
        if (legal_moves(position).empty() || empties < 5 || empties > 9) continue;
        for (const auto& [moves, value] :
             searcher.search({position, {.depth = 3, .lines = 64}}).lines) {
            const Position after = play(position, moves[0]);
            REQUIRE((value.exact || !is_over(after)));
            if (!value.exact) continue;
            REQUIRE(value.score == -100 * harness::oracle_margin(after));
            ++early_ends;
        }
    }
}
