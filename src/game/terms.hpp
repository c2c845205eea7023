#pragma once

#include "game/clock.hpp"
#include "game/match.hpp"

namespace game {

inline constexpr std::size_t max_name_length = 32;
inline constexpr int max_level = 10;
inline constexpr int default_level = 5;

/// What a player may do in a friendly game, and not in a fair one.
enum class Aid { Hint, Study, TakeBack };
inline constexpr std::array all_aids{Aid::Hint, Aid::Study, Aid::TakeBack};

/// A player. All of it changes colour with them.
struct Seat {
    std::string name;  ///< Empty for a player who gave none.
    bool computer = false;
    bool marks = true;  ///< Whether they are shown their legal moves.
    std::array<int, all_aids.size()> aids{};

    int& uses(Aid aid) { return aids[static_cast<int>(aid)]; }
    int uses(Aid aid) const { return aids[static_cast<int>(aid)]; }
};

/// What the players have agreed on, whichever game they play.
struct Terms {
    PerSide<Seat> seats;
    int level = default_level;
    std::optional<Clock> clock;
    Match earlier;  ///< The score before this game.
    bool fair = false;
    bool brief = false;    ///< Plain mode says what changed, and gives the board only when asked.
    bool flipped = false;  ///< The players have turned the board round.
    bool second_sits_here = false;  ///< As a lone player of that side does, even with no computer.

    /// Whether the second player's side of the board is the near one, in a game that has sides.
    bool faces_second() const {
        return flipped != (second_sits_here || (seats.first.computer && !seats.second.computer));
    }

    /// The same terms for another game, with full clocks.
    Terms afresh(bool swap_colors) const;
};

/// How a game stands, in what all games have in common. Wording and drawing start from this.
struct Scoreboard : Terms {
    PerSide<std::string> colors;  ///< As "Black", in the players' language.
    Side mover = Side::First;
    std::optional<Outcome> outcome;
    Match match;  ///< With this game, if it is over.
    bool clock_runs = false;

    bool computer_to_move() const { return seats[mover].computer && !outcome; }

    /// Whether the players have more to play, in this game or in its match.
    bool goes_on() const { return !outcome || (match.length > 0 && !match.over()); }
};

}  // namespace game
