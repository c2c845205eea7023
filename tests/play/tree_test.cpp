#include "play/game/tree.hpp"

#include "harness/catch.hpp"
#include "othello/othello.hpp"

TEST_CASE("A tree finds the moves that it has, refuses illegal ones, and only grows") {
    using othello::Square;
    game::GameTree<othello::Othello> tree({});
    const auto f5 = tree.add(game::root, Square(37));
    const auto d3 = tree.add(game::root, Square(19));
    const auto c3 = tree.add(d3, Square(18));
    CHECK(tree.add(game::root, Square(37)) == f5);
    CHECK_THROWS(tree.add(f5, Square(0)));
    CHECK(tree.end_of(game::root) == f5);
    tree.promote(c3);
    CHECK(tree.text_to(tree.end_of(game::root)) == "d3 c3");
    CHECK(tree.size() == 4);
}
