#pragma once

#include <string>

namespace game {

/// Who plays a side: a person with a name, a person without one, or the computer at a level.
/// Scores, standings and levels all compare and write players through this class.
class Player {
public:
    static Player named(std::string name);

    /// A person without a name. `number` is 1, or 2 for the second of two such people.
    static Player unnamed(int number);

    /// The computer at a level. It has a `name` only in games saved before format 4.
    static Player computer(int level, std::string name = "");

    bool is_named() const { return kind_ == Kind::Named; }
    bool is_unnamed() const { return kind_ == Kind::Unnamed; }

    /// "Ana", "Player 2" or "Computer".
    std::string name() const;

    /// The name as the standings write it, where the computer is "Computer, level 3".
    std::string full_name() const;

    /// A text that identifies the player. Names that differ only in case or accents share a key.
    std::string key() const;

    bool operator==(const Player& other) const { return key() == other.key(); }

private:
    enum class Kind { Named, Unnamed, Computer };

    Player(Kind kind, std::string name, int number)
        : kind_(kind), name_(std::move(name)), number_(number) {}

    Kind kind_;
    std::string name_;
    int number_;  ///< The 1 or 2 of an unnamed person, or the computer's level.
};

}  // namespace game
