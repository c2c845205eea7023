#pragma once

#include "onitama/rules/rules.hpp"

/// Attacks, threats and move generation. A player's hand does not change while the other moves, so
/// every threat is known exactly.
namespace onitama::engine {

/// A Step in three bytes. A pass goes from a square to itself.
struct Move {
    CardId card = 0;
    std::uint8_t from = 0;
    std::uint8_t to = 0;

    bool operator==(const Move&) const = default;
};

inline Move move_of(Step step) {
    return {step.card, static_cast<std::uint8_t>(index_of(step.from)),
            static_cast<std::uint8_t>(index_of(step.to))};
}

inline State after(const State& state, Move move) {
    const Squares moves = move.from != move.to ? 1 : 0;
    return onitama::after(state, move.card, moves << move.from, moves << move.to);
}

/// An upper bound on the moves of five pieces with two cards.
inline constexpr int most_moves = 200;

struct Moves {
    std::array<std::array<std::uint8_t, 3>, most_moves> all;
    int count = 0;

    void add(CardId card, int from, Squares targets) {
        for (; targets != 0; targets &= targets - 1)
            all[count++] = {card, static_cast<std::uint8_t>(from),
                            static_cast<std::uint8_t>(std::countr_zero(targets))};
    }
    Move operator[](int index) const { return {all[index][0], all[index][1], all[index][2]}; }
};

/// A state's unique key within one deal. The order of the cards in a hand does not affect it.
struct Key {
    std::uint64_t pieces_and_cards = 0;
    Squares masters = 0;

    Key() = default;
    explicit Key(const State& state)
        : pieces_and_cards(state.pieces[0] | std::uint64_t{state.pieces[1]} << 25 |
                           std::uint64_t{1U << state.hands[0][0] | 1U << state.hands[0][1] |
                                         state.table << 5U |
                                         static_cast<unsigned>(state.to_move) << 8U}
                               << 50),
          masters(state.masters) {}

    /// A hash of the key. Its upper bits are the better mixed.
    std::uint64_t hash() const {
        const std::uint64_t mixed =
            pieces_and_cards * 0x9e3779b97f4a7c15 + masters * 0xd1342543de82ef95;
        return (mixed ^ mixed >> 29) * 0xbf58476d1ce4e5b9;
    }
    bool operator==(const Key&) const = default;
};

inline int master_of(const State& state, Color color) {
    return std::countr_zero(state.masters & state.pieces_of(color));
}

class Tactics {
public:
    explicit Tactics(const DealRules& rules) {
        for (const Color color : {Color::Red, Color::Blue}) {
            for (int index = 0; index < 25 * square_count; ++index) {
                const int pair = index / square_count;
                const int from = index % square_count;
                reach_[seat_of(color)][pair][from] =
                    rules.reach(color, pair / 5, from) | rules.reach(color, pair % 5, from);
            }
        }
    }

    using Hand = std::array<CardId, 2>;

    Squares reach(Color color, Hand hand, int from) const {
        return reach_[seat_of(color)][5 * hand[0] + hand[1]][from];
    }

    /// The squares that `pieces` reach. It always loops five times, to avoid a mispredicted branch.
    Squares attacks(Color color, Hand hand, Squares pieces) const {
        Squares all = 0;
#pragma GCC unroll 5
        for (int i = 0; i < 5; ++i, pieces &= pieces - 1)
            all |= reach(color, hand, std::countr_zero(pieces));
        return all;
    }

    /// The pieces of `color` that could take the other master. It looks outward from that master,
    /// with the offsets reversed by taking the other colour's.
    Squares checkers(const State& state, Color color) const {
        return reach(opponent(color), state.hand_of(color), master_of(state, opponent(color))) &
               state.pieces_of(color);
    }

    bool reaches_temple(const State& state, Color color) const {
        return (reach(color, state.hand_of(color), master_of(state, color)) &
                bit(temple(opponent(color))) & ~state.pieces_of(color)) != 0;
    }

    bool wins_at_once(const State& state) const {
        return checkers(state, state.to_move) != 0 || reaches_temple(state, state.to_move);
    }

    /// Whether the other player would win at once if it were their turn.
    bool is_threatened(const State& state) const {
        const Color other = opponent(state.to_move);
        return checkers(state, other) != 0 || reaches_temple(state, other);
    }

    /// Lists the moves onto `wanted` squares that do not plainly lose at once, or a blocked
    /// player's passes. The mover must have no winning move. Nothing stops a master one step from
    /// the temple.
    void safe_moves(const State& state, Moves& moves, Squares wanted = ~Squares{}) const {
        const Color mover = state.to_move;
        const Color other = opponent(mover);
        if (reaches_temple(state, other)) return;
        const Squares own = state.pieces_of(mover);
        const Squares threats = checkers(state, other);
        // In check, a student can only take the checker, and cannot take two.
        const Squares evasions = std::has_single_bit(threats) ? threats : 0;
        const Squares for_students = wanted & ~own & (threats == 0 ? ~Squares{} : evasions);
        const Squares for_master =
            wanted & ~own & ~attacks(other, state.hand_of(other), state.pieces_of(other));
        for (Squares rest = own; rest != 0; rest &= rest - 1) {
            const int from = std::countr_zero(rest);
            const Squares allowed = (rest & -rest & state.masters) != 0 ? for_master : for_students;
            for (const CardId card : state.hand_of(mover))
                moves.add(card, from, reach(mover, {card, card}, from) & allowed);
        }
        if (moves.count > 0 || threats != 0 || wanted != ~Squares{}) return;
        const bool blocked = (attacks(mover, state.hand_of(mover), own) & ~own) == 0;
        if (!blocked) return;
        for (const CardId card : state.hand_of(mover)) moves.add(card, 0, 1);
    }

private:
    /// The squares reached, by colour, pair of cards and square. Square 32 stands for no piece.
    std::array<std::array<std::array<Squares, 33>, 25>, 2> reach_{};
};

}  // namespace onitama::engine
