#include "harness/records.hpp"

#include "harness/catch.hpp"
#include "harness/oracle.hpp"
#include "support/base/format.hpp"
#include "support/base/strings.hpp"

using namespace othello;
using harness::Reading;
using records::Format;
using records::Record;
using records::Result;

namespace {

std::string read(const std::string& content) { return Reading(content).summary(); }

constexpr const char* after_pass = "d3c3b3b2f5a3a1c1e3";

Record random_record(std::mt19937_64& random) {
    constexpr std::array pieces{"]",   "[", "\"", "\\", "\"]", ";)", "(;GM[2]",
                                "%5D", "{", "é",  "李", "a b", ":"};
    Record record;
    for (std::string* field : {&record.black, &record.white, &record.event}) {
        for (auto count = random() % 5; count > 0; --count)
            *field += pieces[random() % pieces.size()];
    }
    record.date = std::array{"", "1977", "2021-03", "2021-03-11"}[random() % 4];
    Position position = random() % 2 == 0 ? Position{} : harness::scattered_position(random);
    record.set_start(position);
    for (const Square square : harness::play_randomly(position, random, random() % 2 == 0 ? 0 : 10))
        record.play(square);
    record.stated_result = Result{records::white_side, {}, Result::By::Resignation};
    return record;
}

}  // namespace

TEST_CASE("A transcript is found among whatever apps put around it") {
    const std::string game = harness::drawn_game;
    for (const auto& content :
         {"\xef\xbb\xbf" + game + "\r\n",
          "Group B2, 2021-03-11\n\nMoves: " + game + " 32-32\nAna (B) 32:32 (W) Bo",
          "e4f09a77," + game, "17;\"" + game + "\";Ana;won at h8",
          "https://example.org/a1b2c3?game=" + game,
          fmt::format("See https://example.org/?m={0}\n{0}", game),
          game.substr(0, 80) + "\n" + game.substr(80)}) {
        CHECK(read(content) == game);
    }
    for (const auto* content : {"F5 D6, C3", "1. f5 d6\n\n2. c3", "1.f5 2.d6 3.c3 *", "f5-d6-c3",
                                "f5\rd6\rc3", "f5\u00a0d6 {best} c3"})
        CHECK(read(content) == "f5d6c3");
    for (const std::string pass : {"", "--", "PA", " ps ", "PP", " pass "})
        CHECK(read(harness::early_pass + pass + "e3") == after_pass);
}

TEST_CASE("The rules tell a game on each line from a game over many") {
    CHECK(read("f5d6c3\nd3c3\nc4e3\ne6f4") == "f5d6c3|d3c3|c4e3|e6f4");
    CHECK(read("f5 f6\ne6 f4\ne3 c5") == "f5f6e6f4e3c5");
    const Reading ambiguous("f5f6\ne6f4");
    CHECK(ambiguous.summary() == "f5f6|e6f4");
    CHECK(ambiguous.warnings.size() == 1);
}

TEST_CASE("A title may look like a square") {
    for (const std::string title :
         {"A1 Othello Club", "Q4 2024", "U12", "Round 3 - A1 v B2", "C4 opening study"})
        CHECK(read(title + "\nf5d6c3") == "f5d6c3");
    CHECK(read("1. B f5\n2. W d6\n3. Black c3") == "f5d6c3");
}

TEST_CASE("Formats may be mixed in one file") {
    CHECK(read("(;GM[2];B[dc])\n[Event \"x\"]\n1. f5") == "d3|f5");
    CHECK(read("f5 d6 c3\n(;GM[2];B[dc])\nc4 e3") == "f5d6c3|d3|c4e3");
    CHECK(read("f5d6c3\n[A \"\"]\n1. d3 *\nＣ４Ｅ３") == "f5d6c3|d3|c4e3");
    CHECK(read("[A \"\"]\n1. d3\n(;GM[2];B[fe])") == "d3|f5");
}

TEST_CASE("A start position may come before a transcript") {
    const auto start = to_string(handicap_start(2));
    CHECK(read(start + " f5d6\n" + start + "; F5:+4; D3:+4;\n% f5f6") ==
          start + " f5d6|" + start + " ");
    CHECK_THAT(read(start.substr(1) + " f5"), has("not 63 cells"));
}

