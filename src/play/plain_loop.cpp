#include "play/plain_loop.hpp"

#include <iostream>

#include "terminal/line_reader.hpp"

namespace play {
namespace {

using terminal::Wake;

class PlainLoop {
public:
    PlainLoop(Session& session, terminal::Process& process)
        : session_(session), process_(process) {}

    void run() {
        report();
        while (!session_.done() && !input_.exhausted() && std::cout) {
            if (input_.has_line()) {
                session_.submit(input_.take_line());
                if (!session_.done()) report();
            } else {
                wait();
            }
        }
        session_.leave();
    }

private:
    void wait() {
        std::cout.flush();
        switch (process_.wait({})) {
            case Wake::Input:
            case Wake::HangUp: return input_.fill();  // A closed pipe may still hold lines.
            case Wake::Suspend: return process_.suspend();
            case Wake::Leave: return session_.leave();
            case Wake::Resize:
            case Wake::TimeUp: return;
        }
    }

    void report() {
        print(session_.reply().text);
        const bool changed = revision_ != session_.revision();
        if (changed && session_.diagram() != diagram_) {
            diagram_ = session_.diagram();
            print(diagram_);
            print(session_.situation());
        }
        if (changed) print(session_.announcement());
        revision_ = session_.revision();
        print(session_.prompt());
    }

    Session& session_;
    terminal::Process& process_;
    terminal::LineReader input_{max_line_bytes + 1};
    std::optional<std::size_t> revision_;
    std::string diagram_;
};

}  // namespace

void run_plain(Session& session, terminal::Process& process) { PlainLoop(session, process).run(); }

void print(const std::string& lines) {
    if (!lines.empty()) std::cout << lines << '\n';
}

}  // namespace play
