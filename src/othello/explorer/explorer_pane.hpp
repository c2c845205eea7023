#pragma once

#include "othello/coach/coach.hpp"
#include "othello/openings/explorer.hpp"
#include "shell/picker.hpp"
#include "study/studies.hpp"

namespace othello::explorer {

using openings::Findings;
using openings::Visit;

/// What was played in the position of a study board, beside it. Its games open from there.
class ExplorerPane final : public study::SidePane<Othello> {
public:
    /// `list` words a list of the games, which must outlive the pane.
    ExplorerPane(study::StudyMode<Othello>& study, const records::PackedGames& games,
                 shell::Choices list)
        : study_(study), games_(games), list_(std::move(list)) {}

    void add_to(shell::Labels& labels, terminal::Rect area) override;

    /// A line for each move: the games, Black's wins, the draws and White's wins.
    std::string text() override;

    shell::Commands commands() override;

private:
    /// They are looked for again only when the position changes.
    const Findings& findings();

    void add_games(shell::Labels& labels, terminal::Rect area) const;
    void list_games();
    void open(Visit visit) const;

    study::StudyMode<Othello>& study_;
    const records::PackedGames& games_;
    shell::Choices list_;
    std::optional<Position> position_;
    Findings findings_;
};

}  // namespace othello::explorer
