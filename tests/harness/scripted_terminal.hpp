#pragma once

#include <deque>

#include "support/shell/shell.hpp"

namespace harness {

/// Drives a shell through the real loop, with no real terminal. Each call returns the last frame.
class ScriptedTerminal final : private terminal::Terminal {
public:
    explicit ScriptedTerminal(shell::Shell& shell) : shell_(shell) {}

    /// A newline is Enter.
    std::string type(std::string_view keys);
    std::string paste(const std::string& pasted);
    std::string press(terminal::Key key, int times = 1);
    std::string click(terminal::Point where);
    std::string resize(terminal::Size size);
    std::string restyle(terminal::Look look);
    std::string pass_time(base::Duration time);
    std::string text();

    /// Clicks the first place that shows `label`.
    std::string click(std::string_view label);

    /// Ticks, and returns how long the loop would then sleep.
    base::Timeout patience() { return shell_.tick(now_); }

    const terminal::Canvas& frame() const { return frame_; }
    int frames() const { return frames_; }

private:
    terminal::Size size() const override { return size_; }
    terminal::Look look() const override { return look_; }
    base::Time now() const override { return now_; }
    void show(const terminal::Canvas& canvas) override;
    std::optional<terminal::Event> wait(base::Timeout timeout) override;
    void suspend() override {}

    shell::Shell& shell_;
    terminal::Size size_{80, 24};
    terminal::Look look_{terminal::Palette::None, false};
    base::Time now_{};
    terminal::Canvas frame_{size_, look_};
    std::deque<terminal::Event> script_;
    int frames_ = 0;
};

}  // namespace harness
