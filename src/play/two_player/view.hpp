#pragma once

#include "play/two_player/options.hpp"
#include "play/two_player/words.hpp"
#include "support/base/refusal.hpp"
#include "support/shell/grid.hpp"

/// What a game provides so that two people can play it.
namespace two_player {

/// A move's value, to be written on the board.
template <class G>
struct Figure {
    typename G::Move move;
    std::string text;
    bool exact;
};

/// Everything that a view needs to draw a game.
template <game::Rules G>
struct Scene {
    const game::Game<G>& game;
    game::Scoreboard scoreboard = game.scoreboard();
    shell::Preferences preferences;
    game::Side near_side = game::Side::First;  ///< The side at the bottom of the screen.
    std::string opening;
    std::string_view typed;
    bool awaits_move = true;
    std::optional<typename G::Move> best;  ///< The move that a hint or a review points to.
    std::optional<typename G::Move> next;  ///< The move under review, not yet on the board.
    std::vector<Figure<G>> figures;        ///< Best first.
    std::uint64_t marked = 0;              ///< A bit for each square that an explanation names.
};

/// The legal moves that a typed line means. There are none while the player is still picking.
template <game::Rules G>
struct Input {
    std::vector<typename G::Move> moves;
    std::string remark;
};

/// What the players can ask to be told about a game.
struct Description {
    std::string score;  ///< The discs or pieces of each side.
    std::string legal_moves;
    std::vector<std::string> squares;  ///< What stands on each, row by row from a1.
    std::string position;
    std::string transcript;
    std::string farewell;  ///< Printed when the program ends.
    shell::Help help;
};

/// How a game is drawn, described and given moves. An object holds the move that a player has
/// begun to pick, such as a cursor or a chosen card.
template <class V, class G>
concept ViewOf = requires(V view, const game::Game<G> game, const typename G::State state,
                          const Scene<G> scene, terminal::Canvas canvas, shell::Frame frame) {
    requires std::regular<V>;  // The default is for nothing picked.
    std::as_const(view).draw(canvas, frame, scene);
    /// Where the picture leaves room for the move list.
    { V::list_area(frame) } -> std::same_as<terminal::Rect>;

    /// These turn a typed line, a key or a click into moves. An illegal move throws base::Refusal.
    { view.read(std::string_view(), state) } -> std::same_as<Input<G>>;
    {
        view.point(terminal::Event(), frame, scene)
    } -> std::same_as<std::optional<typename G::Move>>;

    /// The position in words; and the "Game over" line, with the final count.
    { std::as_const(view).status(scene) } -> std::same_as<shell::Status>;
    { V::ending(game) } -> std::same_as<std::string>;
    { V::describe(game) } -> std::same_as<Description>;

    /// The options that only this game has.
    { V::options(std::declval<game::Plan<G>&>()) } -> std::same_as<shell::Options>;
};

template <class G>
concept Playable = game::Rules<G> && ViewOf<typename G::View, G>;

}  // namespace two_player