TEST_CASE("No move of a transcript is skipped or cut off in silence") {
    CHECK(read("f5d6a1c3\nf5d6") == "move 3: a1 flips no disc|f5d6");
    CHECK(read("f5d6c3\nf6d6c3\nf5f6") == "f5d6c3|move 1: f6 flips no disc|f5f6");
    CHECK(read("f5d6\u04413") == "f5d6c3");  // A Cyrillic letter that looks like c.
    CHECK_THAT(read("f5d6c3d3c4\nf5d6zzzzzz"), has("f5d6c3d3c4|move 3: "));
    CHECK(read("f5d6\nf5f5\nf5") == "f5d6|move 2: f5 is occupied|f5");
    for (const auto* content : {"f5d6z9c3", "f5 d6 z9", "f5d6c", "f5 d6 c", "f5 d6 oops c3",
                                "f5 d6 c33", "f5d6--c3", "f5 d6\nz9", "f5d6c§3", "f5d6cé3",
                                "f5 d6 cl", "f5 d6 3", "f5 d6 \u04363", "1. f5 d6\n2. cc f4"})
        CHECK_THAT(read(content), has("move 3: "));
    CHECK_THAT(read(std::string(harness::wipe_out) + "a1"), has("move 10: a1 comes after the end"));
    CHECK_THAT(read("x" + std::string(harness::drawn_game).substr(1)), has("move 1: "));
}

TEST_CASE("PGN is read with its quirks") {
    const Reading pgn(
        "My games\r\n[White \"Bo \"the Disc\" Li\"]\r\n[Date \"2021.03.??\"]\r\n[Date "
        "\"0.0.0\"]\r\n[black \"C:\\\"]\r\n"
        "1. D3 c3 2. b3 {a (comment} b2 (2... d2 (2... e3)) 3.f5! a3 $2 4. a1 c1 5. e3\r\n"
        "[Result \"1-0\"]\n\n1. f5 ; d6\n1-0\n[FEN \"p7/8/8/3pP3/3Pp3/8/8/8 w - - 0 1\"]\n1... e3 "
        "*");
    CHECK_THAT(pgn.summary(), has(std::string(after_pass) + "|f5|") && has("X------- O e3"));
    CHECK(pgn.games[0].white == "Bo \"the Disc\" Li");
    CHECK(pgn.games[0].black == "C:\\");
    CHECK(pgn.games[0].date == "2021-03");
    CHECK(pgn.games[1].result() == Result{records::black_side});
    CHECK(read("[A \"\"] 1. f5 {oops\n[A \"\"] 1. d3 xx\n[A \"\"] 1. c4") ==
          "a comment is never closed|move 2: \"xx\" is not a square|c4");
}

TEST_CASE("GGF is read with its quirks") {
    const auto board = "BO[8 " + text::replaced(to_string(Position{}), "X", "*") + "]";
    const auto white_first = text::replaced(board, " *]", " O]");
    const Reading ggf("2 (;GM[Othello]PC[GGS]DT[945277754]RE[-64.00:t]" + board +
                      "KB[0/1]KW[2]KM[1]B[F5//3.9]W[d6/-1.5/0.1];)" + "(;GM[othello]RE[?]" +
                      white_first + "W[e3];)\n1 (;GM[Othello]TY[10]BO[10 --]B[j1];)\n" +
                      "1 (;GM[Othello]" + board + "B[f5]W[d\n1 (;GM[Othello]" + board + "W[f5];)");
    CHECK_THAT(ggf.summary(), has("f5d6|") && has(" O e3|the board size is 10") &&
                                  has("|move 2: the game is cut off") &&
                                  has("|move 1: White moves out of turn"));
    CHECK(ggf.games[0].date == "1999-12-15");
    CHECK(ggf.games[0].result() == Result{records::white_side, {}, Result::By::Time, -64});
    CHECK(!ggf.games[1].result());
}

TEST_CASE("SGF is read with its quirks") {
    CHECK(read("( ;GM[2]C[a \\] (b];;B[fe](;W[df](;B[cc])(;B[cd]))(;W[ff]))") == "f5d6c3");
    CHECK(read("(;FF[4]GM[2]AB[e4][d5]AW[d4][e5]PL[B]B[f5];W[d6];)") == "f5d6");
    for (const std::string pass : {"", ";B[]", ";B[PA]"})
        CHECK(read("(;GM[2];B[dc];W[cc];B[bc];W[bb];B[fe];W[ac];B[aa];W[ca]" + pass + ";W[ec])") ==
              after_pass);
    CHECK(read("(;GM[2]AB[aa];B[fe])") == to_string(handicap_start(1)) + " f5");
    CHECK_THAT(read("(;GM[2]AB[dd:ed]AW[ce]PL[W])"), has("---XX-----O-----"));
}

