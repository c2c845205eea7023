#include "onitama/analysis/engine/endgames.hpp"

#include <algorithm>
#include <cstring>

namespace onitama::engine {
namespace {

constexpr int gone = square_count;
constexpr std::size_t placement_count = std::size_t{30} * 25 * 26 * 25 * 26;

struct Arrangement {
    Tactics::Hand own;
    Tactics::Hand other;
    CardId table;
};

struct Arrangements {
    std::array<Arrangement, 30> all{};
    /// Indexes into `all`, by the mover's cards as bits and by the table card.
    std::array<std::array<std::uint8_t, 5>, 32> places{};

    constexpr Arrangements() {
        std::uint8_t count = 0;
        for (unsigned code = 0; code < 32 * 5; ++code) {
            const unsigned own = code / 5;
            const auto table = static_cast<CardId>(code % 5);
            const unsigned other = 31 & ~own & ~(1U << table);
            if (std::popcount(own) != 2 || std::popcount(other) != 2) continue;
            all[count] = {hand(own), hand(other), table};
            places[own][table] = count++;
        }
    }

    static constexpr Tactics::Hand hand(unsigned bits) {
        return {static_cast<CardId>(std::countr_zero(bits)),
                static_cast<CardId>(std::bit_width(bits) - 1)};
    }
    constexpr int place(Tactics::Hand own, CardId table) const {
        return places[1U << own[0] | 1U << own[1]][table];
    }
};

constexpr Arrangements arrangements;

constexpr Squares square_at(int index) { return 1U << index & ((1U << square_count) - 1); }
constexpr int opposite(int index) { return index == gone ? gone : square_count - 1 - index; }

}  // namespace

Endgames::Placement Endgames::Placement::at(std::size_t index) {
    const auto rest = static_cast<int>(index);
    return {rest / (26 * 25 * 26 * 25), rest / (26 * 25 * 26) % 25, rest / (26 * 25) % 26,
            rest / 26 % 25, rest % 26};
}

std::size_t Endgames::Placement::index() const {
    return (((cards * 25 + master) * 26 + student) * 25 + other_master) * 26 + other_student;
}

State Endgames::Placement::state() const {
    const auto& [own, other, table] = arrangements.all[cards];
    return {{square_at(master) | square_at(student),
             square_at(other_master) | square_at(other_student)},
            square_at(master) | square_at(other_master),
            {own, other},
            table,
            Color::Red};
}

int Endgames::plies(const State& state) const {
    const auto seen = [&](Squares piece) {
        const int index = std::min(std::countr_zero(piece), gone);
        return state.to_move == Color::Red ? index : opposite(index);
    };
    const Squares own = state.pieces_of(state.to_move);
    const Squares other = state.pieces_of(opponent(state.to_move));
    return plies_[Placement{arrangements.place(state.hand_of(state.to_move), state.table),
                            seen(own & state.masters), seen(own & ~state.masters),
                            seen(other & state.masters), seen(other & ~state.masters)}
                      .index()];
}

void Endgames::solve(analysis::SearchControl& control) {
    if (distance_ == 0) {
        plies_.resize(placement_count);
        open_moves_.resize(placement_count);
    }
    while (distance_ == 0 && next_ < placement_count) {
        for (const std::size_t end = next_ + 26; next_ < end; ++next_) count_moves(next_);
        control.nodes += 26;
        control.check();
    }
    while (next_ < placement_count || (found_more_ && distance_ < UINT8_MAX - 1)) {
        if (next_ == placement_count) {
            ++distance_;
            next_ = 0;
            found_more_ = false;
        }
        const auto* found = static_cast<const std::uint8_t*>(
            std::memchr(&plies_[next_], distance_, placement_count - next_));
        next_ = found ? found - plies_.data() + 1 : placement_count;
        if (found) update_predecessors(Placement::at(next_ - 1));
        control.nodes += found ? 1 : 1000;
        control.check();
    }
    open_moves_ = std::vector<std::uint8_t>();
}

void Endgames::count_moves(std::size_t index) {
    const Placement placement = Placement::at(index);
    const bool overlaps =
        placement.master == placement.student || placement.other_master == placement.other_student;
    const State state = placement.state();
    if (overlaps || (state.pieces[0] & state.pieces[1]) != 0 ||
        placement.master == index_of(temple(Color::Blue)) ||
        placement.other_master == index_of(temple(Color::Red)))
        return;
    if (tactics_.wins_at_once(state)) {
        plies_[index] = 1;
        return;
    }
    std::uint64_t count = 0;
    for (const CardId card : state.hands[0]) {
        const auto targets = [&](int from) {
            return std::uint64_t{tactics_.reach(Color::Red, {card, card}, from) & ~state.pieces[0]};
        };
        count += std::popcount(targets(placement.master) << 32 | targets(placement.student));
    }
    open_moves_[index] = count == 0 ? 2 : count;
}

/// Updates each position that is one move before `placement`. That move's card is now on the table,
/// and its player picked up one of the two cards that they now hold.
void Endgames::update_predecessors(const Placement& placement) {
    const auto& [own, other, used] = arrangements.all[placement.cards];
    Placement before{0, opposite(placement.other_master), opposite(placement.other_student),
                     opposite(placement.master), opposite(placement.student)};
    const Squares theirs = square_at(before.master) | square_at(before.student);
    const Squares empty =
        ~(theirs | square_at(before.other_master) | square_at(before.other_student));
    for (const int taken : {0, 1}) {
        const Tactics::Hand hand{used, other[1 - taken]};
        before.cards = arrangements.place(hand, other[taken]);
        const Squares reach = tactics_.reach(Color::Red, hand, before.master) |
                              tactics_.reach(Color::Red, hand, before.student);
        const bool had_to_pass = (reach & ~theirs) == 0;
        if (had_to_pass) update(before);
        for (int Placement::* piece : {&Placement::master, &Placement::student}) {
            for (Squares from = tactics_.reach(Color::Blue, {used, used}, before.*piece) & empty;
                 from != 0; from &= from - 1) {
                Placement moved = before;
                moved.*piece = std::countr_zero(from);
                update(moved);
                if (moved.other_student != gone) continue;
                moved.other_student = before.*piece;  // The step may have captured it.
                update(moved);
            }
        }
    }
}

/// One move to a lost position wins, and a position is lost when its last move turns out to lose.
void Endgames::update(const Placement& predecessor) {
    std::uint8_t& open = open_moves_[predecessor.index()];
    if (open == 0) return;
    open = distance_ % 2 == 0 ? 0 : open - 1;
    if (open > 0) return;
    plies_[predecessor.index()] = distance_ + 1;
    found_more_ = true;
}

}  // namespace onitama::engine
