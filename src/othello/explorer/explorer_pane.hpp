#pragma once

#include "othello/coach/coach.hpp"
#include "othello/files/library.hpp"
#include "othello/openings/explorer.hpp"
#include "study/studies.hpp"

namespace othello::explorer {

using openings::Findings;
using openings::Visit;

/// What was played in the position of a study board, beside it. Its games open from there.
class ExplorerPane final : public study::SidePane<Othello> {
public:
    ExplorerPane(study::StudyMode<Othello>& study, std::shared_ptr<const records::Library> library,
                 std::vector<std::size_t> distinct, const openings::Filter& filter);

    void add_to(shell::Labels& labels, terminal::Rect area) override;

    /// A line for each move: the games, Black's wins, the draws and White's wins.
    std::string text() override;

    shell::Commands commands() override;

private:
    /// They are looked for again only when the position changes.
    const Findings& findings();

    void add_games(shell::Labels& labels, terminal::Rect area) const;
    void filter_by(const openings::Filter& filter);
    shell::Commands filter_commands();
    void list_games();
    void open(Visit visit) const;

    study::StudyMode<Othello>& study_;
    std::shared_ptr<const records::Library> library_;
    const records::PackedGames& games_ = library_->games;
    openings::Filter filter_;
    std::vector<std::size_t> distinct_;
    std::vector<std::size_t> selected_;
    std::optional<Position> position_;
    Findings findings_;
};

/// Puts `game` on a study board, with the pane beside it.
void open(two_player::PlayMode<Othello>& play, study::Studies<Othello>& studies,
          const view::Game& game, const std::shared_ptr<const records::Library>& library,
          const openings::Filter& filter);

/// `explore FILE`, from the position of `game`.
shell::Command command(two_player::PlayMode<Othello>& play, study::Studies<Othello>& studies,
                       const view::Game& game);

/// They read a value of a flag or a command, or throw base::Refusal.
std::optional<Color> parse_color(std::string_view value);
std::optional<int> parse_year(std::string_view value);

}  // namespace othello::explorer
