#include <iostream>
#include <utility>

#include "support/base/strings.hpp"
#include "support/shell/shell.hpp"
#include "support/terminal/line_reader.hpp"

namespace shell {
namespace {

class PlainLoop {
public:
    PlainLoop(Shell& shell, terminal::Process& process) : shell_(shell), process_(process) {}

    void run() {
        if (!shell_.done()) report(true);
        while (!shell_.done() && std::cout) {
            const base::Timeout patience = shell_.tick(process_.now());
            // A script cannot see when the computer has moved, so its lines wait for that.
            const bool held_up = report(false).busy && !shell_.surroundings.interactive;
            if (!held_up && input_.exhausted()) break;
            if (held_up || !input_.has_line()) {
                wait(patience, !held_up);
                continue;
            }
            take_input();
            if (!shell_.done()) report(true);
        }
        shell_.quit();
    }

private:
    /// Submits the next line. A diagram or a record whose lines came all at once is taken as a
    /// paste.
    void take_input() {
        constexpr std::size_t longest_piece = 100;
        read_ahead(longest_piece, 12);
        auto lines = input_.peek(longest_piece);
        // A mark at the start of the input tells the encoding of all of it, so UTF-16 ends the
        // program.
        if (std::exchange(is_first_line_, false)) lines[0] = text::without_bom(lines[0]);
        const auto lines_in_piece = shell_.surroundings.lines_in_piece;
        lines.resize(lines_in_piece ? lines_in_piece(lines) : 1);
        for (std::size_t i = 0; i < lines.size(); ++i) input_.take_line();
        lines.size() == 1 ? shell_.submit(lines[0]) : shell_.paste(text::join(lines, "\n"));
    }

    /// Reads until so many `lines` are complete, or no more input is waiting.
    void read_ahead(std::size_t lines, int most_blocks) {
        while (most_blocks-- > 0 && input_.wants_more(lines) && terminal::Process::has_input())
            input_.fill();
    }

    void wait(base::Timeout patience, bool want_input) {
        using terminal::Wake;
        std::cout.flush();
        const Wake wake = process_.wait(patience, want_input);
        if (wake == Wake::Input || wake == Wake::HangUp) {  // A closed pipe may still hold lines.
            input_.fill();
            read_ahead(1, 999);  // Signals must be heard in a line that never ends.
        } else if (wake == Wake::Suspend) {
            shell_.tick(process_.now());
            shell_.suspend();
            process_.suspend();
        } else if (wake == Wake::Leave) {
            shell_.quit();
        }
    }

    /// Prints what is new. A line that was just typed is always answered.
    Status report(bool answering) {
        Status now = shell_.status();
        const auto reply = shell_.take_reply().text;
        const bool new_report = now.report != last_.report && !now.report.empty();
        print(reply);
        if (new_report) print(now.report);
        last_.report = now.report;
        if (std::exchange(last_.save_warning, now.save_warning) != now.save_warning &&
            !now.save_warning.empty())
            std::cerr << now.save_warning << '\n';
        const bool changed = !now.diagram.empty() && report_game(now);
        if (answering || changed || new_report || !reply.empty()) print(now.prompt);
        return now;
    }

    /// Prints what has changed in the game. False if nothing has.
    bool report_game(const Status& now) {
        const bool moved = now.diagram != last_.diagram;
        const bool changed = moved || now.announcement != last_.announcement ||
                             now.caption != last_.caption || now.prompt != last_.prompt;
        if (moved && (!now.brief || last_.diagram.empty())) print(now.diagram);
        if (moved || now.situation != last_.situation) print(now.situation);
        if (moved || now.findings != last_.findings) print(now.findings);
        if (changed) print(now.clocks);
        if (moved || !last_.announcement.starts_with(now.announcement)) print(now.announcement);
        if (now.caption != last_.caption) print(now.caption);
        if (now.time_warning != last_.time_warning) print(now.time_warning);
        last_ = now;
        return changed;
    }

    Shell& shell_;
    terminal::Process& process_;
    terminal::LineReader input_{max_line_bytes + 1};
    Status last_;
    bool is_first_line_ = true;
};

}  // namespace

void run_plain(Shell& shell, terminal::Process& process) { PlainLoop(shell, process).run(); }

void print(const std::string& lines) {
    if (!lines.empty()) std::cout << lines << '\n';
}

}  // namespace shell
