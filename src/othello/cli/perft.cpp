#include "othello/rules/perft.hpp"

#include <iostream>

#include "othello/cli/subcommands.hpp"

namespace othello::cli {

int run_perft(const Request& request) {
    auto random = request.random();
    const auto game = request.starting_game(random);
    // Not the game's own state, which has made a forced pass: here that counts as a ply.
    const auto last = game.tree[game.at].move;
    const Position position = last ? play(game.tree.before(game.at), *last) : game.setup.start;
    std::cout << perft(position, request.depth) << '\n';
    return 0;
}

}  // namespace othello::cli
