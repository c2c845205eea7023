#include "support/terminal/canvas.hpp"

#include "harness/catch.hpp"

TEST_CASE("A canvas clips what falls outside it") {
    terminal::Canvas canvas({5, 2}, {});
    canvas.write({-2, 0}, "abcdefghi");
    canvas.write({0, 1}, "李小龍");
    canvas.write({0, 9}, "lost");
    CHECK(canvas.text() == "cdefg\n李小\n");
}

TEST_CASE("A canvas never holds half a wide character or a control") {
    terminal::Canvas canvas({8, 1}, {});
    canvas.write({0, 0}, "李小\033%s");
    canvas.write({1, 0}, "ab");
    CHECK(canvas.text() == " ab ?%s\n");
}

TEST_CASE("Text that is cut says so") {
    terminal::Canvas canvas({10, 1}, {});
    canvas.write_within({0, 0}, 5, "李小龍");
    CHECK(canvas.text() == "李..\n");
}

TEST_CASE("A vowel sign has the width that curses gives it, and is cut with its letter") {
    terminal::Canvas canvas({10, 2}, {});
    CHECK(canvas.write({0, 0}, "राहुल").x == 4);
    CHECK(canvas.write_within({0, 1}, 5, "राहुलराहुल").x == 5);
    CHECK(canvas.text() == "राहुल\nराहु..\n");
}
