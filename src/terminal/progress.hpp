#pragma once

#include <chrono>
#include <string>

namespace terminal {

/// A percentage on standard error, if that is a terminal and the work turns out to be long.
class Progress {
public:
    explicit Progress(std::string label) : label_(std::move(label)) {}
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    void show(std::size_t done, std::size_t total);

private:
    std::string label_;
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
    bool shown_ = false;
};

/// Writes a line to standard error, in place of any percentage there.
void print_error(const std::string& line);

}  // namespace terminal
