#pragma once

#include <memory>

#include "onitama/decks/dealer.hpp"
#include "onitama/decks/move_text.hpp"
#include "play/game/rules.hpp"
#include "play/game/value.hpp"

namespace onitama {

namespace view {
class View;
}

constexpr game::Side side_of(Color color) {
    return color == Color::Red ? game::Side::First : game::Side::Second;
}
constexpr Color color_of(game::Side side) { return static_cast<Color>(side); }

/// A state together with the rules of its deal.
struct Situation : State {
    std::shared_ptr<const DealRules> rules;

    const Deal& deal() const { return rules->deal(); }

    /// The legal steps that a move, perhaps unfinished, could still become.
    std::vector<Step> steps_fitting(const TypedMove& move) const;

    /// The one legal step that a move means. Throws base::Refusal.
    Step resolve(const TypedMove& move) const;

    /// The same board, as if it were the other side's turn.
    Situation out_of_turn() const {
        Situation other = *this;
        other.to_move = opponent(to_move);
        return other;
    }
};

/// Onitama, as the shared code sees it: see game::Rules.
struct Onitama {
    using State = Situation;
    using Move = Step;
    using View = view::View;

    struct Setup {
        Dealer dealer;
        std::optional<Deal> deal;  ///< Empty until it is drawn.

        bool operator==(const Setup&) const = default;
    };

    static constexpr game::About about{"onitama", {"Red", "Blue"}, board_size, 60};

    static void prepare(Setup& setup, game::Rematch rematch, game::Random& random);
    static State start(const Setup& setup);
    static bool is_arranged(const Setup&) { return false; }

    /// A save holds a copy of a custom deck, so it opens even if the deck's file has changed.
    static game::Fields save(const Setup& setup);
    static Setup load(const game::Fields& fields);

    static std::vector<Move> moves(const State& state) { return state.rules->choices(state); }
    static State after(const State& state, Move move) {
        return {onitama::after(state, move), state.rules};
    }
    static game::Side mover(const State& state) { return side_of(state.to_move); }
    static bool same(const State& one, const State& other);
    static game::Phase phase(const State& state);
    static std::optional<game::Outcome> result(const State& state);
    static game::PerSide<int> count(const State&) { return {}; }
    static game::PerSide<int> tie_break(const State&, const game::Outcome&) { return {}; }

    static std::vector<Move> parse(const State& state, std::string_view line);
    static std::string text(const State& state, Move move);
    static std::string shown(const State& state, Move move);
};

}  // namespace onitama
