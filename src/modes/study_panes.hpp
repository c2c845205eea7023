#pragma once

#include "modes/view.hpp"

/// The small things that stand around the study board.
namespace modes {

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
    std::string figure;
    bool exact = false;
    std::string meaning;

    void add_to(shell::Labels& labels, const StudyLayout& layout, terminal::Look look) const;
};

}  // namespace modes
