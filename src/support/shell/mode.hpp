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

/// How a mode stands, in words. Both loops show it, and whatever is empty is left out.
struct Status {
    std::string caption;
    std::string prompt;
    std::string notice;        ///< Such as the last move. Plain mode has it in `situation`.
    std::string announcement;  ///< What nobody may miss, such as a pass or the result.
    std::string time_warning;
    std::string save_warning;

    /// The bottom line of the full screen: what to do, and commands that can be clicked.
    std::string instructions;
    std::vector<std::string> offers;

    /// What plain mode prints in place of the picture.
    std::string report;
    std::string diagram;
    std::string situation;
    std::string findings;  ///< About this board, and perhaps later than it.
    std::string clocks;

    bool brief = false;  ///< The diagram is printed once, and not each time that it changes.
    bool busy = false;   ///< Something is being worked out, which a script should wait for.
};

/// What stays in the scrollback.
struct Farewell {
    std::string announcement;  ///< Plain mode has printed it already.
    std::string diagnostic;
    std::string record;
};

struct Help {
    std::string general;
    std::string full_screen;  ///< About keys, clicks and marks, which plain mode has none of.
};

/// Playing, studying, a list or a form. Only the mode on top of the shell's stack hears of keys and
/// time, so none needs to know which others there are.
class Mode {
public:
    Mode() = default;
    Mode(const Mode&) = delete;
    Mode& operator=(const Mode&) = delete;
    virtual ~Mode() = default;

    virtual Status status() const = 0;
    virtual void draw(terminal::Canvas& canvas, const Frame& frame) const = 0;

    /// Sees every key and click before the prompt does. True if that used it up.
    virtual bool handle(const terminal::Event& event, const Frame& frame) = 0;

    /// Takes a line that is no command, or that it `claims` even if it looks like one. Throws
    /// base::Refusal.
    virtual void enter(std::string_view) {}
    virtual bool claims(std::string_view) const { return true; }

    /// Takes a whole paste. False leaves it to the prompt.
    virtual bool paste(std::string_view) { return false; }

    virtual Commands commands() { return {}; }
    virtual Help help() const { return {}; }

    /// Lets time pass, and returns how soon it must be told again.
    virtual base::Timeout tick(base::Duration) { return std::nullopt; }

    /// Whether the time goes to the mode below, whose position this one shows.
    virtual bool passes_time_on() const { return false; }

    /// Called when it stops being on top, for whatever reason; and before Ctrl-Z.
    virtual void step_aside() {}
    virtual void suspend() { step_aside(); }

    /// Nothing leaves the last word to the mode below.
    virtual std::optional<Farewell> farewell() const { return std::nullopt; }
};

}  // namespace shell
