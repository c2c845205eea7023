#pragma once

#include <memory>
#include <utility>

#include "support/base/writer.hpp"
#include "support/shell/mode.hpp"
#include "support/shell/prompt.hpp"
#include "support/terminal/process.hpp"
#include "support/terminal/terminal.hpp"

namespace shell {

/// What the shell and its modes take from the program around them.
struct Surroundings {
    std::string title;
    terminal::Size smallest_window;
    bool interactive = false;  ///< Someone is there to answer questions.
    bool full_screen = false;
    std::function<void()> wake;  ///< Makes the loop tick soon. Any thread may call it.

    /// Counts how many leading lines are one paste. Plain mode needs this, as pastes are unmarked.
    std::size_t (*lines_in_piece)(std::span<const std::string>) = nullptr;
};

/// How the players like the game shown. These choices hold in every mode, and are not saved.
struct Preferences {
    bool brief = false;    ///< Plain mode says what changed, and gives the board only when asked.
    bool flipped = false;  ///< The board is turned round.
};

/// A stack of modes, and all that they share: the prompt, the reply, questions, help and quitting.
class Shell final {
public:
    explicit Shell(Surroundings around) : surroundings(std::move(around)) {}

    Surroundings surroundings;
    Preferences preferences;
    base::Writer writer;

    // For the modes.

    template <class Kind, class... Arguments>
    Kind& push(Arguments&&... arguments) {
        auto mode = std::make_unique<Kind>(*this, std::forward<Arguments>(arguments)...);
        Kind& pushed = *mode;
        place(std::move(mode));
        return pushed;
    }
    void pop();

    /// Marks the top mode as the one that the program began in. The players have not seen what is
    /// below it, so there is no going back from it.
    void begin_here() { stack_.back().is_first = true; }
    bool can_go_back() const { return !stack_.back().is_first; }
    void back_or_quit() { can_go_back() ? pop() : quit(); }

    bool is_on_top(const Mode& mode) const { return &top() == &mode; }

    /// Pops every mode above this one.
    void return_to(const Mode& mode);

    void say(std::string text, Message::Kind kind = Message::Kind::Note);

    /// Asks `question`, and does `action` on a yes. With nobody to ask, does `action` at once.
    void confirm(const std::string& question, const std::function<void()>& action);
    bool asking() const { return question_.has_value(); }

    /// Drops the reply and any open question.
    void dismiss();

    const std::string& typed() const { return stack_.back().prompt.line(); }
    void clear_prompt() { stack_.back().prompt = {}; }

    /// Acts on a move, a command or the answer to a question. A bad line changes only the reply.
    void submit(std::string_view line);

    // For the loops.

    /// Uses a paste whole or not at all. A single line that is no game goes to the prompt.
    void paste(std::string_view text);

    /// Lets time pass, and returns how soon the shell needs its next tick.
    base::Timeout tick(base::Time now);
    void handle(const terminal::Event& event, terminal::Size window);
    void draw(terminal::Canvas& canvas) const;
    Status status() const;
    /// The top mode's commands, and those of the modes below that work anywhere.
    Commands commands();
    const Message& reply() const { return reply_; }
    Message take_reply() { return std::exchange(reply_, {}); }
    /// Saves before Ctrl-Z stops the program, which may never be continued.
    void suspend();
    void quit();
    bool done() const { return done_; }
    Farewell farewell() const;

private:
    struct Level {
        std::unique_ptr<Mode> mode;
        Prompt prompt;
        bool is_first = false;
    };
    struct Question {
        std::string text;
        std::function<void()> action;
    };

    Mode& top() const { return *stack_.back().mode; }
    Mode& timed_mode() const;
    void place(std::unique_ptr<Mode> mode);
    void attempt(const std::function<void()>& action);
    void interpret(std::string_view line);
    void enter_or_suggest(std::string_view line, const Commands& known);
    void interpret_paste(std::string_view text);
    bool answer(std::string_view line);
    void react(const terminal::Event& event, const Frame& frame);
    void show_help(bool all);

    std::vector<Level> stack_;
    std::vector<std::unique_ptr<Mode>>
        popped_;  ///< Kept until the next tick, since a mode pops itself.
    Message reply_;
    std::optional<Question> question_;
    std::optional<base::Time> now_;
    base::Time next_retry_{};
    bool done_ = false;
};

/// The curses loop: redraw, wait, handle what came, until the players leave.
void run_screen(Shell& shell, terminal::Terminal& terminal);

/// The plain loop: the same game in lines of text, for pipes and screen readers.
void run_plain(Shell& shell, terminal::Process& process);

/// Writes lines to standard output, unless there are none.
void print(const std::string& lines);

}  // namespace shell
