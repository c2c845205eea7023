#pragma once

#include "extras/analysis/coach.hpp"
#include "support/shell/command.hpp"
#include "support/shell/frame.hpp"
#include "support/shell/grid.hpp"
#include "support/shell/label.hpp"

/// What is drawn around the study board.
namespace study {

/// Where a game's screen has room for each pane, and in which colours. A pane with no room has a
/// height of 0.
struct StudyLayout {
    terminal::Rect branches;
    terminal::Rect best_line;
    terminal::Rect list;  ///< The move list. In a review, `graph` and `summary` replace it.
    terminal::Rect graph;
    terminal::Rect summary;
    std::array<terminal::Rect, 2> legend;  ///< The legend's area, and a second for overflow.
    game::PerSide<terminal::Canvas::Cell> pieces;  ///< Drawn on the graph's background.
    shell::Highlight played;
    shell::Highlight best;
    shell::Highlight reason;
    terminal::Style estimate;
    terminal::Style exact;
};

/// A pane that is shown beside a study board in place of the move list.
class SidePane {
public:
    virtual ~SidePane() = default;
    virtual void add_to(shell::Labels& labels, terminal::Rect area) = 0;
    virtual std::string text() = 0;  ///< What plain mode prints for the pane.
    virtual shell::Commands commands() = 0;
};

/// A graph of who was ahead, and a list of the key moves. Moves count from 0.
struct ReviewPane {
    const analysis::Review& review;
    const analysis::ValueWords& wording;
    const StudyLayout& layout;
    std::size_t current;
    std::function<void(std::size_t move)> go;

    void add_to(shell::Labels& labels, terminal::Look look) const;
};

/// Adds a row with a heading, and as many of the clickable `links` as fit after it.
void add_links(shell::Labels& labels, terminal::Rect area, const std::string& heading,
               const std::vector<shell::Label>& links);

/// The key to the marks and figures on the board. Empty fields are left out.
struct Legend {
    std::string played;
    std::string best;
    std::string reason;
    std::string figure;
    bool exact = false;
    std::string meaning;

    void add_to(shell::Labels& labels, const StudyLayout& layout, terminal::Look look) const;
};

/// A move's mark and comment as text. On the full screen, a long comment is cut short.
std::string shown_notes(const game::Notes& notes, bool full_screen);

/// Makes the `review` command, for the players' game and for the study board.
shell::Command review_command(const std::function<void(std::string_view)>& run);

/// Makes the `why` command, for the study board and for puzzles.
shell::Command why_command(const std::function<void(std::string_view)>& run);

}  // namespace study
