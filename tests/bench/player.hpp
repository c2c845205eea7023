#pragma once

#include <benchmark/benchmark.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cmath>

#include "harness/program.hpp"
#include "support/base/strings.hpp"

namespace bench {

/// A program that plays, a line of a protocol at a time.
class Player {
public:
    explicit Player(const harness::Arguments& arguments) {
        std::array<int, 2> ends{};
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
        child_ = fork();
        if (child_ == 0) {
            for (const int stream : {STDIN_FILENO, STDOUT_FILENO}) dup2(ends[1], stream);
            harness::become(arguments, state_, {});
        }
        close(ends[1]);
        socket_ = ends[0];
    }
    ~Player() {
        tell("quit");
        close(socket_);
        harness::reap(child_);
    }
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;

    void tell(const std::string& lines) const {
        send(socket_, (lines + '\n').data(), lines.size() + 1, MSG_NOSIGNAL);
    }

    /// The rest of the next line that begins with `sign`.
    std::string ask(const std::string& lines, std::string_view sign) const {
        tell(lines);
        std::string answer;
        for (char byte = 0; read(socket_, &byte, 1) == 1 && !answer.starts_with('?');) {
            if (byte == '\n' && answer.starts_with(sign))
                return std::string(text::trim(answer.substr(sign.size())));
            answer += byte;
            if (byte == '\n') answer.clear();
        }
        throw std::runtime_error("no answer to " + lines);
    }

    /// Of processor time, on all its threads.
    double seconds() const {
        clockid_t clock{};
        timespec time{};
        clock_getcpuclockid(child_, &clock);
        clock_gettime(clock, &time);
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
    }

private:
    harness::Folder state_;
    pid_t child_ = -1;
    int socket_ = -1;
};

/// The two games of a pair are not independent, so the interval is taken over pairs.
struct Share {
    double points = 0;
    double squares = 0;
    double pairs = 0;

    /// From 0 for two losses to 1 for two wins.
    void add(double pair) { *this = {points + pair, squares + pair * pair, pairs + 1}; }

    void report(benchmark::State& state) const {
        const double share = points / pairs;
        state.counters["percent"] = 100 * share;
        state.counters["plus_or_minus"] =
            196 * std::sqrt((squares / pairs - share * share) / (pairs - 1));
    }
};

}  // namespace bench
