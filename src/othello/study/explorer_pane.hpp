#pragma once

#include "othello/openings/explorer.hpp"
#include "shell/label.hpp"

namespace othello::study {

/// What was played in a position, beside the board. The games must outlive it.
class ExplorerPane {
public:
    explicit ExplorerPane(const records::Shelf& games) : games_(games) {}

    /// What clicks do.
    std::function<void(Square)> play;
    std::function<void(openings::Visit)> open;

    /// They are looked for again only when the position changes.
    const openings::Findings& findings(const Position& position);

    void add_to(shell::Labels& labels, terminal::Rect area, const Position& position);

    /// A line for each move: the games, Black's wins, the draws and White's wins.
    std::string text(const Position& position);

private:
    void add_games(shell::Labels& labels, terminal::Rect area) const;

    const records::Shelf& games_;
    std::optional<Position> position_;
    openings::Findings findings_;
};

}  // namespace othello::study
