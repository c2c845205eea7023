#pragma once

#include "extras/analysis/coach.hpp"
#include "extras/study/panes.hpp"
#include "play/two_player/play.hpp"

namespace study {

/// What a game provides for the study board.
template <class G>
concept Studiable =
    two_player::Playable<G> && analysis::Coached<G> && requires(shell::Frame frame) {
        { study_layout(G(), frame, terminal::Look()) } -> std::same_as<StudyLayout>;
    };

template <Studiable G>
class StudyMode;

template <Studiable G>
class Studies;

/// Stands beside a study board in place of the move list.
template <Studiable G>
class SidePane {
public:
    virtual ~SidePane() = default;
    virtual void add_to(shell::Labels& labels, terminal::Rect area) = 0;
    virtual std::string text() = 0;  ///< For plain mode.
    virtual shell::Commands commands() = 0;
};

enum class Origin {
    PlayersGame,
    Record,  ///< Its moves stay in the scrollback if the program ends there.
    Other,
};

/// What is put on a study board. The line that `game` is on is the game itself; all others are
/// variations.
template <Studiable G>
struct Subject {
    game::Game<G> game;
    std::string caption = text::tr("Study board");
    std::string saved_id;  ///< If it is a saved game or study.
    Origin origin = Origin::Other;
    std::function<std::unique_ptr<SidePane<G>>(StudyMode<G>&)> make_pane;
};

}  // namespace study
