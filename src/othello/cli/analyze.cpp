#include <iostream>

#include "othello/cli/subcommands.hpp"
#include "support/base/translate.hpp"

namespace othello::cli {
namespace {

/// A value as "+18", "~+3" or "~-2.5".
std::string value_text(game::Value value) {
    const double tenths = std::round(value.score / 10.0);
    return fmt::format("{}{:+g}", value.exact ? "" : "~", tenths == 0 ? 0 : tenths / 10);
}

/// The move, its value and what follows, with the passes.
std::string line_text(Position position, const game::Line<Othello>& line) {
    const int sign = must_pass(position) ? -1 : 1;
    std::vector<std::string> words;
    for (const Square move : line.moves) {
        if (must_pass(position)) words.emplace_back("--");
        position = play(skip_forced_pass(position), move);
        words.push_back(to_string(move));
    }
    words.insert(words.begin() + 1, value_text({sign * line.value.score, line.value.exact}));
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
