#include "extras/records/pgn/dates.hpp"
#include "harness/catch.hpp"
#include "harness/oracle.hpp"
#include "harness/records.hpp"
#include "support/base/format.hpp"
#include "support/base/strings.hpp"

using namespace othello;
using harness::Reading;

namespace {

std::string summary_of(const std::string& content) { return Reading(content).summary(); }

std::string as_pgn(const std::string& content) {
    return write_record(Reading(content).games.at(0), records::Format::Pgn);
}

/// Ways of writing a game that change nothing, and then ways that lose or spoil a move.
std::string damaged(const std::string& game, std::mt19937_64& random) {
    const auto at = random() % (game.size() / 2) * 2;
    const auto spaced = [&](const std::string& gap) {
        std::string line;
        for (std::size_t i = 0; i < game.size(); i += 2)
            line += (i > 0 ? gap : "") + game.substr(i, 2);
        return line;
    };
    const auto edited = [&](std::size_t place, std::size_t size, const std::string& part) {
        return random() % 2 == 0 ? std::string(game).replace(at + place, size, part)
                                 : spaced(" ").replace(at / 2 * 3 + place, size, part);
    };
    switch (random() % 14) {
        case 0: return spaced(std::array{"→", " - ", "/", "、", "; ", "\u3000"}[random() % 6]);
        case 1:
            return std::array{"虎：", "Game 3: ", "#12 ", "(Ana v Bo) ",
                              "2025-03-01,"}[random() % 5] +
                   game;
        case 2:
            return game + std::array{"Tiger", " 虎", " (34-30)", ", Bo", " # note"}[random() % 5];
        case 3: return text::replaced(text::replaced(game, "f", "Ｆ"), "5", "５");
        case 4: return edited(1, 0, " ");
        case 5: return edited(0, 1, "");
        case 6: return edited(1, 1, "");
        case 7: return edited(0, 0, game.substr(at, 1));
        case 8: return edited(1, 0, game.substr(at + 1, 1));
        case 9: return edited(1, 1, std::array{"l", "0", "9", "S", "?"}[random() % 5]);
        case 10: return edited(0, 1, std::array{"i", "z", "ж", "?"}[random() % 4]);
        case 11: return edited(0, 2, {game[at + 1], game[at]});
        case 12: return edited(2, 0, "x");
        default: return edited(1, 0, "\n");
    }
}

}  // namespace

TEST_CASE("With one line of a list damaged, the result is right or the line is reported") {
    std::mt19937_64 random(21);
    int reported = 0;
    for (int round = 0; round < 3000; ++round) {
        std::vector<std::string> games;
        for (int i = 0; i < 3; ++i) {
            Position position;
            games.push_back(transcript(
                {}, harness::play_randomly(position, random, static_cast<int>(random() % 56))));
        }
        auto lines = games;
        const auto victim = random() % lines.size();
        lines[victim] = damaged(games[victim], random);
        const Reading reading(text::join(lines, "\n"));
        INFO(text::join(lines, "\n") << "\nwas read as " << reading.summary());
        const auto names_line = [&](const auto& game) {
            return !game.problem.empty() && game.line - victim - 1 <= 1;
        };
        const bool told = std::ranges::any_of(reading.games, names_line);
        REQUIRE((told || reading.summary() == text::join(games, "|")));
        reported += told;
    }
    CHECK((reported > 1000 && reported < 2000));
}

TEST_CASE("Moves are read in the ways that players write them") {
    for (const auto* content :
         {"黒f5→白d6→黒c3", "+f5-d6+c3: +02 10", "56 64 33", "566433", "56\n64\n33", "f5 d 6 3c",
          "F5d6C3Cat", "f5d6c\n3", "Moves: f5\nd6\nc3",
          "1. f5 {a\nlong note on a1} d6 (1... f6 2. e6) 2. c3", "João 3d: f5d6c3"})
        CHECK(summary_of(content) == "f5d6c3");
    CHECK(summary_of("Ana\",\"Bo\nf5d6") == "f5d6");
    CHECK(summary_of("f5d6c3\n34-30\n2025.03.01") == "f5d6c3");
    CHECK_THAT(Reading("C4 opening study\nf5d6").warnings.at(0), has("line 1") && has("title"));
}

