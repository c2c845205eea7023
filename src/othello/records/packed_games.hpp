#pragma once

#include <deque>

#include "othello/records/record.hpp"

namespace othello::records {

/// A valid record in few bytes, so that a million games fit in memory.
struct PackedGame {
    Position start;
    std::optional<Result> result;
    std::string bytes;  ///< A byte for each move, and then lines for the fields and tags.
    std::shared_ptr<const Tree> annotations;
    std::uint8_t move_count;
    std::uint8_t given_moves;

    /// The moves, each as a byte that holds its square's index.
    std::string_view moves() const { return {bytes.data(), move_count}; }
};

class PackedGames {
public:
    void push_back(const Record& record);
    Record operator[](std::size_t index) const;
    std::size_t size() const { return games_.size(); }

    /// `fields` and `packed` are quicker than unpacking a game, which replays its moves.
    Fields fields(std::size_t index, bool with_tags = false) const;
    const PackedGame& packed(std::size_t index) const { return games_[index]; }

private:
    std::deque<PackedGame> games_;
};

}  // namespace othello::records
