#include "harness/scripted_terminal.hpp"

#include "support/base/strings.hpp"
#include "support/base/unicode.hpp"

namespace harness {
namespace {

using terminal::Key;

/// Breaks out of the loop where a real terminal would wait for the player.
struct ScriptEnded : std::exception {};

}  // namespace

std::string ScriptedTerminal::type(std::string_view keys) {
    for (const char key : keys) script_.push_back({key == '\n' ? Key::Enter : Key::Character, key});
    return text();
}

std::string ScriptedTerminal::paste(const std::string& pasted) {
    script_.push_back({.key = Key::Paste, .text = pasted});
    return text();
}

std::string ScriptedTerminal::press(Key key, int times) {
    script_.insert(script_.end(), times, {key});
    return text();
}

std::string ScriptedTerminal::click(terminal::Point where) {
    script_.push_back({Key::Click, 0, where});
    return text();
}

std::string ScriptedTerminal::click(std::string_view label) {
    const auto all = text();
    std::string_view rest = all;
    for (int y = 0; !rest.empty(); ++y) {
        const auto row = text::take_line(rest);
        const auto at = row.find(label);
        if (at != std::string_view::npos) return click({text::width(row.substr(0, at)), y});
    }
    throw std::runtime_error(std::string(label) + " is not on the screen:\n" + all);
}

std::string ScriptedTerminal::resize(terminal::Size size) {
    size_ = size;
    return press(Key::Redraw);
}

std::string ScriptedTerminal::restyle(terminal::Look look) {
    look_ = look;
    return text();
}

std::string ScriptedTerminal::pass_time(base::Duration time) {
    text();
    now_ += time;
    return text();
}

std::string ScriptedTerminal::text() {
    try {
        shell::run_screen(shell_, *this);
    } catch (const ScriptEnded&) {
        return frame_.text();
    }
    return "(closed)";
}

void ScriptedTerminal::show(const terminal::Canvas& canvas) {
    frame_ = canvas;
    ++frames_;
}

std::optional<terminal::Event> ScriptedTerminal::wait(base::Timeout timeout) {
    if (script_.empty() && timeout == base::Duration(0)) return std::nullopt;
    if (script_.empty()) throw ScriptEnded();
    auto event = script_.front();
    script_.pop_front();
    return event;
}

}  // namespace harness
