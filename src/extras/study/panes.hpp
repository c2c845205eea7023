#pragma once

#include "play/game/notes.hpp"
#include "play/game/side.hpp"
#include "support/base/translate.hpp"
#include "support/shell/command.hpp"
#include "support/shell/frame.hpp"
#include "support/shell/grid.hpp"
#include "support/shell/label.hpp"

/// The small things that stand around the study board.
namespace study {

/// Where a game has room for what the study board adds, and in which colours. A place that it
/// cannot spare has no height.
struct StudyLayout {
    terminal::Rect branches;
    terminal::Rect best_line;
    terminal::Rect list;  ///< In a review, the next two stand in for it.
    terminal::Rect graph;
    terminal::Rect summary;
    std::array<terminal::Rect, 2> legend;  ///< The second takes what the first has no room for.
    game::PerSide<terminal::Canvas::Cell> pieces;  ///< On the graph's paper.
    shell::Highlight played;
    shell::Highlight best;
    shell::Highlight reason;
    terminal::Style estimate;
    terminal::Style exact;
};

/// A move that can be clicked.
struct Link {
    std::string text;
    std::function<void()> go;
};

/// A heading, and as many of the moves as fit in the row.
void add_links(shell::Labels& labels, terminal::Rect area, const std::string& heading,
               const std::vector<Link>& links);

/// What the marks and figures on the board mean. Whatever is empty is left out.
struct Legend {
    std::string played;
    std::string best;
    std::string reason;
    std::string figure;
    bool exact = false;
    std::string meaning;

    void add_to(shell::Labels& labels, const StudyLayout& layout, terminal::Look look) const;
};

/// The marks and the comment. The full screen has room only for the beginning of a long one.
std::string shown_notes(const game::Notes& notes, bool full_screen);

/// `review`, for the players' game and for the study board.
shell::Command review_command(const std::function<void(std::string_view)>& run);

/// `why`, for the study board and for puzzles.
shell::Command why_command(const std::function<void(std::string_view)>& run);

}  // namespace study
