#include "support/terminal/process.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <iostream>
#include <system_error>
#include <thread>

namespace terminal {
namespace {

constexpr std::array handled_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};

// A pipe rather than a flag, which could be set just after the loop had looked at it.
volatile std::sig_atomic_t signal_pipe = -1;
std::atomic<bool> told_to_leave = false;

void note_signal(int number) {
    const int saved_errno = errno;
    if (number != 0 && number != SIGTSTP && number != SIGCONT && number != SIGWINCH)
        told_to_leave = true;
    const char byte = static_cast<char>(number);
    [[maybe_unused]] const auto written = write(signal_pipe, &byte, 1);
    errno = saved_errno;
}

void handle(int number, void (*handler)(int)) {
    struct sigaction action{};
    sigaction(number, nullptr, &action);
    if (number == SIGHUP && action.sa_handler == SIG_IGN) return;  // As nohup asks.
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    sigaction(number, &action, nullptr);
}

/// Whether the program is in the background, where using the terminal would stop it.
bool in_background() {
    const pid_t owner = tcgetpgrp(STDIN_FILENO);
    return owner > 0 && owner != getpgrp();
}

/// Waits until one of the descriptors can be read, and says whether the last can. It uses select,
/// since poll does not work on a terminal in macOS.
bool can_read(int first, int last, Timeout timeout) {
    fd_set sources;
    FD_ZERO(&sources);
    FD_SET(first, &sources);
    FD_SET(last, &sources);
    const auto milliseconds = std::max(timeout.value_or(Duration()), Duration()).count();
    timeval limit{milliseconds / 1000, static_cast<int>(milliseconds % 1000 * 1000)};
    const int ready =
        select(std::max(first, last) + 1, &sources, nullptr, nullptr, timeout ? &limit : nullptr);
    return ready < 0 ? errno == EBADF : FD_ISSET(last, &sources);
}

}  // namespace

Process::Process() {
    if (pipe(pipe_.data()) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
    for (const int end : pipe_) fcntl(end, F_SETFL, O_NONBLOCK);
    signal_pipe = pipe_[1];
    told_to_leave = false;
    for (const int number : handled_signals) handle(number, note_signal);
}

Process::~Process() {
    for (const int number : handled_signals) handle(number, SIG_DFL);
    for (const int end : pipe_) close(end);
}

Wake Process::wait(Timeout timeout, bool want_input) {
    const bool is_ready = can_read(pipe_[0], want_input ? STDIN_FILENO : pipe_[0], timeout);
    if (told_to_leave) return Wake::Leave;
    if (char number = 0; read(pipe_[0], &number, 1) == 1) {
        if (number == 0) return Wake::Work;
        if (number == SIGWINCH) return Wake::Resize;
        if (number == SIGCONT) return in_background() && !suspend() ? Wake::Leave : Wake::Resume;
        return number == SIGTSTP ? Wake::Suspend : Wake::Leave;
    }
    if (!want_input || !is_ready) return Wake::TimeUp;
    if (int bytes = 0; ioctl(STDIN_FILENO, FIONREAD, &bytes) != 0 || bytes == 0)
        return Wake::HangUp;
    return in_background() ? Wake::Suspend : Wake::Input;
}

bool Process::has_input() { return can_read(STDIN_FILENO, STDIN_FILENO, Duration()); }

void Process::wake() { note_signal(0); }

bool Process::suspend() {
    constexpr Duration grace(200);
    do {
        handle(SIGTSTP, SIG_DFL);
        std::raise(SIGTSTP);
        handle(SIGTSTP, note_signal);
        // `kill %1` continues the program too, and another thread may still be noting its signal.
        if (in_background() && !told_to_leave) std::this_thread::sleep_for(grace);
    } while (in_background() && !told_to_leave);
    if (told_to_leave) handle(SIGTTOU, SIG_IGN);  // Under `stty tostop`, last words would stop it.
    return !told_to_leave;
}

void Process::await_foreground() {
    if (!in_background()) return;
    for (const int number : handled_signals) handle(number, SIG_DFL);
    tcdrain(STDIN_FILENO);  // Changes nothing, but only the foreground may do it.
    for (const int number : handled_signals) handle(number, note_signal);
}

Time Process::now() const {
    return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now() - start_);
}

bool input_is_terminal() { return isatty(STDIN_FILENO) != 0; }

bool output_is_terminal() { return isatty(STDOUT_FILENO) != 0; }

void copy_to_clipboard(std::string_view text) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string base64;
    for (std::size_t bit = 0; bit < 8 * text.size(); bit += 6) {
        const auto byte = [&](std::size_t at) { return at < text.size() ? text[at] & 0xff : 0; };
        base64 += digits[(byte(bit / 8) << 8 | byte(bit / 8 + 1)) >> (10 - bit % 8) & 63];
    }
    base64.resize((base64.size() + 3) / 4 * 4, '=');
    if (output_is_terminal()) std::cout << "\033]52;c;" << base64 << '\a' << std::flush;
}

void reopen_keyboard() {
    if (const int keyboard = open("/dev/tty", O_RDWR); keyboard >= 0) {
        dup2(keyboard, STDIN_FILENO);
        close(keyboard);
    }
}

}  // namespace terminal
