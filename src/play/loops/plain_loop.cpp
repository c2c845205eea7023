#include "play/loops/plain_loop.hpp"

#include <iostream>
#include <utility>

#include "play/table/words.hpp"
#include "terminal/line_reader.hpp"

namespace play {
namespace {

using terminal::Wake;

/// Whether `text` is something to say that was not said last time.
bool is_new(const std::string& text, std::string& last) {
    return std::exchange(last, text) != text && !text.empty();
}

class PlainLoop {
public:
    PlainLoop(Session& session, terminal::Process& process)
        : session_(session), process_(process) {}

    void run() {
        session_.tick(process_.now());
        report_changes(true);
        while (!session_.done() && (!input_.exhausted() || held_up()) && std::cout) {
            if (!input_.has_line() || held_up()) wait();
            session_.tick(process_.now());
            report_changes(false);
            if (!input_.has_line() || held_up() || session_.done()) continue;
            session_.submit(input_.take_line());
            if (!session_.done()) report_changes(true);
        }
        session_.leave();
    }

private:
    /// A script cannot see when the computer has moved, so its lines wait for that.
    bool held_up() const {
        return !session_.interactive() && session_.busy() && !session_.paused();
    }
    void wait() {
        std::cout.flush();
        switch (process_.wait(session_.patience(), !held_up())) {
            case Wake::Input:
            case Wake::HangUp: return input_.fill();  // A closed pipe may still hold lines.
            case Wake::Suspend: return process_.suspend();
            case Wake::Leave: return session_.leave();
            case Wake::Work:
            case Wake::Resize:
            case Wake::TimeUp: return;
        }
    }

    /// Says what is new. A line that was just typed is always answered.
    void report_changes(bool answering) {
        const auto reply = session_.take_reply().text;
        print(reply);
        if (is_new(session_.report(), report_)) print(report_);
        const bool changed = std::exchange(revision_, session_.revision()) != session_.revision();
        if (changed) report_game();
        if (is_new(session_.autosave().warning(), save_warning_))
            std::cerr << save_warning_ << '\n';
        if (is_new(words::time_warning(session_.contest()), time_warning_)) print(time_warning_);
        if (answering || changed || !reply.empty()) print(session_.prompt());
    }

    void report_game() {
        if (is_new(session_.diagram(), diagram_)) {
            print(diagram_);
            print(session_.situation());
        }
        print(words::clocks(session_.contest()));
        print(session_.announcement());
        if (is_new(session_.caption(), caption_)) print(caption_);
    }

    Session& session_;
    terminal::Process& process_;
    terminal::LineReader input_{max_line_bytes + 1};
    std::optional<std::size_t> revision_;
    std::string diagram_;
    std::string caption_;
    std::string report_;
    std::string save_warning_;
    std::string time_warning_;
};

}  // namespace

void run_plain(Session& session, terminal::Process& process) { PlainLoop(session, process).run(); }

void print(const std::string& lines) {
    if (!lines.empty()) std::cout << lines << '\n';
}

}  // namespace play
