#include "support/terminal/progress.hpp"

#include <unistd.h>

#include <iostream>
#include <utility>

namespace terminal {
namespace {

constexpr const char* wipe_line = "\r\033[K";

bool error_is_terminal() { return isatty(STDERR_FILENO) != 0; }

}  // namespace

std::string progress_bar(std::size_t done, std::size_t total) {
    constexpr std::size_t width = 20;
    const std::size_t filled = width * done / total;
    return "[" + std::string(filled, '#') + std::string(width - filled, '.') + "] " +
           std::to_string(100 * done / total) + '%';
}

Progress::~Progress() {
    if (!shown_.empty()) std::cerr << wipe_line;
}

void Progress::show(const std::string& state) {
    const auto now = std::chrono::steady_clock::now();
    if (now - began_ < std::chrono::milliseconds(100) || !error_is_terminal()) return;
    if (std::exchange(shown_, state) == state) return;
    // The cursor goes back to the margin, so that results on the same terminal write over this.
    std::cerr << wipe_line + label_ + ": " + state + "\r";
}

void print_error(const std::string& line) {
    std::cerr << (error_is_terminal() ? wipe_line : "") + line + '\n';
}

}  // namespace terminal
