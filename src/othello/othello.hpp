#pragma once

#include "othello/notation.hpp"
#include "othello/rules/fast.hpp"
#include "play/game/rules.hpp"
#include "play/game/value.hpp"
#include "support/base/translate.hpp"

namespace othello {

namespace view {
class View;
}

constexpr game::Side side_of(Color color) { return static_cast<game::Side>(color); }
constexpr Color color_of(game::Side side) { return static_cast<Color>(side); }

/// "Black" or "White", in the player's language.
inline std::string color_name(Color color) {
    return color == Color::Black ? text::tr("Black") : text::tr("White");
}

/// Othello, as the shared code sees it: see game::Rules.
struct Othello {
    using State = Position;
    using Move = Square;
    using View = view::View;

    struct Setup {
        Position start;
        /// Whether the start's corners are a handicap, which follows its player when colours swap.
        bool handicap = false;

        bool operator==(const Setup&) const = default;
    };

    static constexpr game::About about{"othello", {"Black", "White"}, board_size, 48};

    static void prepare(Setup& setup, game::Rematch rematch, game::Random& random);
    static State start(const Setup& setup) { return fast::skip_forced_pass(setup.start); }
    static bool is_arranged(const Setup& setup) {
        return !setup.handicap && setup.start != Position{};
    }
    static game::Fields save(const Setup& setup);
    static Setup load(const game::Fields& fields);

    static std::vector<Move> moves(const State& state);

    /// The state after `move`. A player who is left with no move passes at once.
    static State after(const State& state, Move move) {
        return fast::skip_forced_pass(fast::play(state, move));
    }
    static game::Side mover(const State& state) { return side_of(state.to_move); }
    static std::optional<game::Outcome> result(const State& state);
    static game::PerSide<int> count(const State& state) {
        return {state.board.count(Color::Black), state.board.count(Color::White)};
    }
    static game::PerSide<int> tie_break(const State& state, const game::Outcome& ending);

    static std::vector<Move> parse(const State& state, std::string_view line);
    static std::string text(const State&, Move move) { return to_string(move); }
    static std::string shown(const State&, Move move) { return to_string(move); }

    // For reviews.
    static game::Phase phase(const State& state);
    static int moves_left(const State& state) { return state.board.empties().size(); }
};

}  // namespace othello
