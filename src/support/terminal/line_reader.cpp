#include "support/terminal/line_reader.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <utility>

namespace terminal {

void LineReader::fill() {
    std::array<char, 4096> buffer;
    const auto count = read(STDIN_FILENO, buffer.data(), buffer.size());
    for (ssize_t i = 0; i < count; ++i) {
        const char byte = buffer[i];
        if (std::exchange(after_return_, byte == '\r') && byte == '\n') continue;
        if (byte == '\n' || byte == '\r')
            lines_.push_back(std::exchange(unfinished_, {}));
        else if (unfinished_.size() < max_bytes_)
            unfinished_ += byte;
    }
    if (count > 0 || (count < 0 && (errno == EINTR || errno == EAGAIN))) return;
    ended_ = true;
    if (!unfinished_.empty()) lines_.push_back(std::exchange(unfinished_, {}));
}

std::string LineReader::take_line() {
    std::string line = std::move(lines_.front());
    lines_.pop_front();
    return line;
}

}  // namespace terminal
