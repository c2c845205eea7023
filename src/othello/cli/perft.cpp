#include "othello/rules/perft.hpp"

#include <iostream>

#include "othello/cli/subcommands.hpp"

namespace othello::cli {

int run_perft(const Options& options) {
    auto random = play::random_for(options);
    const auto game = starting_game(options, random);
    // The game has already made a forced pass, which here counts as a ply.
    Position position = game.position();
    if (game.passed_before(game.ply())) position.to_move = opponent(position.to_move);
    std::cout << perft(position, options.depth) << '\n';
    return 0;
}

}  // namespace othello::cli
