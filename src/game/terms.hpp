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
    bool operator==(const Seat&) const = default;
};

/// What the players have agreed on, whichever game they play.
struct Terms {
    PerSide<Seat> seats;
    int level = default_level;
    bool level_follows = true;    ///< Nobody chose it, so it may follow the player's results.
    std::optional<bool> threats;  ///< Whether to warn of them. Empty leaves that to the level.
    std::optional<Clock> clock;
    Match earlier;  ///< The score before this game.
    bool fair = false;
    bool balanced = false;  ///< Each pair of games has a random, even opening.

    /// The same terms for another game, with full clocks.
    Terms afresh() const;

    /// All that is a player's changes colour with them. What has been set since the `last` game
    /// was meant for the colours of this one, and stays.
    void swap_colors_after(const Terms& last);

    bool has_names() const { return !seats.first.name.empty() || !seats.second.name.empty(); }
    bool has_computer() const { return seats.first.computer || seats.second.computer; }
    void take_names_and_marks(const Terms& other);
    bool operator==(const Terms&) const = default;
};

/// Whether a fair match that is under way, with this `score`, would not survive the change.
bool breaks_fair_match(const Match& score, const Terms& agreed, const Terms& wanted);

/// How a game stands, in what all games have in common. Wording and drawing start from this.
struct Scoreboard : Terms {
    PerSide<const char*> colors;  ///< As About has them.
    Side mover = Side::First;
    std::optional<Outcome> outcome;
    Match match;  ///< With this game, if it is over.
    bool clock_runs = false;

    bool computer_to_move() const { return seats[mover].computer && !outcome; }

    /// Whether the players have more to play, in this game or in its match.
    bool goes_on() const { return !outcome || (match.length > 0 && !match.decided()); }

    /// For a copy that is only looked at: it has no clock, and waits for no computer.
    Scoreboard at_rest() const;
};

}  // namespace game
