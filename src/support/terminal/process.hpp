#pragma once

#include <array>
#include <string_view>

#include "support/base/time.hpp"

namespace terminal {

using base::Duration;
using base::Time;
using base::Timeout;

enum class Wake { Input, TimeUp, HangUp, Resize, Suspend, Resume, Leave, Work };

/// The running program's signals and time. While a Process exists, a signal does not end the
/// program: `wait` reports the signal, so that the loops can tidy up.
class Process {
public:
    Process();
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// Sleeps until a signal, the timeout or, if wanted, something on standard input.
    Wake wait(Timeout timeout, bool want_input = true);

    /// Whether standard input can be read without waiting.
    static bool has_input();

    /// Makes `wait` return Work. Any thread may call it.
    void wake();

    /// Stops the program, as Ctrl-Z asks, until it is in the foreground again. Returns false if it
    /// is told to end instead, which the next `wait` then reports.
    bool suspend();

    /// Stops a program that was started in the background, until `fg`. It has nothing to tidy up
    /// yet, so meanwhile signals end it at once.
    static void await_foreground();

    Time now() const;

private:
    std::array<int, 2> pipe_{};
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

bool input_is_terminal();
bool output_is_terminal();

/// Asks the terminal, if there is one, to put `text` on the clipboard (OSC 52).
void copy_to_clipboard(std::string_view text);

/// Once piped input is used up, goes back to the keyboard if there is one.
void reopen_keyboard();

}  // namespace terminal
