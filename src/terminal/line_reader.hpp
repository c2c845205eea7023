#pragma once

#include <deque>
#include <optional>
#include <string>

namespace terminal {

/// Cuts standard input into lines. Of an endless line it keeps only the beginning.
class LineReader {
public:
    explicit LineReader(std::size_t max_bytes) : max_bytes_(max_bytes) {}

    /// Reads once from standard input, blocking if nothing is there.
    void fill();

    bool has_line() const { return !lines_.empty(); }
    std::string take_line();

    /// Whether the input has ended and every line has been taken.
    bool exhausted() const { return ended_ && lines_.empty(); }

private:
    void add(char byte);

    std::size_t max_bytes_;
    std::deque<std::string> lines_;
    std::string unfinished_;
    bool after_return_ = false;
    bool ended_ = false;
};

}  // namespace terminal
