#include <fmt/core.h>

#include <iostream>

#include "base/input.hpp"
#include "base/strings.hpp"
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

/// False if the line is neither a position nor a comment.
bool solve_line(engine::Engine& engine, std::string_view line, const std::string& place) try {
    const auto cells = text::with_plain_spaces(line.substr(0, line.find_first_of(";%#")));
    if (text::trim(cells).empty()) return true;
    const Position position = parse_position(cells);
    const int empties = position.board.empties().size();
    if (empties > many_empties && !is_over(position))
        complain(fmt::format("{}: warning: {} empty squares may take very long; Ctrl-C stops",
                             place, empties));
    std::cout << solution(engine, position) << '\n' << std::flush;
    return true;
} catch (const NotationError& error) {
    complain(place + ": " + error.what());
    return false;
}

}  // namespace

int run_solve(const Request& request) {
    const auto name = text::input_name(request.files[0]);
    const auto content = read_file(request.files[0], 16);
    engine::Engine engine(request.threads.value_or(engine::all_cores()), 22);
    std::string_view rest = text::without_bom(content);
    if (text::trim(rest).empty()) throw std::runtime_error(name + ": the file is empty");
    int status = 0;
    for (int number = 1; !rest.empty(); ++number) {
        if (!solve_line(engine, text::take_line(rest), fmt::format("{}: line {}", name, number)))
            status = 1;
    }
    return status;
}

}  // namespace othello::cli
