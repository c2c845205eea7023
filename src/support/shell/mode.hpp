#pragma once

#include "support/base/time.hpp"
#include "support/shell/command.hpp"
#include "support/shell/frame.hpp"
#include "support/terminal/event.hpp"

namespace shell {

struct Message {
    enum class Kind { Note, Refusal, Alert };

    std::string text;
    Kind kind = Kind::Note;
};

/// A mode's state in words, for the full screen and for plain mode. Empty fields are left out.
struct Status {
    std::string caption;
    std::string prompt;
    std::string notice;        ///< News such as the last move. Plain mode has it in `situation`.
    std::string announcement;  ///< News that must be seen, such as a pass or the result.
    std::string time_warning;
    std::string save_warning;  ///< The shell fills this in, from its writer.

    /// The bottom line of the full screen: what to do, and commands that can be clicked.
    std::string instructions;
    std::vector<std::string> offers;

    /// What plain mode prints in place of the picture.
    std::string report;
    std::string diagram;
    std::string situation;
    std::string findings;  ///< The engine's values, which may arrive after the diagram.
    std::string clocks;

    bool brief = false;  ///< The diagram is printed once, and not each time that it changes.
    bool busy = false;   ///< Something is being worked out, which a script should wait for.
};

/// What is printed when the program ends.
struct Farewell {
    std::string announcement;  ///< The result. Plain mode has printed it already.
    std::string diagnostic;
    std::string record;
};

struct Help {
    std::string general;
    std::string full_screen;  ///< Help on keys, clicks and marks, which plain mode lacks.
};

/// One screen of the program: playing, studying, a list or a form. Only the mode on top of the
/// shell's stack gets keys and ticks, so a mode need not know of the others.
class Mode {
public:
    Mode() = default;
    Mode(const Mode&) = delete;
    Mode& operator=(const Mode&) = delete;
    virtual ~Mode() = default;

    virtual Status status() const = 0;
    virtual void draw(terminal::Canvas& canvas, const Frame& frame) const = 0;

    /// Sees every key and click before the prompt does. True keeps the event from the prompt.
    virtual bool handle(const terminal::Event& event, const Frame& frame) = 0;

    /// Takes a typed line that is no command. Throws base::Refusal.
    virtual void enter(std::string_view) {}

    /// Whether the line goes to `enter` even though it looks like a command.
    virtual bool claims(std::string_view) const { return true; }

    /// Takes a whole paste. Returns false to leave the paste to the prompt.
    virtual bool paste(std::string_view) { return false; }

    virtual Commands commands() { return {}; }
    virtual Help help() const { return {}; }

    /// Lets time pass, and returns how soon the mode needs its next tick.
    virtual base::Timeout tick(base::Duration) { return std::nullopt; }

    /// Whether ticks go to the mode below, so that its clock runs on.
    virtual bool passes_time_on() const { return false; }

    /// Called when the mode stops being on top, for whatever reason.
    virtual void step_aside() {}

    /// Called before Ctrl-Z stops the program.
    virtual void suspend() { step_aside(); }

    /// What to print when the program ends. If this returns nothing, the mode below is asked.
    virtual std::optional<Farewell> farewell() const { return std::nullopt; }
};

}  // namespace shell
