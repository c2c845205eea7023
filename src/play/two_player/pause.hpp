#pragma once

#include "support/shell/shell.hpp"

namespace two_player {

/// Hides the board. The clocks stand still because the game below hears of no time.
class PauseMode final : public shell::Mode {
public:
    PauseMode(shell::Shell& shell, std::string clocks)
        : shell_(shell), clocks_(std::move(clocks)) {}

    shell::Status status() const override;
    void draw(terminal::Canvas& canvas, const shell::Frame& frame) const override;
    bool handle(const terminal::Event& event, const shell::Frame& frame) override;
    void enter(std::string_view line) override;

private:
    shell::Shell& shell_;
    std::string clocks_;
};

}  // namespace two_player
