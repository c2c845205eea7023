#pragma once

#include <string>
#include <utility>
#include <vector>

#include "support/base/format.hpp"
#include "support/base/strings.hpp"

/// Holds the sentences of a printed Othello review against its own table.
namespace harness {

/// A row such as "39. Black  g3  -10   best g7  ~-6   gave up about 4 discs".
struct ReviewRow {
    std::string color;
    std::string move;
    std::string best_move;
    int played;
    int best;
    bool is_exact;
    bool played_is_exact;
    std::string remark;

    int loss() const { return best - played; }

    /// Whether `player` is clearly behind after the move.
    bool leaves_behind(const std::string& player) const {
        return (player == color ? played : -played) <= (played_is_exact ? -1 : -3);
    }
};

inline std::vector<ReviewRow> review_rows(std::string_view report) {
    std::vector<ReviewRow> rows;
    for (const auto line : text::split(report, "\n")) {
        const auto views = text::split(line);
        const std::vector<std::string> words(views.begin(), views.end());
        if (words.size() < 7 || words[4] != "best") continue;
        const auto figure = [](const std::string& word) {
            return std::stoi(word.substr(word[0] == '~' ? 1 : 0));
        };
        rows.push_back({words[1], words[2], words[5], figure(words[3]), figure(words[6]),
                        line.find('~') == std::string_view::npos, words[3][0] != '~',
                        text::join({words.begin() + 7, words.end()}, " ")});
    }
    return rows;
}

/// The number that follows `words` in the report, or 0.
inline std::size_t number_after(const std::string& report, std::string_view words) {
    const auto at = report.find(words);
    return at == std::string::npos ? 0 : std::stoul(report.substr(at + words.size()));
}

/// What the review of a game from the usual start says that its table does not bear out.
inline std::vector<std::string> untruths(const std::string& report, std::size_t exact_from = 24) {
    const auto rows = review_rows(report);
    std::vector<std::string> found;
    const auto require = [&](bool holds, const char* claim, std::size_t number) {
        if (!holds) found.push_back(fmt::format("move {}: not so that {}", number, claim));
    };
    require(!rows.empty(), "there is a table", 0);
    const auto decider = number_after(report, "Decided by move ");
    for (std::size_t number = 1; number <= rows.size(); ++number) {
        const ReviewRow& row = rows[number - 1];
        const ReviewRow& next = rows[std::min(number, rows.size() - 1)];
        require(number == rows.size() ||
                    row.played == (next.color == row.color ? next.best : -next.best),
                "a move has the value of the next position", number);
        require((row.loss() > 0) == (row.move != row.best_move), "a better move is worth more",
                number);
        require(row.is_exact || number + exact_from <= 60, "a late row is exact", number);
        const int told = row.loss() > 64 ? 0 : row.loss();
        require(std::cmp_equal(number_after(row.remark, row.is_exact ? "up " : "about "), told),
                "the loss is the difference", number);
        const auto blamed = number_after(report, fmt::format(" {}. {} lost ", number, row.move));
        require(blamed == 0 || std::cmp_equal(blamed, told), "the blame is the loss", number);
        require(decider == 0 || number < decider || row.leaves_behind(rows[decider - 1].color),
                "the loser stays behind", number);
    }
    const auto headline = report.substr(0, report.find('\n'));
    require(
        number_after(headline, " at move ") + number_after(headline, " before move ") == decider,
        "the headline names the deciding move", decider);
    if (decider < 2) return found;
    const ReviewRow& row = rows[decider - 1];
    require(row.loss() > 0, "the deciding move lost something", decider);
    if (headline.find("was ahead") != std::string::npos)
        require(rows[decider - 2].leaves_behind(row.color == "Black" ? "White" : "Black"),
                "the loser was ahead", decider);
    if (headline.find("had a chance") != std::string::npos)
        require(!rows[decider - 2].leaves_behind(row.color), "there was a chance", decider);
    return found;
}

}  // namespace harness
