#pragma once

#include "game/terms.hpp"
#include "game/tree.hpp"
#include "shell/frame.hpp"

namespace modes {

/// A player's line: a pointer if it is their turn, their piece, their name, `figure` and clock.
void draw_player(terminal::Canvas& canvas, terminal::Rect area, const game::Scoreboard& board,
                 game::Side side, const terminal::Canvas::Cell& piece, const std::string& figure);

/// The moves of a line, as on a score sheet; or side by side, in an area of one row.
struct MoveList {
    struct Entry {
        game::NodeId node;
        std::size_t number;
        game::Side mover;
        std::string text;
        bool branches;  ///< Another move has been tried in its place.
    };

    std::vector<Entry> entries;
    game::NodeId current = game::root;
    game::PerSide<std::string> colors;
    terminal::Style current_style = shell::styles::strong;

    void draw(terminal::Canvas& canvas, terminal::Rect area) const;
    std::optional<game::NodeId> node_at(terminal::Point point, terminal::Rect area) const;
};

}  // namespace modes
