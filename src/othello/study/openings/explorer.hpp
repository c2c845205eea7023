#pragma once

#include "othello/records/packed_games.hpp"

/// The names of openings, and what many games played in a position.
namespace othello::openings {

/// The results of some games. A game without a result is counted only in `games`.
struct Tally {
    std::size_t games = 0;
    std::size_t black_wins = 0;
    std::size_t draws = 0;
    std::size_t white_wins = 0;
};

/// A move from the explored position, counted together with moves that lead to its mirror image.
struct Continuation : Tally {
    Square move;
};

/// A game that reached the position.
struct Visit {
    std::size_t game;  ///< Its index among the games.
    std::uint8_t ply;
    std::uint8_t symmetry;  ///< Turns the position into the game's form of it.
};

struct Findings {
    std::vector<Continuation> moves;  ///< Most played first.
    std::vector<Visit> visits;
};

/// The conditions that a game must meet to be counted. An empty field accepts every game.
struct Filter {
    std::string player;  ///< Any part of a name, whatever its case and accents.
    std::optional<Color> as;
    std::optional<int> since;  ///< The earliest year. A game without a date is left out.
};

/// The indexes of the games, without those that an earlier file has too. `file_starts` has the
/// index of each file's first game.
std::vector<std::size_t> distinct(const records::PackedGames& games,
                                  std::span<const std::size_t> file_starts);

/// Keeps the `places` of the games that pass the filter.
std::vector<std::size_t> select(const records::PackedGames& games, std::vector<std::size_t> places,
                                const Filter& filter);

/// Finds the games that reached `position` or a mirror image. The mover must not have to pass.
Findings explore(const records::PackedGames& games, std::span<const std::size_t> selected,
                 const Position& position);

/// The visit's game, turned to match the board if its start allows that.
records::Record game_of(const records::PackedGames& games, Visit visit);

/// The last named position that a game passed through, however the board is turned and in whatever
/// order the moves came. Empty if there was none. The moves must be legal.
std::string_view name_of(const Position& start, std::span<const Square> moves);

}  // namespace othello::openings
