#pragma once

#include "modes/coach.hpp"
#include "modes/view.hpp"

namespace modes {

/// A graph of who was ahead, and the moves that mattered. Moves count from 0.
struct ReviewPane {
    const analysis::Review& review;
    const Voice& voice;
    std::size_t current;
    std::function<void(std::size_t move)> go;

    void add_to(shell::Labels& labels, const StudyLayout& layout, terminal::Look look) const;
};

}  // namespace modes