TEST_CASE("A stated result is kept, or is overruled with a warning") {
    for (const auto* content :
         {"(;GM[2]RE[0-1];B[fe])", "(;GM[2]RE[White wins];B[fe])", "[Result \"W+R\"]\n1. f5",
          "f5d6\nWhite disks: 40\nBlack disks: 24"})
        CHECK(Reading(content).games.at(0).result().value_or(Result{}).winner ==
              records::white_side);
    const std::string won_by_black = harness::wipe_out;
    const Reading forfeit("[Result \"0-1\"][Termination \"abandoned\"]\n" + won_by_black);
    CHECK((forfeit.games[0].result()->winner == records::white_side && forfeit.warnings.empty()));
    CHECK_THAT(Reading("[Result \"0-1\"]\n" + won_by_black).warnings.at(0),
               has("0-1, is overruled"));
    CHECK_THAT(Reading("[Result \"0-1\"]\n1. f5 1-0").warnings.at(0), has("overruled"));
    CHECK_THAT(Reading("(;GM[2]RE[Ana];B[fe])").warnings.at(0), has("not clear"));
    CHECK_THAT(read("(;GM[2]RU[Misère];B[fe])"), has("anti-Othello"));
}

TEST_CASE("A board may be a FEN, or as GGS has it") {
    const auto start = to_string(handicap_start(1));
    for (const auto& content : std::vector<std::string>{
             "8/8/8/3pP3/3Pp3/8/8/p7 b - - 0 1", "FEN: 8/8/8/3pP3/3Pp3/8/8/p7 b",
             "BO[8 " + text::replaced(start, "X", "*") + "]", "8 " + start})
        CHECK(read(content) == start + " ");
}

TEST_CASE("JSON games are found in wrappers and fences, and Quest's XOT has given moves") {
    const std::string game = R"({"gtype":"reversix","position":{"moves":[{"m":"f5"}]}})";
    CHECK(read(R"({"ok":[1],"data":{"items":[)" + game + R"(,{"game":)" + game + "}]}}") ==
          "f5|f5");
    CHECK(read("Mine:\n```json\n" + game + "\n```\nAnd:\n```\n[" + game + "]\n```\nd3c3") ==
          "f5|f5|d3c3");
    CHECK(Reading(game).games[0].given_moves == 8);
}

TEST_CASE("WTHOR takes its names from the files beside it, if they are there") {
    const auto content = harness::wthor_file({{Square(37)}, {Square(37), Square(0)}});
    CHECK(read(content) == "f5|move 2: a1 flips no disc");
    const harness::Folder folder;
    folder.write("Wthor.jou", std::string(16, '\0') + "Ren\xe9" + std::string(16, '\0'));
    const auto game = Reading(content, folder / "a.wtb").games[0];
    CHECK(game.black == "René");
    CHECK(game.white.empty());
    CHECK(game.date == "2001");
    CHECK(game.result() == Result::of({40, 24}));
    CHECK_THROWS_WITH(read(content.substr(0, 100)), has("truncated") && has("counts 2 games"));
}

TEST_CASE("A file of the wrong kind is told what it is") {
    CHECK_THROWS_WITH(read(" \n"), has("no Othello game"));
    CHECK_THROWS_WITH(read(std::string("\177ELF\2\1\1") + std::string(200, '\0')), has("neither"));
    CHECK_THROWS_WITH(read("Dear Ana,"), has("no Othello game"));
    CHECK_THAT(read("[Event \"x\"]\n1. c4 e5 2. Nc3 Nf6 *"), has("chess"));
    CHECK_THAT(read("[Event \"x\"]\n1. e4 e5 *"), has("chess"));
    CHECK_THAT(read("(;GM[1]SZ[19];B[pd])"), has("Go"));
    CHECK_THAT(read("(;SZ[19];B[pd])"), has("Go"));
    for (const std::string opening : {"(;GM[2]", "[Event \"x\"]\n", ""})
        CHECK_THROWS_WITH(read(opening + std::string(1001, '(')), has("1,000"));
}

TEST_CASE("Names come out printable, with one warning for those that are not UTF-8") {
    const Reading pgn("[Black \"Ren\xe9\"]\n1. f5\n[Black \"\033[2J\xff\"]\n1. f5");
    CHECK(pgn.games.at(1).black == "?[2J\ufffd");
    CHECK(pgn.warnings.size() == 1);
}

TEST_CASE("Random games with odd starts and hostile names come back from every format") {
    std::mt19937_64 random(5);
    const Format format = GENERATE(Format::Transcript, Format::Pgn, Format::Ggf, Format::Sgf);
    for (int round = 0; round < 150; ++round) {
        const Record record = random_record(random);
        const auto written = write_record(record, format);
        INFO(written);
        const auto games = Reading(written + written).games;
        REQUIRE(games.size() == 2);
        REQUIRE(games[1].problem.empty());
        REQUIRE(games[1].start() == record.start());
        REQUIRE(games[1].moves() == record.moves());
        if (format == Format::Transcript) continue;
        REQUIRE(std::tie(games[1].black, games[1].white, games[1].event, games[1].date) ==
                std::tie(record.black, record.white, record.event, record.date));
        REQUIRE(games[1].result()->winner == record.result()->winner);
        REQUIRE(games[1].result()->by == record.result()->by);
    }
}
