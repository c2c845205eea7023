#pragma once

#include <utility>

#include "play/saves/autosave.hpp"
#include "play/session/command.hpp"

namespace play {

inline constexpr std::size_t max_line_length = 1024;
inline constexpr std::size_t max_line_bytes = 4 * max_line_length;

struct Message {
    enum class Kind { Note, Refusal, Alert, Page };

    std::string text;
    Kind kind = Kind::Note;
};

/// What a session takes from the program around it.
struct Surroundings {
    bool interactive = false;  ///< Someone is there to answer questions.
    Random random;
    Autosave autosave;
};

/// One sitting at either game. It takes typed lines and says in words how things stand; the
/// curses loop and the plain loop only carry those to and fro. Each game adds its own wording.
class Session {
public:
    Session(Contest contest, Surroundings surroundings);
    virtual ~Session() = default;
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// Acts on a move, a command or the answer to a question. A bad line changes only `reply`.
    void submit(std::string_view line);

    /// Lets time pass. `patience` is how soon the session needs to hear of it again.
    void tick(base::Time now);
    base::Timeout patience() const;

    /// Whether work in the background is yet to be heard from.
    virtual bool busy() const { return false; }

    void say(Message message) { reply_ = std::move(message); }

    Message take_reply() { return std::exchange(reply_, {}); }

    /// Drops the reply and any open question, and ends a pause.
    void dismiss();
    void leave();

    /// Move through the history, stopping at its ends.
    void go_to(std::size_t ply);
    void step(int moves);

    const Contest& contest() const { return contest_; }
    const Message& reply() const { return reply_; }
    bool interactive() const { return surroundings_.interactive; }
    bool asking() const { return question_.has_value(); }
    bool visiting() const { return set_aside_.has_value(); }
    bool paused() const { return paused_; }
    bool done() const { return done_; }
    const Autosave& autosave() const { return surroundings_.autosave; }

    /// Whether a line typed now may be a move.
    bool awaits_move() const {
        return !asking() && !contest_.outcome() && !contest_.computer_to_move();
    }

    /// Counts the changes to the game, so that a screen can tell when to forget a selection.
    std::size_t revision() const { return revision_; }

    /// "Black to move", or whatever else is being asked.
    std::string prompt() const;

    /// What nobody may miss, such as a pass or the result. Usually empty.
    std::string announcement() const;

    /// The top line: the score of the match, unless the game has more to say.
    virtual std::string caption() const;

    /// Empty at the start.
    virtual std::string last_move() const = 0;

    /// The board as text, and the lines that follow it in plain mode.
    virtual std::string diagram() const = 0;
    virtual std::string situation() const = 0;

    /// What plain mode prints in place of a picture, such as a review's graph.
    virtual std::string report() const { return ""; }

    /// What stays in the scrollback: enough to play the game again.
    virtual std::string farewell() const = 0;

protected:
    virtual std::string rules() const = 0;
    virtual std::string legal_moves() const = 0;
    virtual std::string ending(const Outcome& outcome) const = 0;
    virtual std::string pass_notice() const = 0;

    /// The commands to offer when the game is over.
    virtual std::string closing_commands() const;

    /// Called when a move turns a visited game into the players' own, before that is saved.
    virtual void branch_off(Game&) {}

    /// Starts and collects work in the background. Called on every tick, unless the game is paused.
    virtual void work(base::Time) {}

    /// Plays a line that is no command.
    virtual void play(std::string_view line);

    Random& random() { return surroundings_.random; }

    /// Goes before help and quit.
    void add_command(Command command) { commands_.insert(commands_.end() - 2, std::move(command)); }

    /// Sets the game aside to step through another, which is not saved. A move made there begins a
    /// new game from that point.
    void visit(Contest other);
    void end_visit();

    /// The players' game, even while it is set aside.
    const Contest& own_contest() const { return set_aside_ ? *set_aside_ : contest_; }

    /// A line that `take` does not accept drops the question, and counts as an ordinary line.
    struct Question {
        std::string text;
        std::function<bool(std::string_view line)> take;
    };
    void ask(Question question) { question_ = std::move(question); }
    void confirm(const std::string& question, const std::function<void()>& action);

private:
    std::vector<Command> standard_commands();
    void interpret(std::string_view line);

    void save();
    void save_running_clock();
    void changed();

    void show_help();
    void show_moves();
    void undo();
    void redo();
    void start_next_game();
    void resign();
    void pause();
    void resume(std::string_view id);

    Contest contest_;
    std::optional<Contest> set_aside_;
    Surroundings surroundings_;
    std::vector<Command> commands_;
    Message reply_;
    std::optional<Question> question_;
    std::size_t revision_ = 0;
    std::optional<base::Time> now_;
    bool paused_ = false;
    bool done_ = false;
};

}  // namespace play
