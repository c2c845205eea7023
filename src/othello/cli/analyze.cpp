#include <iostream>

#include "othello/cli/subcommands.hpp"
#include "othello/records/write.hpp"
#include "support/base/translate.hpp"

namespace othello::cli {
namespace {

/// The move, its value as "+18", "~+3" or "~-2.5", and what follows, with the passes.
std::string line_text(const Position& position, const game::Line<Othello>& line) {
    const int sign = must_pass(position) ? -1 : 1;
    std::vector<std::string> words;
    for (const auto& [color, move] : records::turns_of(position, line.moves))
        words.push_back(move ? to_string(*move) : "--");
    const double tenths = std::round(sign * line.value.score / 10.0);
    words.insert(words.begin() + 1, fmt::format("{}{:+g}", line.value.exact ? "" : "~",
                                                tenths == 0 ? 0 : tenths / 10));
    return text::join(words, " ");
}

}  // namespace

Position position_to_move(const Invocation& call) {
    const auto game = call.starting_game();
    const auto last = game.tree[game.at].move;
    return last ? play(game.tree.before(game.at), *last) : game.setup.start;
}

int run_analyze(const Invocation& call) {
    const Position position = position_to_move(call);
    if (is_over(position)) {
        complain(text::tr("the game is over, so there is no move to rate"));
        return 0;
    }
    auto limits = call.analysis_limits();
    if (must_pass(position)) limits.lines = 1;
    const auto found = make_coach(Othello(), call.threads)
                           ->searcher->search({skip_forced_pass(position), limits}, {}, {});
    for (const auto& line : found.lines) std::cout << line_text(position, line) << '\n';
    return 0;
}

}  // namespace othello::cli
