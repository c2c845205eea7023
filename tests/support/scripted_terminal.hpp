#pragma once

#include <deque>

#include "play/loops/curses_loop.hpp"

namespace support {

/// Drives a screen through the real loop, with no real terminal. Each call returns the last frame.
class ScriptedTerminal final : private terminal::Terminal {
public:
    explicit ScriptedTerminal(play::Screen& screen) : screen_(screen) {}

    /// A newline is Enter.
    std::string type(std::string_view keys);
    std::string press(terminal::Key key, int times = 1);
    std::string click(terminal::Point where);
    std::string resize(terminal::Size size);
    std::string restyle(terminal::Look look);
    std::string pass_time(base::Duration time);
    std::string text();

    /// Clicks the first place that shows `label`.
    std::string click(std::string_view label);

    const terminal::Canvas& frame() const { return frame_; }
    int frames() const { return frames_; }

private:
    terminal::Size size() const override { return size_; }
    terminal::Look look() const override { return look_; }
    base::Time now() const override { return now_; }
    void show(const terminal::Canvas& canvas) override;
    std::optional<terminal::Event> wait(base::Timeout timeout) override;

    play::Screen& screen_;
    terminal::Size size_{80, 24};
    terminal::Look look_{terminal::Palette::None, false};
    base::Time now_{};
    terminal::Canvas frame_{size_, look_};
    std::deque<terminal::Event> script_;
    int frames_ = 0;
};

}  // namespace support
