#pragma once

#include <chrono>
#include <string>

namespace terminal {

/// A progress bar, as "[#####...............] 25%".
std::string progress_bar(std::size_t done, std::size_t total);

/// A progress line on standard error. It shows only at a terminal, and only for slow work.
class Progress {
public:
    explicit Progress(std::string label) : label_(std::move(label)) {}
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    void show(const std::string& state);
    void show(std::size_t done, std::size_t total) { show(progress_bar(done, total)); }

private:
    std::string label_;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    std::string shown_;
};

/// Writes a line to standard error, in place of any progress there.
void print_error(const std::string& line);

}  // namespace terminal
