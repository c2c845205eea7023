#include <iostream>

#include "othello/analysis/engine/engine.hpp"
#include "othello/cli/subcommands.hpp"
#include "support/base/format.hpp"
#include "support/base/translate.hpp"
#include "support/terminal/progress.hpp"

namespace othello::cli {
namespace {

/// Solving a position with more empty squares than this may take hours.
constexpr int many_empties = 32;

class Solutions {
public:
    explicit Solutions(int threads) : threads_(threads) {}

    /// The best move and the final margin. `place` labels the progress and any warning.
    std::string solution(const Position& position, const std::string& place) {
        if (const auto result = outcome(position)) {
            const int lead = result->tournament.black - result->tournament.white;
            return fmt::format("none {:+}", position.to_move == Color::Black ? lead : -lead);
        }
        const int empties = position.board.empties().size();
        if (empties > many_empties)
            complain(text::tr("{}: warning: {} empty squares may take very long; Ctrl-C stops",
                              place, empties));
        terminal::Progress progress(place);
        const auto show = [&](const engine::Analysis& report) {
            const auto stage = report.percent_sure > 0
                                   ? fmt::format("{}% sure", report.percent_sure)
                                   : text::tr("depth {}", report.depth);
            progress.show(fmt::format("{} {:+}, {}", to_string(report.lines[0].moves[0]),
                                      report.lines[0].value.units(), stage));
        };
        const auto best =
            engine_for(position).search({skip_forced_pass(position)}, {}, show).lines[0];
        if (must_pass(position)) return fmt::format("pass {:+}", -best.value.units());
        return fmt::format("{} {:+}", to_string(best.moves[0]), best.value.units());
    }

private:
    /// An engine whose table suits `position`, up to 640 MiB. Too large a table is slower.
    engine::Engine& engine_for(const Position& position) {
        const int bits = std::clamp(position.board.empties().size() - 4, 16, 23);
        if (bits > bits_) engine_.emplace(threads_, bits_ = bits);
        return *engine_;
    }

    int threads_;
    int bits_ = 0;
    std::optional<engine::Engine> engine_;
};

}  // namespace

int run_solve(const Invocation& call) {
    files::FileReader<Othello> reader;
    reader.max_mebibytes = 16;
    reader.listener = {.wants_titles = true};  // A skipped line would shift the answers.
    Solutions solutions(call.threads.value_or(base::usable_cores()));
    reader.read_file(call.files[0], [&](const records::Record& record) {
        const auto place = record.line > 0 ? text::tr("{}: line {}", reader.name, record.line)
                                           : text::tr("{}: game {}", reader.name, reader.count);
        if (record.problem.empty())
            std::cout << solutions.solution(record.end(), place) << '\n' << std::flush;
        else
            reader.fail(place + ": " + record.problem);
        return std::cout.good();
    });
    return reader.status;
}

}  // namespace othello::cli
