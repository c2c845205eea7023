#pragma once

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "base/translate.hpp"
#include "game/game.hpp"
#include "modes/widgets.hpp"
#include "modes/words.hpp"
#include "shell/grid.hpp"
#include "shell/shell.hpp"

namespace modes {

/// A move's value, to be written on the board.
template <class G>
struct Figure {
    typename G::Move move;
    std::string text;
    bool exact;
};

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
    terminal::Style estimate;
    terminal::Style exact;
};

/// What a mode wants drawn.
template <game::Rules G>
struct Scene {
    const game::Game<G>& game;
    std::string_view typed;
    bool awaits_move = true;
    std::optional<typename G::Move> best;  ///< That a hint or a review points to.
    std::optional<typename G::Move> next;  ///< Under review, and about to be made.
    std::vector<Figure<G>> figures;        ///< Best first.
};

/// What a paste turns out to be: moves that go on from the board, or else a game of its own.
template <game::Rules G>
struct Paste {
    std::vector<typename G::Move> moves;
    std::optional<game::Game<G>> other;
    std::string note;
};

/// A game's face. An object of it is the move that a player is in the middle of picking.
template <class V, class G>
concept ViewOf = requires(V view, const game::Game<G> game, const typename G::State state,
                          terminal::Canvas canvas, shell::Frame frame, shell::Shell shell) {
    view.draw(canvas, frame, Scene<G>{game});
    /// Where it leaves room for the move list.
    { V::list_area(frame) } -> std::same_as<terminal::Rect>;
    { view.study_layout(frame, terminal::Look()) } -> std::same_as<StudyLayout>;

    /// Keys and clicks, and then typed lines, as moves. Either may say something instead.
    {
        view.point(terminal::Event(), frame, game, shell)
    } -> std::same_as<std::optional<typename G::Move>>;
    { view.read(std::string_view(), state, shell) } -> std::same_as<std::vector<typename G::Move>>;
    { view.is_move(std::string_view(), state) } -> std::same_as<bool>;
    /// Nothing, if it is not for this to say. Typed moves are never another game.
    { V::read_paste(std::string_view(), game, true) } -> std::same_as<std::optional<Paste<G>>>;
    { view.picking() } -> std::same_as<bool>;
    view.forget();

    /// The board's part of a status, with the result or a pass as the announcement.
    { view.status(game) } -> std::same_as<shell::Status>;
    { V::count(state) } -> std::same_as<std::string>;
    /// What stands on a square, counted from a1.
    { V::square(state, 0, 0) } -> std::same_as<std::string>;
    { V::legal_moves(game) } -> std::same_as<std::string>;

    { V::transcript(game) } -> std::same_as<std::string>;
    { V::farewell(game) } -> std::same_as<std::string>;
    { V::has_sides } -> std::convertible_to<bool>;
    /// For the help: how to play and type, and how to use keys and the mouse instead.
    { V::rules() } -> std::same_as<std::string>;
    { V::pointing() } -> std::same_as<std::string>;
};

template <class G>
concept Playable = game::Rules<G> && ViewOf<typename G::View, G>;

template <game::Rules G>
MoveList move_list(const game::Game<G>& game, game::NodeId end,
                   const std::function<void(game::NodeId)>& go) {
    MoveList list{{}, game.at, G::colors(), go};
    for (const game::NodeId id : game.tree.path(end)) {
        if (id == game::root) continue;
        const auto& node = game.tree[id];
        const auto& before = game.tree[node.parent];
        list.entries.push_back({id, node.ply, G::mover(before.state),
                                G::shown(before.state, *node.move), before.children.size() > 1});
    }
    return list;
}

/// A copy to look at, with no clock to run and no computer to wake.
template <game::Rules G>
game::Game<G> for_looking(game::Game<G> copy) {
    if (copy.clock) copy.past_controls = std::exchange(copy.clock, std::nullopt)->controls;
    copy.second_sits_here = copy.faces_second() != copy.flipped;
    for (const auto side : game::both_sides) {
        if (std::exchange(copy.seats[side].computer, false)) copy.past_computers[side] = true;
    }
    return copy;
}

/// Names the move at fault in a line of several. `index` counts from 0.
base::Refusal refusal_in_line(std::size_t index, std::size_t count, const std::string& reason);

/// The N of `undo N`, which is 1 if left out, and the N of `go N`. They throw base::Refusal.
int parse_count(std::string_view argument);
std::size_t parse_move_number(std::string_view argument, std::size_t last);

}  // namespace modes
