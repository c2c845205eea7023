#include "support/terminal/key_decoder.hpp"

#include "harness/catch.hpp"

namespace {

/// What comes of pieces of input, each followed by so many milliseconds of silence.
std::string decoded(const std::vector<std::string>& pieces, int silence) {
    using terminal::Key;
    terminal::KeyDecoder decoder;
    base::Time now{};
    for (const auto& piece : pieces) {
        for (const char byte : piece) decoder.add(byte, now);
        decoder.idle(now += base::Duration(silence));
    }
    std::string events;
    while (const auto event = decoder.take()) {
        if (event->key == Key::Character) events += event->character;
        if (event->key == Key::Paste) events += "(" + event->text + ")";
        if (event->key == Key::Escape) events += "<Esc>";
        if (event->key == Key::Up) events += "<Up>";
    }
    return events;
}

}  // namespace

TEST_CASE("A paste is one piece wherever it is cut") {
    const std::string input = "\033[200~a\033[2b\033\033[201~c";
    for (std::size_t cut = 2; cut < input.size(); ++cut)
        CHECK(decoded({input.substr(0, cut), input.substr(cut)}, 900) == "(a\033[2b\033)c");
    CHECK(decoded({input.substr(0, 1), input.substr(1)}, 900) == "<Esc>(a\033[2b\033)c");
}

TEST_CASE("Silence ends a paste or a sequence, and a late mark is not typed") {
    CHECK(decoded({"\033[200~a", "b", "\033[201~c"}, 1000) == "(a)bc");
    CHECK(decoded({"\033[200~a\033[20", "1~b"}, 1000) == "(a)b");
    CHECK(decoded({"\033[200~a\033[20", "b"}, 1000) == "(a)b");
    CHECK(decoded({"\033[2", "00~a\033[201~"}, 1000) == "(a)");
    CHECK(decoded({"\033", "[A"}, 1000) == "<Esc>[A");
}

TEST_CASE("The Esc key takes nothing that is typed after it") {
    CHECK(decoded({"\033a\033\033[A"}, 0) == "<Esc>a<Esc><Up>");
    CHECK(decoded({"\033", "OA"}, 100) == "<Esc>OA");
}
