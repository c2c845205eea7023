#pragma once

#include "play/game/terms.hpp"
#include "play/game/tree.hpp"
#include "support/shell/frame.hpp"
#include "support/shell/label.hpp"

namespace two_player {

/// A player's line: a pointer if it is their turn, their piece, their name, `figure` and clock.
void draw_player(terminal::Canvas& canvas, terminal::Rect area, const game::Scoreboard& scoreboard,
                 game::Side side, const terminal::Canvas::Cell& piece, const std::string& figure);

/// The moves of a line, as on a score sheet, or side by side if the area has only one row.
struct MoveList {
    struct Item {
        game::NodeId node;
        std::size_t number;
        game::Side mover;
        std::string text;  ///< The move as shown. It ends in + if it has an alternative.
    };

    std::vector<Item> entries;
    game::NodeId current = game::root;
    game::PerSide<std::string> colors;
    std::function<void(game::NodeId)> go;  ///< What a click on a move does.

    /// The list's labels. The `current` move is drawn in `highlight`.
    shell::Labels labels(terminal::Rect area, terminal::Style highlight) const;
};

}  // namespace two_player
