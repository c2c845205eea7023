#pragma once

#include "othello/records/packed_games.hpp"

/// What was played in a position, in a shelf of games.
namespace othello::openings {

/// A game without a result counts only as a game.
struct Tally {
    std::size_t games = 0;
    std::size_t black_wins = 0;
    std::size_t draws = 0;
    std::size_t white_wins = 0;
};

/// A move as it is played on the board in question, with any others that lead to its mirror image.
struct Continuation : Tally {
    Square move;
};

/// A game that reached the position.
struct Visit {
    std::size_t game;  ///< Its place on the shelf.
    std::uint8_t ply;
    std::uint8_t symmetry;  ///< Turns the position into the game's form of it.
};

struct Findings {
    std::vector<Continuation> moves;  ///< Most played first.
    std::vector<Visit> visits;
};

/// Finds `position` in any of its eight forms, by any order of moves. Its mover must not have to
/// pass.
Findings explore(const records::PackedGames& games, const Position& position);

/// The visit's game, turned to match the board if its start allows that.
records::Record game_of(const records::PackedGames& games, Visit visit);

}  // namespace othello::openings