TEST_CASE("A position is read on one line or eight, in letters or discs") {
    const Position position = play({}, Square(37));
    const auto cells = to_string(position).substr(0, 64);
    const auto spelled = [&](const char* black, const char* white, const char* empty) {
        return text::replaced(text::replaced(text::replaced(cells, "X", black), "O", white), "-",
                              empty);
    };
    std::string rows;
    for (std::size_t row = 0; row < 8; ++row)
        rows += fmt::format("{} |{}|\n", row + 1, cells.substr(8 * row, 8));
    for (const auto& content :
         {cells + "O", cells + " white", spelled("b", "w", ".") + " w",
          spelled("●", "○", "・") + "\n白番", spelled("⚫ ", "⚪ ", "_ ") + "O",
          "White to move\n" + rows, rows + "\nSide: O", "Problem 3: " + cells + " O; F6:+0;",
          diagram(position.board) + "\nBlack 4, White 1.\nLast move: Black f5, flipping e5.\nLegal "
                                    "moves: f4 d6 f6\nBo (White) to move"}) {
        INFO(content);
        const Reading reading(content);
        CHECK(reading.summary() == to_string(position) + " ");
        CHECK(reading.warnings.empty());
    }
    CHECK(summary_of(cells) == to_string(position) + " ");
    CHECK_THAT(Reading(cells).warnings.at(0), has("number of discs it is White"));
    CHECK_THAT(summary_of(rows.substr(rows.find('2'))), has("7 rows"));
    CHECK_THAT(summary_of("Z" + cells.substr(1) + " O"), has("character 1 "));
    CHECK_THAT(summary_of(cells + "X O"), has("not 66 cells"));
}

TEST_CASE("Spreadsheets, labelled lines and JSON bring their names and dates") {
    const char* const sheet =
        "Club games\n\nMoves;Notes;White;Black;Date\nf5 d6;\"a1; "
        "then\nb2\";Bo;\"Ana\";13/03/2025\n;;;;";
    for (
        const auto* content :
        {sheet, "m2,m1,date,white,black\nd6,f5,13.3.2025,Bo,Ana",
         "black\twhite\tdate\t1\t2\nAna\tBo\t2025-03-13\tf5\td6",
         "f5d6\nBlack: Ana\nWhite: Bo\nDate: 13 March 2025\nNotes: c3 next",
         "Black: Ana\nWhite: Bo\nDate: 2025.03.13\nf5d6",
         R"([{"moves": ["f5", "d6"], "black": "Ana", "white": "Bo", "date": "2025-03-13"}])",
         R"({"gtype": "reversi", "created": "2025-03-13T10:00:00Z", "players": [{"name": "Ana"}, {"name": "Bo"}],
              "position": {"startPos": "", "moves": [{"m": "f5"}, {"m": "d6"}]}})"}) {
        CHECK_THAT(as_pgn(content), has("[Black \"Ana\"]") && has("[White \"Bo\"]") &&
                                        has("2025.03.13") && has("1. f5 d6 *"));
    }
    CHECK(summary_of(R"(["f5d6", "d3", "c4 a1"])").find("f5d6") != std::string::npos);
    CHECK(summary_of(R"(["f5", "d6"])") == "f5d6");
    CHECK_THAT(as_pgn(R"({"position": {"moves": [{"m": "f5"}, {"s": "LOSE:RESIGN"}]}})"),
               has("1-0") && has("resignation"));
    CHECK_THAT(summary_of(R"({"gtype": "reversi6", "position": {"moves": []}})"), has("gtype"));
    CHECK_THAT(summary_of(R"({"position": {"startPos": "17", "moves": [{"m": "f5"}]}})"),
               has("startPos"));
    for (const auto* other : {"{\"pages\": 3}", "[\"apples\", \"pears\"]", "[]"})
        CHECK_THROWS_WITH(summary_of(other), has("this JSON is neither"));
    CHECK_THROWS_WITH(summary_of("{\"pages\": "), has("not valid JSON"));
}

TEST_CASE("A date is kept as far as it is certain") {
    for (const auto& [written, known] : std::vector<std::pair<std::string, std::string>>{
             {"2021.02.31", "2021-02"},
             {"01/02/2024", "2024"},
             {"2/25/2024", "2024-02-25"},
             {"yesterday", ""},
             {"20210311", "2021-03-11"},
             {"Sun Jun 10 14:33:24 2018", "2018-06-10"},
             {"2003.12.15_13:24:03.MST", "2003-12-15"}})
        CHECK(pgn::parse_date(written).known == known);
    CHECK_THAT(as_pgn("(;GM[2]DT[last spring];B[fe])"), has("????.??.??"));
    CHECK_THAT(Reading("[Date \"01/02/2024\"] 1. f5").warnings.at(0), has("01/02/2024"));
}

TEST_CASE("A forfeit overrules the board, and no score is invented") {
    const auto ggf = [](const std::string& content) {
        return write_record(Reading(content).games.at(0), records::Format::Ggf);
    };
    const auto lost =
        fmt::format("[Result \"0-1\"][Termination \"time forfeit\"] {}", harness::wipe_out);
    CHECK_THAT(as_pgn(ggf(lost)), has("[Result \"0-1\"]") && has("time forfeit"));
    CHECK_THAT(ggf("[Result \"1-0\"][TimeControl \"300+3\"] 1. f5"),
               has("RE[?]") && has("TI[05:00/00:03]"));
    CHECK_THAT(as_pgn("(;GM[2]RE[B+5];B[fe])"), has("[Result \"1-0\"]"));
    for (const std::string result : {"-127.000", "+0.000:l"})
        CHECK_THAT(as_pgn("(;GM[Othello]RE[" + result + "]B[f5];)"), has("[Result \"*\"]"));
    CHECK_THAT(summary_of("(;GM[Othello]TY[s8ra20]B[f5];)"), has("anti"));
}

