#include "harness/catch.hpp"
#include "support/base/strings.hpp"
#include "support/base/unicode.hpp"

using Lines = std::vector<std::string>;

TEST_CASE("Width counts columns, not bytes") {
    CHECK(text::width("João") == 4);
    CHECK(text::width("李小龍") == 6);
    CHECK(text::width("e\u0301") == 1);
}

TEST_CASE("Printable text has no controls and no broken characters") {
    CHECK(text::printable("a\033[2J\nb\xc2\x9b") == "a?[2J b?");
    CHECK(text::printable("Jo\xe3o\xe6\x9d") == "Jo\uFFFDo\uFFFD\uFFFD");
    CHECK(text::excerpt("ãããã", 3) == "ããã...");
    CHECK(text::excerpt("ããã", 3) == "ããã");
}

TEST_CASE("Case, accents and look-alikes are folded as each use needs") {
    CHECK(text::searchable("JOÃO Straße") == "joao strasse");
    CHECK(text::folded("JOA\u0303O") == "joão");
    CHECK(text::normalised("Ｆ５\u3000d6\u200b\u2013ã") == "F5 d6-ã");
}

TEST_CASE("Wrapping keeps every word and ends at any width") {
    CHECK(text::wrap("one two three\n\nfour", 7) == Lines{"one two", "three", "", "four"});
    CHECK(text::wrap("abcde", 2) == Lines{"ab", "cd", "e"});
    CHECK(text::wrap("李小", 0) == Lines{"李", "小"});
}

TEST_CASE("Any line ending ends a line") {
    std::string_view rest = "a\r\nb\rc\nd";
    for (const auto* line : {"a", "b", "c", "d"}) CHECK(text::take_line(rest) == line);
    CHECK(rest.empty());
}
