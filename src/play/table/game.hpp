#pragma once

#include <map>
#include <memory>
#include <optional>
#include <random>
#include <stdexcept>
#include <string>
#include <string_view>

#include "play/table/side.hpp"

namespace play {

/// The standard fixes this generator's output, so a seed means the same everywhere.
using Random = std::mt19937_64;

/// Something a player asked for and cannot have. The text tells them why.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Outcome {
    enum class Reason { Rules, Resignation, Time };

    std::optional<Side> winner;  ///< Empty for a draw.
    Reason reason = Reason::Rules;

    bool operator==(const Outcome&) const = default;
};

/// A game's start and options in words: what it takes to set the same game up again.
using Setup = std::map<std::string, std::string>;

/// How a rematch follows the game before it.
struct Round {
    bool swaps_colors = true;
    int games_played = 0;
};

/// The moves of one game, as much as the shared code needs to know of them.
class Game {
public:
    virtual ~Game() = default;

    /// As in History.
    virtual std::size_t ply() const = 0;
    virtual std::size_t length() const = 0;
    virtual void go_to(std::size_t ply) = 0;

    /// Who decides the move after `ply` moves.
    virtual Side mover(std::size_t ply) const = 0;
    Side to_move() const { return mover(ply()); }

    virtual std::optional<Outcome> outcome() const = 0;

    virtual bool is_computer(Side) const { return false; }

    /// What this game adds to a match's tie-break, if the game has one.
    virtual PerSide<int> tie_break() const { return {}; }

    /// For saving: the setup, and each move in a form that `play` takes back.
    virtual Setup setup() const = 0;
    virtual std::string move_text(std::size_t index) const = 0;

    /// Plays every move on the line, or throws Refusal and plays none.
    virtual void play(std::string_view line) = 0;

    /// The next game for the same players.
    virtual std::unique_ptr<Game> rematch(Round round, Random& random) const = 0;

    /// "Black" or "Red", in the player's language.
    virtual std::string color_name(Side side) const = 0;
};

/// Names the move at fault in a line of several. `index` counts from 0.
Refusal refusal_in_line(std::size_t index, std::size_t count, const std::string& reason);

}  // namespace play
