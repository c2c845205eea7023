#include <iostream>

#include "othello/cli/source.hpp"
#include "othello/cli/subcommands.hpp"
#include "othello/view/recording.hpp"
#include "othello/view/review_words.hpp"
#include "terminal/progress.hpp"

namespace othello::cli {
namespace {

analysis::Review review_with_progress(const records::Record& record, const std::string& label,
                                      std::optional<int> threads) {
    auto game = view::game_of(record);
    const auto coach = view::View::coach(threads);
    terminal::Progress progress(label);
    analysis::rate_moves(*coach->searcher, game.tree, game.end, coach->review_limits, {},
                         [&](game::NodeId node, const auto& rating) {
                             game.tree.rate(node, rating);
                             progress.show(game.end - node, game.end);
                         });
    return *analysis::review_of(game.tree, game.end);
}

}  // namespace

int run_review(const Request& request) {
    Source source(request.files[0]);
    const auto record = source.game(request.game_number.value_or(1));
    if (record.moves().empty())
        throw std::runtime_error(source.name() + ": the game has no move to review");
    if (!request.game_number && source.games_read() > 1)
        complain(source.name() +
                 " has several games. This is the first; --game N chooses another.");
    std::cout << view::words::review(review_with_progress(record, source.name(), request.threads))
              << '\n';
    return 0;
}

}  // namespace othello::cli
