#pragma once

#include <span>
#include <vector>

namespace play {

/// Every position of a game, the moves between them, and an index. Undo only moves the index, so
/// no code has to take a move back.
template <class Position, class Move>
class History {
public:
    explicit History(const Position& start) : positions_{start} {}

    /// How many moves lead to the current position, and how many there are with those undone.
    std::size_t ply() const { return ply_; }
    std::size_t length() const { return moves_.size(); }

    const Position& current() const { return positions_[ply_]; }
    const Position& before(std::size_t index) const { return positions_[index]; }
    const Move& move(std::size_t index) const { return moves_[index]; }
    std::span<const Move> played() const { return {moves_.data(), ply_}; }

    void go_to(std::size_t ply) { ply_ = ply; }

    /// Adds a move here, in place of those that were undone.
    void push(const Move& move, const Position& after) {
        moves_.erase(moves_.begin() + static_cast<std::ptrdiff_t>(ply_), moves_.end());
        positions_.resize(++ply_, after);
        moves_.push_back(move);
        positions_.push_back(after);
    }

private:
    std::vector<Position> positions_;
    std::vector<Move> moves_;
    std::size_t ply_ = 0;
};

}  // namespace play
