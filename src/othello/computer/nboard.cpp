#include <algorithm>
#include <deque>
#include <future>
#include <iostream>

#include "othello/analysis/engine/levels.hpp"
#include "othello/computer/protocols.hpp"
#include "othello/records/read.hpp"
#include "othello/records/write.hpp"
#include "support/base/format.hpp"
#include "support/base/strings.hpp"
#include "support/base/unicode.hpp"
#include "support/terminal/line_reader.hpp"
#include "support/terminal/process.hpp"

namespace othello::protocols {
namespace {

using analysis::Limits;
using base::Duration;
using std::chrono::steady_clock;

constexpr int usual_depth = 16;

/// Reads a time written as "[[h:]m:]s".
Duration duration_of(std::string_view face) {
    const double seconds = records::seconds_in(face.substr(0, face.find(',')));
    return Duration(std::llround(1000 * std::min(seconds, 1e7)));
}

std::string upper_name(Move move) { return move ? text::upper(to_string(*move)) : "PA"; }

std::string discs_text(game::Value value, int sign = 1) {
    return fmt::format("{:.2f}", sign * value.score / 100.0);
}

/// A line of moves as "F5-D6-PA-C3".
std::string line_text(const Position& position, const std::vector<Square>& moves) {
    std::vector<std::string> names;
    std::ranges::transform(records::turns_of(position, moves), std::back_inserter(names),
                           upper_name, &records::Turn::move);
    return text::join(names, "-");
}

/// One request, answered on its own thread. It says nothing more once it has been abandoned.
struct Job {
    engine::Engine& engine;
    analysis::StopFlag stop;
    const std::atomic<bool>& abandoned;
    steady_clock::time_point began = steady_clock::now();

    void say(const std::string& line) const {
        if (!abandoned) std::cout << line + '\n' << std::flush;
    }

    double seconds() const {
        return std::chrono::duration<double>(steady_clock::now() - began).count();
    }

    /// Prints the engine's lines. A side that must pass gets only one, which begins with the pass.
    void say_lines(const Position& position, const engine::Analysis& report) const {
        const bool exact =
            std::ranges::all_of(report.lines, [](const auto& line) { return line.value.exact; });
        const auto depth = exact ? "100%"
                           : report.percent_sure > 0
                               ? fmt::format("{}@{}%", report.depth, report.percent_sure)
                               : std::to_string(report.depth);
        const int sign = must_pass(position) ? -1 : 1;
        for (const auto& [moves, value] :
             std::span(report.lines).first(sign < 0 ? 1 : report.lines.size()))
            say(fmt::format("search {} {} 0 {}", line_text(position, moves),
                            discs_text(value, sign), depth));
        say(fmt::format("nodestats {} {:.3f}", report.nodes, seconds()));
    }

    void hint(const Position& position, const Limits& limits) const {
        say("status Thinking");
        const auto show = [&](const engine::Analysis& report) { say_lines(position, report); };
        if (!is_over(position)) engine.search({skip_forced_pass(position), limits}, stop, show);
        say("status");
    }

    void go(const Position& position, const Limits& limits) const {
        if (legal_moves(position).empty()) return say("=== PA");
        say("status Thinking");
        const auto report = engine.search({position, limits}, stop);
        say_lines(position, report);
        say(fmt::format("=== {}/{}/{:.3f}", upper_name(report.lines[0].moves[0]),
                        discs_text(report.lines[0].value), seconds()));
    }

    /// Prints Black's margin after each ply, last to first. A pass is a ply.
    void analyze(const records::Record& game, const Limits& limits) const {
        std::vector<Position> positions{game.start()};
        for (const Square move : game.moves()) {
            if (must_pass(positions.back())) positions.push_back(pass(positions.back()));
            positions.push_back(play(positions.back(), move));
        }
        say("status Analyzing");
        for (auto ply = positions.size(); ply-- > 0 && !stop.stop_requested();)
            say(fmt::format("analysis {} {}", ply,
                            black_margin(skip_forced_pass(positions[ply]), limits)));
        say("status");
    }

    std::string black_margin(const Position& position, const Limits& limits) const {
        if (const auto result = outcome(position))
            return discs_text({100 * (result->tournament.black - result->tournament.white)});
        return discs_text(engine.search({position, limits}, stop).lines[0].value,
                          position.to_move == Color::Black ? 1 : -1);
    }
};

/// The engine's side of the NBoard protocol, version 2. It reads on while it searches.
class Nboard {
public:
    explicit Nboard(const Settings& settings)
        : random_(settings.random), engine_(settings.threads) {}
    ~Nboard() { cut_short(); }
    Nboard(const Nboard&) = delete;
    Nboard& operator=(const Nboard&) = delete;

    /// Runs a command, and returns false for `quit`. Unknown commands are ignored, as NBoard asks.
    bool execute(std::string_view line) {
        const auto words = text::split(line);
        const auto word = [&](std::size_t index) {
            return index < words.size() ? words[index] : "";
        };
        if (word(0) == "ping") ping(word(1));
        if (word(0) == "set" && word(1) == "game") set_game(line);
        if (word(0) == "set" && word(1) == "depth") {
            if (const auto depth = text::to_number(word(2))) depth_ = std::clamp(*depth, 1, 60);
        }
        const bool needs_game =
            word(0) == "move" || word(0) == "go" || word(0) == "hint" || word(0) == "analyze";
        if (!refusal_.empty() && needs_game) {
            // Queued as a job, or one that ends later would clear the status line.
            start(&Job::say, "status " + text::printable(refusal_));
            return true;
        }
        if (word(0) == "move") add_move(word(1));
        if (word(0) == "go") start(&Job::go, game_.end(), limits_to_move());
        if (word(0) == "hint")
            start(&Job::hint, game_.end(), limits_to_rate(text::to_number(word(1)).value_or(1)));
        if (word(0) == "analyze") start(&Job::analyze, game_, limits_to_rate(1));
        if (word(0) == "learn") learn();
        if (word(0) == "nboard") std::cout << "set myname Othello\nstatus\n" << std::flush;
        return word(0) != "quit";
    }

