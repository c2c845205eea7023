#include "othello/rules.hpp"

#include "harness/catch.hpp"
#include "harness/oracle.hpp"
#include "othello/notation.hpp"
#include "othello/rules/fast.hpp"
#include "othello/rules/kernel.hpp"

using namespace othello;

namespace {

Square square(const char* name) { return parse_square(name).value(); }

Position after(std::string_view moves, int* passes = nullptr) {
    Position position;
    for (const Move move : parse_moves(moves)) {
        position = play(skip_forced_pass(position), *move);
        if (passes && must_pass(position)) ++*passes;
    }
    return position;
}

void check_against_oracle(const Position& position) {
    REQUIRE(legal_moves(position) == harness::oracle_moves(position));
    REQUIRE(std::ranges::all_of(SquareSet::all(), [&](Square s) {
        return flips(position, s) == harness::oracle_flips(position, s);
    }));
}

}  // namespace

TEST_CASE("A board holds one of three values in each cell") {
    Board board;
    for (const Cell cell : {Cell::Black, Cell::White, Cell::Empty}) {
        board.set(square("c7"), cell);
        CHECK(board.at(square("c7")) == cell);
        CHECK(board.count(Color::Black) + board.count(Color::White) + board.empties().size() == 64);
    }
}

TEST_CASE("The worked example flips in two directions") {
    CHECK(flips(after("e6d6"), square("c6")).bits() == (square("d6").bit() | square("d5").bit()));
    CHECK_THAT(diagram(after("e6d6c6").board),
               has("4 . . . o x . . .\n5 . . . x x . . .\n6 . . x x x . . ."));
}

TEST_CASE("A refused move gives its reason") {
    CHECK(why_illegal({}, square("d4")) == MoveError::Occupied);
    CHECK(why_illegal({}, square("a1")) == MoveError::FlipsNothing);
    CHECK(why_illegal(after(harness::wipe_out), square("a1")) == MoveError::GameOver);
    CHECK_FALSE(why_illegal({}, square("f5")));
    CHECK_THROWS_WITH(play({}, square("d4")), "d4 is occupied");
}

TEST_CASE("A pass is legal only when it is forced") {
    CHECK_THROWS_AS(pass({}), IllegalMove);
    CHECK_THROWS_AS(pass(after(harness::wipe_out)), IllegalMove);
    CHECK(pass(after(harness::early_pass)).to_move == Color::White);
}

TEST_CASE("The outcome has the count and the tournament score") {
    CHECK_FALSE(outcome(after(harness::early_pass)));
    const auto wiped = outcome(after(harness::wipe_out)).value();
    CHECK(wiped.winner == Color::Black);
    CHECK(wiped.discs == Score{13, 0});
    CHECK(wiped.tournament == Score{64, 0});
    const auto early_draw = outcome(parse_position("X" + std::string(62, '-') + "O X")).value();
    CHECK_FALSE(early_draw.winner);
    CHECK(early_draw.tournament == Score{32, 32});
}

TEST_CASE("A handicap gives a1, h8, h1 and a8 in that order") {
    int corners = 0;
    for (const auto* name : {"a1", "h8", "h1", "a8"}) {
        CHECK(handicap_start(corners).board.at(square(name)) == Cell::Empty);
        CHECK(handicap_start(++corners).board.at(square(name)) == Cell::Black);
    }
}

TEST_CASE("Games with known results replay to them") {
    NEEDS_SHARED_FILES();
    for (const auto& row : harness::read_table(harness::shared_file("othello/games.tsv"))) {
        INFO(row[0]);
        int passes = 0;
        const Position end = after(row[5], &passes);
        CHECK(end.board.count(Color::Black) == std::stoi(row[1]));
        CHECK(end.board.count(Color::White) == std::stoi(row[2]));
        CHECK(passes == std::stoi(row[3]));
        CHECK(is_over(end) == (row[4] == "yes"));
    }
}

TEST_CASE("The Othello move tree has its known size to depth 10") {
    int depth = 0;
    for (const std::uint64_t leaves :
         {1, 4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284}) {
        CHECK(perft({}, depth++) == leaves);
    }
}

TEST_CASE("The rules agree with a ray-walking oracle") {
    std::mt19937_64 random(1);
    for (int game = 0; game < 40; ++game) {
        Position end;
        Position position;
        for (const Square move : harness::play_randomly(end, random)) {
            check_against_oracle(position);
            check_against_oracle(harness::scattered_position(random));
            position = play(skip_forced_pass(position), move);
        }
    }
}

TEST_CASE("The fast rules replay a game as the plain rules do") {
    Position position;
    for (const Move move : parse_moves(GENERATE(harness::early_pass, harness::wipe_out))) {
        REQUIRE(fast::legal_moves(position) == legal_moves(position));
        const Position next = play(position, *move);
        REQUIRE(fast::play(position, *move) == next);
        REQUIRE_THROWS_WITH(fast::play(next, *move),
                            is_over(next) ? has("after the end") : has("is occupied"));
        REQUIRE(fast::is_over(next) == is_over(next));
        if (must_pass(next)) REQUIRE(fast::pass(next) == pass(next));
        position = skip_forced_pass(next);
        REQUIRE(fast::skip_forced_pass(next) == position);
    }
}

TEST_CASE("Every kernel that this processor can run agrees with the plain rules") {
    const auto check = [](auto kernel) {
        std::mt19937_64 random(6);
        for (int round = 0; round < 1000; ++round) {
            Position position = round % 2 == 0 ? harness::scattered_position(random) : Position{};
            harness::play_randomly(position, random, round % 60);
            const Sides sides = Sides::of(position);
            REQUIRE(kernel.moves(sides) == legal_moves(position).bits());
            for (const Square square : position.board.empties())
                REQUIRE(kernel.flips(sides, square) == flips(position, square).bits());
        }
    };
    check(PortableKernel());
#ifdef __x86_64__
    if (Avx2Kernel::available()) check(Avx2Kernel());
    if (Avx512Kernel::available()) check(Avx512Kernel());
#endif
}
