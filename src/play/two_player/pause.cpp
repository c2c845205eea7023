#include "play/two_player/pause.hpp"

#include "support/base/translate.hpp"

namespace two_player {

shell::Status PauseMode::status() const {
    return {.prompt = text::tr("Paused. Press Enter to go on.")};
}

void PauseMode::draw(terminal::Canvas& canvas, const shell::Frame& frame) const {
    shell::draw_centered(canvas, frame.body(), text::tr("Paused") + "\n\n" + clocks_,
                         shell::styles::strong);
}

/// Letters go to the prompt. Any other key, or a click, ends the pause and does nothing else.
bool PauseMode::handle(const terminal::Event& event, const shell::Frame&) {
    const bool typing = shell_.typed().empty()
                            ? event.is_typing() && event.character != ' '
                            : event.is_typing() || event.key == terminal::Key::Enter;
    if (!typing) shell_.pop();
    return !typing;
}

void PauseMode::enter(std::string_view line) {
    shell_.pop();
    if (!shell::is_one_of(line, {"resume", "continuar", "retomar"})) shell_.submit(line);
}

}  // namespace two_player
