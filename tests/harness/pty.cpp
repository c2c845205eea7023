#include "harness/pty.hpp"

#include <fcntl.h>
#include <poll.h>
#if __has_include(<pty.h>)
#include <pty.h>
#else
#include <util.h>
#endif
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <fstream>
#include <utility>

#include "support/base/unicode.hpp"

namespace harness {
namespace {

constexpr int patience_ms = 20'000;

bool is_busy(pid_t process) {
    std::string status;
    std::getline(std::ifstream("/proc/" + std::to_string(process) + "/stat"), status);
    return occurrences(status, ") R ") > 0;
}

}  // namespace

Pty::Pty(const Arguments& arguments, const Environment& environment)
    : emulator_(vterm_new(24, 80)) {
    vterm_set_utf8(emulator_, 1);
    vterm_screen_enable_altscreen(vterm_obtain_screen(emulator_), 1);
    vterm_screen_reset(vterm_obtain_screen(emulator_), 1);
    winsize size{24, 80, 0, 0};
    child_ = forkpty(&master_, nullptr, nullptr, &size);
    if (child_ == 0) become(arguments, state_, environment);
    if (child_ < 0) throw std::runtime_error("cannot open a pseudo-terminal");
    fcntl(master_, F_SETFL, O_NONBLOCK);
    fcntl(master_, F_SETFD, FD_CLOEXEC);
}

Pty::~Pty() {
    if (child_ > 0) {
        signal(SIGKILL);
        reap(child_);
    }
    hang_up();
    vterm_free(emulator_);
}

void Pty::type(std::string_view keys) {
    while (!keys.empty()) {
        const auto sent = write(master_, keys.data(), keys.size());
        if (sent < 0 && errno != EAGAIN) throw std::runtime_error("the terminal is closed");
        if (sent < 0) read_some(1);
        if (sent > 0) keys.remove_prefix(sent);
    }
}

void Pty::press(VTermKey key) {
    vterm_keyboard_key(emulator_, key, VTERM_MOD_NONE);
    std::array<char, 256> bytes{};
    type({bytes.data(), vterm_output_read(emulator_, bytes.data(), bytes.size())});
}

void Pty::click(int x, int y) {
    // Written out, because libvterm 0.1 misses a mouse mode that is set along with another.
    const auto press = "\033[<0;" + std::to_string(x + 1) + ";" + std::to_string(y + 1);
    type(press + "M" + press + "m");
}

void Pty::resize(int columns, int rows) {
    // Wiping it first means that whatever is seen afterwards was drawn afresh.
    vterm_input_write(emulator_, "\033[H\033[2J", 7);
    vterm_set_size(emulator_, rows, columns);
    const winsize size{static_cast<unsigned short>(rows), static_cast<unsigned short>(columns), 0,
                       0};
    ioctl(master_, TIOCSWINSZ, &size);
}

void Pty::signal(int number) const { kill(child_, number); }

void Pty::hang_up() {
    if (master_ >= 0) close(std::exchange(master_, -1));
}

bool Pty::read_some(int milliseconds) {
    pollfd source{master_, POLLIN, 0};
    if (poll(&source, 1, milliseconds) <= 0) return false;
    std::array<char, 16384> bytes;
    const auto count = read(master_, bytes.data(), bytes.size());
    if (count <= 0) return false;
    output_.append(bytes.data(), count);
    vterm_input_write(emulator_, bytes.data(), count);
    return true;
}

void Pty::wait_until(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(patience_ms);
    while (!condition()) {
        read_some(20);
        if (std::chrono::steady_clock::now() > deadline)
            throw std::runtime_error("waited in vain at:\n" + screen());
    }
}

std::string Pty::see(std::string_view text) {
    wait_until([&] { return occurrences(screen(), text) > 0; });
    // A frame may come in several writes, and is whole only once the program waits again.
    while (is_busy(child_) || read_some(0)) read_some(0);
    return screen();
}

int Pty::finish() {
    while (master_ >= 0 && read_some(patience_ms)) {
    }
    return reap(std::exchange(child_, -1)).status;
}

std::string Pty::screen() const {
    int rows = 0;
    int columns = 0;
    vterm_get_size(emulator_, &rows, &columns);
    std::u32string all;
    for (VTermPos at{0, 0}; at.row < rows; ++at.row, all += '\n') {
        VTermScreenCell cell{};
        for (at.col = 0; at.col < columns; at.col += cell.width) {
            vterm_screen_get_cell(vterm_obtain_screen(emulator_), at, &cell);
            const char32_t shown = cell.chars[0];
            all += shown == 0 || shown > 0x10ffff ? U' ' : shown;
        }
        all.erase(all.find_last_not_of(' ') + 1);
    }
    return text::encode(all);
}

bool Pty::echoes() const {
    termios modes{};
    tcgetattr(master_, &modes);
    return (modes.c_lflag & ECHO) != 0;
}

}  // namespace harness
