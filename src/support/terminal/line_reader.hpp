#pragma once

#include <deque>
#include <string>
#include <vector>

namespace terminal {

/// Cuts standard input into lines. A line longer than `max_bytes` is cut short.
class LineReader {
public:
    explicit LineReader(std::size_t max_bytes) : max_bytes_(max_bytes) {}

    /// Reads once from standard input, blocking if nothing is there.
    void fill();

    bool has_line() const { return !lines_.empty(); }
    std::string take_line();

    /// The first few of the lines that have been read.
    std::vector<std::string> peek(std::size_t most) const {
        return {lines_.begin(), lines_.begin() + static_cast<long>(std::min(most, lines_.size()))};
    }
    bool wants_more(std::size_t lines) const { return !ended_ && lines_.size() < lines; }

    /// Whether the input has ended and every line has been taken.
    bool exhausted() const { return ended_ && lines_.empty(); }

private:
    std::size_t max_bytes_;
    std::deque<std::string> lines_;
    std::string unfinished_;
    bool after_return_ = false;
    bool ended_ = false;
};

}  // namespace terminal
