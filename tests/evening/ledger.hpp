#pragma once

#include <map>
#include <set>
#include <stdexcept>

#include "play/store/standings.hpp"

namespace evening {

/// A broken law. `law` is the same for every case of it, so that a script can be shortened.
struct Violation : std::runtime_error {
    Violation(std::string broken, const std::string& detail)
        : std::runtime_error(broken + ": " + detail), law(std::move(broken)) {}
    std::string law;
};

/// Who sits at one side. The ledger compares these itself, and does not ask the program to.
struct Sitter {
    std::string name;
    int level = 0;  ///< 0 for a person.

    std::string key() const;
    bool is_unnamed() const { return level == 0 && name.empty(); }
    /// Whether `later` is this player, or is this unnamed one with a name.
    bool may_become(const Sitter& later) const;
};

/// A game as it is seen on a board or in a file, in either game's moves.
struct SeenGame {
    std::string id;
    game::PerSide<Sitter> players;
    std::string start;
    std::string moves;               ///< As far as the position on the board.
    std::vector<std::string> lines;  ///< Each line that has a move of the players' own.
    std::optional<game::Outcome> result;
    bool has_begun = false;
    bool fair = false;
    bool moved_for_computer = false;  ///< By a person, as the test itself has seen.
    bool level_follows = false;
    bool arranged = false;  ///< The start was set up disc by disc.
    game::Match match_before;

    std::string in_words() const;
};

/// What a program shows after a step, and what the step was seen to do to its game.
struct SeenProgram {
    SeenGame game;
    bool is_another_game = false;

    bool was_resumed = false;
    bool was_seating = false;  ///< Other players may have been set since this game began.
};

/// The test's own account of an evening. Each check throws a Violation.
class Ledger {
public:
    /// `before` is empty for a program that has just started.
    void check_program(const std::optional<SeenGame>& before, const SeenProgram& now);

    /// `open` are the ids of the games that were on a board before the step.
    void check_files(const std::map<std::string, SeenGame>& files,
                     const std::set<std::string>& open);

    /// The game must be in a file by now, with its players and its result.
    void check_saved(const SeenGame& game);

    void check_standings(const store::Standings& standings) const;

    bool moved_for_computer(const std::string& id) const { return unearned_.contains(id); }

private:
    void check_players(const SeenGame& before, const SeenProgram& now) const;
    void check_score(const SeenGame& game) const;
    void check_level(const SeenGame& game) const;
    void check_file(const SeenGame& before, const SeenGame& now, bool was_open) const;

    std::map<std::string, SeenGame> files_;
    std::set<std::string> unearned_;  ///< Saved games in which a person moved for the computer.
    std::vector<SeenGame> results_;   ///< Every one that was announced, and that counts.
};

}  // namespace evening
