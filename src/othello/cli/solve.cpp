#include <fmt/core.h>

#include <iostream>

#include "othello/cli/source.hpp"
#include "othello/cli/subcommands.hpp"
#include "othello/engine/engine.hpp"

namespace othello::cli {
namespace {

/// Beyond this, expect hours.
constexpr int many_empties = 30;

std::string solution(engine::Engine& engine, const Position& position) {
    const auto verdict = engine.solve(position);
    const auto move = verdict.move ? to_string(*verdict.move) : is_over(position) ? "none" : "pass";
    return fmt::format("{} {:+}", move, verdict.discs());
}

void solve(engine::Engine& engine, const Position& position, const std::string& place) {
    const int empties = position.board.empties().size();
    if (empties > many_empties && !is_over(position))
        complain(fmt::format("{}: warning: {} empty squares may take very long; Ctrl-C stops",
                             place, empties));
    std::cout << solution(engine, position) << '\n' << std::flush;
}

}  // namespace

int run_solve(const Request& request) {
    Source source(request.files[0], 16);
    source.warns_of_titles = true;  // The answers are told apart only by their order.
    engine::Engine engine(request.threads.value_or(engine::all_cores()), 22);
    int status = 0;
    source.read([&](const records::Record& record, std::size_t number) {
        const auto place =
            fmt::format("{}: {} {}", source.name(), record.line > 0 ? "line" : "game",
                        record.line > 0 ? record.line : number);
        if (record.problem.empty()) {
            solve(engine, record.end(), place);
        } else {
            complain(place + ": " + record.problem);
            status = 1;
        }
        return std::cout.good();
    });
    return status;
}

}  // namespace othello::cli
