#pragma once

#include <map>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "play/game/side.hpp"
#include "support/base/strings.hpp"

namespace game {

/// The random generator. The standard fixes its output, so a seed means the same everywhere.
using Random = std::mt19937_64;

/// A game's setup as named texts, for a file.
using Fields = std::map<std::string, std::string>;

struct Outcome {
    enum class Reason { Rules, Resignation, Time, Agreement, Forfeit };

    std::optional<Side> winner;  ///< Empty for a draw.
    Reason reason = Reason::Rules;

    bool operator==(const Outcome&) const = default;
};

/// A game's fixed facts.
struct About {
    const char* name;
    PerSide<const char*> colors;  ///< The colours' names in English, as "Black".
    int board_size;               ///< The board is square, and no larger than 8x8.
    int least_columns;            ///< The width of the narrowest window that can show the game.

    /// The side's colour as options and saved games spell it: "black".
    std::string word(Side side) const { return text::lower(colors[side]); }
};

/// How a game follows the one before it.
enum class Rematch { No, SameColors, SwappedColors };

/// The rules of a game, as the shared code sees them. The mover of a State always has a choice:
/// `after` makes any forced pass. So when a side moves twice, the other side's pass is announced.
template <class G>
concept Rules = requires(typename G::Setup setup, const typename G::State state,
                         typename G::Move move, Random random, Outcome outcome) {
    requires std::equality_comparable<typename G::Move>;
    requires std::regular<typename G::Setup>;
    { G::about } -> std::convertible_to<About>;

    /// Readies a setup for one game, and draws whatever it leaves to chance.
    G::prepare(setup, Rematch::No, random);
    { G::start(setup) } -> std::same_as<typename G::State>;
    /// Whether the start was set up square by square, and so may be won already.
    { G::is_arranged(setup) } -> std::same_as<bool>;
    /// The setup as fields. It must not use the key "opening", nor those of store/save_format.cpp.
    { G::save(setup) } -> std::same_as<Fields>;
    { G::load(Fields()) } -> std::same_as<typename G::Setup>;

    { G::moves(state) } -> std::same_as<std::vector<typename G::Move>>;
    { G::after(state, move) } -> std::same_as<typename G::State>;
    { G::mover(state) } -> std::same_as<Side>;
    { G::result(state) } -> std::same_as<std::optional<Outcome>>;
    /// What each side has on the board, in a game that is won by counting. Otherwise 0 and 0.
    { G::count(state) } -> std::same_as<PerSide<int>>;
    /// What each side adds to a match's tie-break for this ending. The two numbers always have the
    /// same sum.
    { G::tie_break(state, outcome) } -> std::same_as<PerSide<int>>;

    /// Reads a line of moves with blanks between. Each must be legal in turn. Throws base::Refusal.
    { G::parse(state, std::string_view()) } -> std::same_as<std::vector<typename G::Move>>;
    /// `text` writes a move for files and programs, and `shown` in the players' language. `parse`
    /// reads both.
    { G::text(state, move) } -> std::same_as<std::string>;
    { G::shown(state, move) } -> std::same_as<std::string>;
};

/// A game whose positions can come round again. Its players may then agree on a draw.
template <class G>
concept Cycles = requires(const typename G::State state) {
    { G::same(state, state) } -> std::same_as<bool>;
};

}  // namespace game
