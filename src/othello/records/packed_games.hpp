#pragma once

#include <deque>

#include "othello/records/record.hpp"

namespace othello::records {

/// Sound records, packed so that a million can be kept to choose from.
class PackedGames {
public:
    /// What can be had without unpacking. Each byte of `moves` is a square's index.
    struct Outline {
        const Position& start;
        std::string_view moves;
        const std::optional<Result>& result;
    };

    void push_back(const Record& record);
    Record operator[](std::size_t index) const;
    std::size_t size() const { return entries_.size(); }

    /// Without the other tags, which a list has no use for.
    Tags tags(std::size_t index) const;
    Outline outline(std::size_t index) const {
        const Entry& entry = entries_[index];
        return {entry.start, {entry.bytes.data(), entry.moves}, entry.result};
    }

private:
    struct Entry {
        Position start;
        std::optional<Result> result;
        std::string bytes;  ///< One for each move, and then lines for the tags.
        std::shared_ptr<const Tree> annotations;
        std::uint8_t moves;
        std::uint8_t given_moves;
    };

    std::deque<Entry> entries_;
};

}  // namespace othello::records
