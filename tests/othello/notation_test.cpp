#include "othello/notation.hpp"

#include "harness/catch.hpp"
#include "harness/oracle.hpp"

using namespace othello;

TEST_CASE("Every spelling of a square means the same square") {
    for (const auto* text : {"f5", "F5", "f 5", "f,5", "5f", "5 6", "5,6", "56", " 5, 6 "}) {
        INFO(text);
        CHECK(parse_square(text) == Square::at(4, 5));
        CHECK(parse_moves(text) == std::vector<Move>{Square::at(4, 5)});
    }
}

TEST_CASE("What is not a square is not guessed at") {
    for (const auto* text :
         {"9,9", "i1", "a0", "a9", "f", "ff", "f55", "10 10", "1 12 3", "-1 3", "é5"}) {
        INFO(text);
        CHECK_FALSE(parse_square(text));
        CHECK_THROWS_AS(parse_moves(text), NotationError);
    }
}

TEST_CASE("A list of moves may have spaces, numbers and passes") {
    const auto plain = parse_moves("f5d6c3");
    for (const auto* text : {"F5 D6 C3", "f5,d6,c3", "1. f5 d6 2.c3", "5 6 6 4 3 3"})
        CHECK(parse_moves(text) == plain);
    CHECK(parse_moves("f5--PAps pass") == std::vector<Move>{Square(37), {}, {}, {}, {}});
    CHECK_THROWS_WITH(parse_moves("f5d6z9"), "z9 is not a square");
}

TEST_CASE("Positions survive being written and read") {
    std::mt19937_64 random(2);
    for (int i = 0; i < 50; ++i) {
        const Position position = harness::scattered_position(random);
        CHECK(parse_position(to_string(position)) == position);
    }
}

TEST_CASE("A bad position names its fault") {
    CHECK_THROWS_WITH(parse_position("XO- X"), has("not 4"));
    CHECK_THROWS_WITH(parse_position("XOZ"), has("character 3"));
    CHECK_THROWS_WITH(parse_position(std::string(65, '-')), has("side to move"));
}
