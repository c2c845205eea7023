#pragma once

#include <deque>

#include "othello/records/record.hpp"

namespace othello::records {

/// Sound records, packed so that a million can be kept to choose from.
class Shelf {
public:
    void add(const Record& record);
    Record operator[](std::size_t index) const;
    std::size_t size() const { return entries_.size(); }

private:
    struct Entry {
        Position start;
        std::optional<Result> stated_result;
        std::string texts;  ///< A line for each tag, and then a byte for each move.
    };

    std::deque<Entry> entries_;
};

}  // namespace othello::records