TEST_CASE("Each SGF game is read in the character set that it declares") {
    // In Shift JIS, the second byte of this letter is a backslash.
    const Reading sgf(
        "(;GM[2]CA[Shift_JIS]PB[\x95\x5c];B[fe])\n(;GM[2]CA[latin1]PB[Jo\xe3o];B[dc])\n(;GM[2]PB["
        "João];B[fe])");
    REQUIRE(sgf.summary() == "f5|d3|f5");
    CHECK(sgf.games[0].black + sgf.games[1].black + sgf.games[2].black == "表JoãoJoão");
    CHECK(sgf.warnings.empty());
}

TEST_CASE("A labelled field is never searched for moves, boards or sides") {
    for (const std::string name :
         {"d4ve", "C3PO", "a1", "d3", "f5 fan", "Ana Turner", "Bo to move"}) {
        const Reading reading("Black: Ana\nWhite: " + name + "\nEvent: c4\nf5d6c3");
        REQUIRE(reading.summary() == "f5d6c3");
        CHECK(reading.games[0].white == name);
        CHECK(reading.games[0].event == "c4");
    }
    CHECK(summary_of("Black: f5\nWhite: d6\nBlack: c3 White: d3") == "f5d6c3d3");
    CHECK_THAT(summary_of("Black: " + std::string(1025, 'n') + "\nf5"), has("1,024 bytes"));
}

TEST_CASE("A column after the moves is a name") {
    for (const std::string name :
         {"c3 line", "EJ", "Cow, b6 line", "Rose (f5d6)", "34-30\tc3 line"}) {
        for (const auto* moves : {"f5d6\t", "f5 d6\t", "f5d6,", "f5d6; ", "f5d6 | ", "f5d6   "})
            CHECK(summary_of(moves + name) == "f5d6");
    }
    CHECK(summary_of("f5d6\tc3d3") == "f5d6c3d3");
    for (const auto* content : {"f5\td6\toops\tc3", "f5 d6, oops c3", "f5d6\tz9"})
        CHECK_THAT(summary_of(content), has("move 3: "));
}

TEST_CASE("A date has month names of both languages, and no other words") {
    for (const auto* written : {"5 de setembro de 2025", "sexta-feira, 5 set. 2025",
                                "Friday the 5th of Sept 2025", "September 5, 2025 at 10:00 CET"}) {
        CHECK(pgn::parse_date(written).known == "2025-09-05");
        CHECK(!pgn::parse_date(written).unclear);
    }
    CHECK(pgn::parse_date("1º de março de 2025").known == "2025-03-01");
    for (const auto* written :
         {"5 settembre 2025", "Marathon 3, 2025", "Round 5 2025", "30 May - 1 June 2025"}) {
        CHECK(pgn::parse_date(written).known == "2025");
        CHECK(pgn::parse_date(written).unclear);
    }
}

TEST_CASE("Endings and variants are matched by whole words") {
    using enum game::Outcome::Reason;
    CHECK(pgn::early_loss_in("White resigned with time on the clock") == Resignation);
    CHECK(pgn::early_loss_in("Ana won on time") == Time);
    CHECK(pgn::early_loss_in("forfeit: not there at starting time") == Forfeit);
    CHECK(!pgn::early_loss_in("normal, in overtime"));
    CHECK(Reading("(;GM[2]RE[B+Tiebreak];B[fe])").games[0].result()->by == Rules);
    CHECK(summary_of("(;GM[2]RU[Atlantic closing rules];B[fe])") == "f5");
    CHECK_THAT(summary_of("(;GM[2]RU[Anti-Reversi];B[fe])"), has("anti-Othello"));
    CHECK(Reading("(;GM[2]RU[exotic];B[fe])").games[0].given_moves == 0);
}

TEST_CASE("A bad game in a JSON list is reported at its own line") {
    for (const auto* content :
         {"[\n\"f5d6c3\",\n\"f5d6a1\"\n]", "[{\"moves\": \"f5\"},\n\n{\n\"moves\": \"a1\"}]",
          "{\"games\": [\n\"f5d6c3\",\n\"f5d6a1\"]}", "```\n[[\"f5\"],\n7\n]\n```"})
        CHECK(Reading(content).games.at(1).line == 3);
}

TEST_CASE("SGF keeps a void result, all its days and a label's colon, also through PGN") {
    const auto converted = [](const std::string& content, records::Format format) {
        std::string written;
        records::read_records(
            content, "",
            {.game = [&](auto& game, auto) { written = write_record(game, format); },
             .wants_annotations = true});
        return written;
    };
    const auto pgn =
        converted("(;GM[2]RE[Void]DT[2025-05,06];B[fe]LB[df:a\\:b])", records::Format::Pgn);
    CHECK_THAT(pgn, has("[Date \"2025.05.??\"]"));
    CHECK_THAT(converted(pgn, records::Format::Sgf),
               has("RE[Void]") && has("DT[2025-05,06]") && has("LB[df:a\\:b]") && !has("XT["));
}
