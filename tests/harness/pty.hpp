#pragma once

#include <unistd.h>
#include <vterm.h>

#include <functional>

#include "harness/program.hpp"

namespace harness {

/// A program on an 80x24 pseudo-terminal, whose screen libvterm keeps.
class Pty {
public:
    explicit Pty(const Arguments& arguments, const Environment& environment = {});
    ~Pty();
    Pty(const Pty&) = delete;
    Pty& operator=(const Pty&) = delete;

    void type(std::string_view keys);
    void press(VTermKey key);
    void click(int x, int y);
    void resize(int columns, int rows);
    void signal(int number) const;
    void hang_up();

    /// Reads until the condition holds. Throws, showing the screen, if it never does.
    void wait_until(const std::function<bool()>& condition);

    /// Waits for `text` to be on the screen, and returns the screen.
    std::string see(std::string_view text);

    /// Reads to the end, and returns the exit status.
    int finish();

    /// Takes in what comes within the time. False if nothing does.
    bool read_some(int milliseconds);

    std::string screen() const;
    const std::string& output() const { return output_; }
    bool echoes() const;
    pid_t id() const { return child_; }
    pid_t foreground() const { return tcgetpgrp(master_); }

private:
    Folder state_;
    int master_ = -1;
    pid_t child_ = -1;
    VTerm* emulator_;
    std::string output_;
};

}  // namespace harness
