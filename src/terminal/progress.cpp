#include "terminal/progress.hpp"

#include <unistd.h>

#include <iostream>

namespace terminal {
namespace {

constexpr const char* wipe_line = "\r\033[K";

bool error_is_terminal() { return isatty(STDERR_FILENO) != 0; }

}  // namespace

Progress::~Progress() {
    if (shown_) std::cerr << wipe_line;
}

void Progress::show(std::size_t done, std::size_t total) {
    const auto now = std::chrono::steady_clock::now();
    if (now - last_ < std::chrono::milliseconds(100) || !error_is_terminal()) return;
    last_ = now;
    shown_ = true;
    // The cursor goes back to the margin, so that results on the same terminal write over this.
    std::cerr << wipe_line + label_ + ": " + std::to_string(100 * done / total) + "%\r";
}

void print_error(const std::string& line) {
    std::cerr << (error_is_terminal() ? wipe_line : "") + line + '\n';
}

}  // namespace terminal
