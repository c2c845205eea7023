#pragma once

#include "support/base/translate.hpp"
#include "support/shell/shell.hpp"

namespace two_player {

/// Hides the board. The clocks stand still because only the top mode is told that time passes.
class PauseMode final : public shell::Mode {
public:
    PauseMode(shell::Shell& shell, std::string clocks)
        : shell_(shell), clocks_(std::move(clocks)) {}

    shell::Status status() const override {
        return {.prompt = text::tr("Paused. Press Enter to go on.")};
    }

    void draw(terminal::Canvas& canvas, const shell::Frame& frame) const override {
        shell::draw_centered(canvas, frame.body(), text::tr("Paused") + "\n\n" + clocks_,
                             shell::styles::strong);
    }

    /// Letters go to the prompt. Any other key, or a click, ends the pause and does nothing else.
    bool handle(const terminal::Event& event, const shell::Frame&) override {
        const bool typing = shell_.typed().empty()
                                ? event.is_typing() && event.character != ' '
                                : event.is_typing() || event.key == terminal::Key::Enter;
        if (!typing) shell_.pop();
        return !typing;
    }

    void enter(std::string_view line) override {
        shell_.pop();
        if (!text::is_keyword(line, "resume")) shell_.submit(line);
    }

private:
    shell::Shell& shell_;
    std::string clocks_;
};

}  // namespace two_player