    bool has_waiting() const { return !waiting_.empty(); }

    /// Waits briefly for the running job, and starts the next job once it ends. A script does not
    /// wait for answers, so a job gets some time before it is cut short.
    void advance() {
        const bool runs = job_.valid() && job_.wait_for(Duration(2)) != std::future_status::ready;
        if (runs && steady_clock::now() - job_began_ < std::chrono::seconds(10)) return;
        cut_short();
        stop_ = {};
        abandoned_ = false;
        job_began_ = steady_clock::now();
        job_ = std::async(std::launch::async, waiting_.front(), Job{engine_, stop_, abandoned_});
        waiting_.pop_front();
    }

    /// Runs the jobs that are still queued, and cuts the last one short after `grace`.
    void finish(Duration grace) {
        while (has_waiting()) advance();
        if (job_.valid()) job_.wait_for(grace);
        cut_short();
    }

private:
    void cut_short() {
        stop_.request_stop();
        if (job_.valid()) job_.get();
    }

    /// There is no book to learn into, but the client waits for the answer, even after a ping.
    void learn() {
        ++unanswered_learns_;
        waiting_.emplace_back([this](const Job&) { answer_learns(); });
        advance();
    }

    void answer_learns() {
        for (int left = unanswered_learns_.exchange(0); left > 0; --left)
            std::cout << "learned\n" << std::flush;
    }

    /// Abandons every job, since the client now wants only the pong.
    void ping(std::string_view number) {
        waiting_.clear();
        abandoned_ = true;
        cut_short();
        answer_learns();
        std::cout << "pong " + text::printable(number) + '\n' << std::flush;
    }

    /// Reports a problem. The client's position now differs, so answers stop until the next game.
    void refuse(const std::string& problem) {
        refusal_ = problem;
        std::cout << "status " + text::printable(problem) + '\n' << std::flush;
    }

    void set_game(std::string_view line) try {
        const auto take = [&](const records::Record& record, std::size_t) {
            if (!record.problem.empty()) throw std::runtime_error(record.problem);
            game_ = record;
        };
        records::read_records(line.substr(line.find("game") + 4), "", {take});
        refusal_.clear();
    } catch (const std::runtime_error& error) {
        refuse(std::string("The game was not set: ") + error.what());
    }

    void add_move(std::string_view written) {
        const auto name = written.substr(0, written.find('/'));
        records::Record next = game_;
        if (is_pass(name) || parse_square(name))
            next.play(parse_square(name));
        else
            next.fail_not_a_square(name);
        if (!next.problem.empty()) return refuse("The move was not made: " + next.problem);
        next.charge(opponent(next.end().to_move), written);
        game_ = next;
    }

    Limits limits_to_rate(int lines) const {
        const int depth = depth_.value_or(usual_depth);
        return {.depth = depth, .solve_within = depth + 6, .lines = std::max(lines, 1)};
    }

    /// The limits for a move. NBoard never sends the time left, so it is worked out here.
    Limits limits_to_move() {
        const Color mover = game_.end().to_move;
        const std::string_view control =
            mover == Color::Black ? game_.time_controls.first : game_.time_controls.second;
        const auto slash = std::min(control.find('/'), control.size());
        const Duration initial = duration_of(control.substr(0, slash));
        const auto rest = control.substr(std::min(slash + 1, control.size()));
        const Duration increment = duration_of(rest.substr(0, rest.find('/')));
        if (initial == Duration(0)) return limits_to_rate(1);
        const auto [moves, seconds] = game_.time_used[static_cast<int>(mover)];
        const Duration left = initial + moves * increment - Duration(std::llround(1000 * seconds));
        auto limits = engine::full_strength(game_.end(), {std::max(left, Duration(0)), increment},
                                            depth_.value_or(analysis::unlimited));
        limits.seed = random_();
        return limits;
    }

    /// Queues a job that calls `work`, a member function of Job.
    void start(auto work, const auto&... arguments) {
        waiting_.emplace_back([=](const Job& job) { (job.*work)(arguments...); });
        advance();
    }

    std::mt19937_64 random_;
    engine::Engine engine_;
    records::Record game_;
    std::optional<int> depth_;
    analysis::StopFlag stop_;
    std::atomic<bool> abandoned_ = false;
    std::atomic<int> unanswered_learns_ = 0;
    std::string refusal_;
    std::deque<std::function<void(const Job&)>> waiting_;
    steady_clock::time_point job_began_;
    std::future<void> job_;
};

}  // namespace

void speak_nboard(const Settings& settings) {
    Nboard nboard(settings);
    terminal::LineReader input(1 << 16);
    while (!input.exhausted()) {
        if (!input.has_line() && nboard.has_waiting() && !terminal::Process::has_input())
            nboard.advance();
        else if (!input.has_line())
            input.fill();
        else if (!nboard.execute(text::without_bom(input.take_line())))
            return nboard.finish(Duration(500));
    }
    nboard.finish(std::chrono::seconds(2));
}

}  // namespace othello::protocols
