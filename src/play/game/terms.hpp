#pragma once

#include <optional>

#include "play/game/match.hpp"
#include "play/game/player.hpp"
#include "play/game/side.hpp"
#include "support/base/time.hpp"

namespace game {

inline constexpr std::size_t max_name_length = 32;
inline constexpr int max_level = 10;
inline constexpr int default_level = 5;

using base::Duration;

/// A player with this little time left is warned.
inline constexpr Duration low_time = std::chrono::seconds(10);

struct TimeControl {
    Duration initial{};
    Duration increment{};

    bool operator==(const TimeControl&) const = default;
};

/// Both players' time. It never reads the system's clock: the arbiter charges time to it.
struct Clock {
    PerSide<TimeControl> controls;
    PerSide<Duration> left{controls.first.initial, controls.second.initial};
    std::size_t first_ply = 0;  ///< The clock starts once the move at this ply is made.

    bool operator==(const Clock&) const = default;
};

/// What a player may do in a friendly game, and not in a fair one.
enum class Aid { Hint, Study, TakeBack };
inline constexpr std::array all_aids{Aid::Hint, Aid::Study, Aid::TakeBack};

/// A player's own settings, which follow that player when the colours swap.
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
    bool level_follows = true;    ///< The level is automatic, and follows the player's results.
    std::optional<bool> threats;  ///< Whether to warn of threats. If empty, the level decides.
    std::optional<Clock> clock;
    Match match_before;  ///< The score before this game.
    bool fair = false;
    bool balanced = false;  ///< Each pair of games has a random, even opening.

    /// Whether a person made one of the computer's moves. Such a game is not scored.
    bool moved_for_computer = false;

    Player player(Side side) const;
    bool has_names() const { return !seats.first.name.empty() || !seats.second.name.empty(); }
    bool has_computer() const { return seats.first.computer || seats.second.computer; }

    /// The same terms for another game, with full clocks.
    Terms afresh() const;

    /// The score that the `next` game starts with: `score` if it has the same two players, else
    /// 0-0. The result uses the colours and the match length of `next`.
    Match carry_score(const Match& score, const Terms& next) const;

    /// Swaps the colours: seats, score and clock odds follow the players. Odds that were set since
    /// the `last` game are meant for the new colours, and stay.
    void swap_colors_after(const Terms& last);

    /// Takes from `wanted` only the names that are corrections: a new spelling of a name, or a name
    /// for a player who had none.
    void correct_names(const Terms& wanted);

    /// Gives a side to a person. If that person sits opposite, the two players change places.
    void seat_person(Side side, const std::string& name);

    /// Moves a person whose side the computer has taken to the other side, if that has no name.
    void make_way_for_computer();

    bool operator==(const Terms&) const = default;
};

/// Whether the players of `next` were given their colours on purpose, so that `new` must not swap.
bool chooses_colors(const Terms& last, const Terms& next);

/// Whether a fair match that is under way, with this `score`, would not survive the change.
bool breaks_fair_match(const Match& score, Terms agreed, const Terms& wanted);

/// How a game stands, apart from its board. Code that words or draws it needs no template.
struct Scoreboard : Terms {
    PerSide<const char*> colors;  ///< The colours' names in English, as "Black".
    Side mover = Side::First;
    std::optional<Outcome> outcome;
    Match match;  ///< The score, with this game if it is over.
    bool clock_runs = false;
    bool arranged = false;  ///< The start was set up square by square.

    /// Whether the result counts for the standings, the computer's level and a player's progress. A
    /// game against the computer counts only if the computer made its own moves from the start.
    bool is_rated() const { return !moved_for_computer && !(arranged && has_computer()); }

    bool computer_to_move() const { return seats[mover].computer && !outcome; }

    /// Whether the players have more to play, in this game or in its match.
    bool goes_on() const { return !outcome || (match.length > 0 && !match.decided()); }

    /// The scoreboard for a study board: it has no clock, and waits for no computer.
    Scoreboard at_rest() const;
};

/// Why the arbiter did not grant a request.
/// A mode puts the reason in words, and throws a base::Refusal.
enum class Objection {
    GameOver,
    IllegalMove,
    FairGame,
    ComputersMove,  ///< In a fair game, a person may not move for the computer.
    NothingToUndo,
    NothingToRedo,
    ResultStands,   ///< The game had ended before it was resumed.
    NoRepetition,   ///< A draw needs a position that has come up three times.
    MatchTooShort,  ///< The match has had that many games already.
};

/// The arbiter's answer to a request: an objection, or nothing if the request was granted.
using MaybeObjection = std::optional<Objection>;

}  // namespace game
