#pragma once

#include "game/game.hpp"
#include "othello/notation.hpp"
#include "othello/rules.hpp"
#include "store/save_format.hpp"

namespace othello {

namespace view {
class View;
}

constexpr game::Side side_of(Color color) { return static_cast<game::Side>(color); }
constexpr Color color_of(game::Side side) { return static_cast<Color>(side); }

/// Othello, as the shared code sees it: see game::Rules.
struct Othello {
    using State = Position;
    using Move = Square;
    using View = view::View;

    struct Setup {
        Position start;
        bool handicap =
            false;  ///< The start's corners are one player's, and change colour with them.
        bool balanced = false;  ///< Each pair of games has a random, even opening.
        std::vector<Square> opening;
    };

    static constexpr const char* name = "othello";
    static game::PerSide<std::string> side_words() { return {"black", "white"}; }
    static game::PerSide<std::string> colors();

    static void prepare(Setup& setup, game::Random& random);
    static Setup rematch(Setup setup, game::Round round);
    static State start(const Setup& setup) { return skip_forced_pass(setup.start); }
    static std::vector<Move> opening(const Setup& setup) { return setup.opening; }
    static Setup without_opening(const Setup& setup) { return {setup.start, setup.handicap}; }
    static std::string opening_name(const Setup& setup, const std::vector<Move>& moves);
    static store::Fields save(const Setup& setup);
    static Setup load(const store::Fields& fields);

    static std::vector<Move> moves(const State& state);
    static bool is_legal(const State& state, Move move) { return !flips(state, move).empty(); }
    static State after(const State& state, Move move) {
        return skip_forced_pass(play(state, move));
    }
    static game::Side mover(const State& state) { return side_of(state.to_move); }
    static game::Phase phase(const State& state);
    static std::optional<game::Outcome> result(const State& state);
    static game::PerSide<int> tie_break(const State& state, const game::Outcome& ending);

    static std::vector<Move> parse(const State& state, std::string_view line);
    static std::string text(const State&, Move move) { return to_string(move); }
    static std::string shown(const State&, Move move) { return to_string(move); }
};

}  // namespace othello
