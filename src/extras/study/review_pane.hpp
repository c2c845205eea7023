#pragma once

#include "extras/analysis/coach.hpp"
#include "extras/study/panes.hpp"

namespace study {

/// A graph of who was ahead, and the moves that mattered. Moves count from 0.
struct ReviewPane {
    const analysis::Review& review;
    const analysis::ValueWords& wording;
    std::size_t current;
    std::function<void(std::size_t move)> go;

    void add_to(shell::Labels& labels, const StudyLayout& layout, terminal::Look look) const;
};

}  // namespace study
