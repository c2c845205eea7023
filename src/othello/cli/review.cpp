#include <iostream>

#include "othello/cli/source.hpp"
#include "othello/cli/subcommands.hpp"
#include "othello/ui/review_words.hpp"
#include "terminal/progress.hpp"

namespace othello::cli {
namespace {

engine::Review review_with_progress(const records::Record& record, const std::string& label) {
    engine::Engine engine;
    terminal::Progress progress(label);
    const auto show = [&](std::size_t done) { progress.show(done, record.moves().size()); };
    return *review_game(engine, record.start(), record.moves(), engine::Engine::never, show);
}

}  // namespace

int run_review(const Options& options) {
    Source source(options.file);
    const auto record = source.game(options.game_number.value_or(1));
    if (record.moves().empty())
        throw std::runtime_error(source.name() + ": the game has no move to review");
    if (!options.game_number && source.games_read() > 1)
        complain(source.name() +
                 " has several games. This is the first; --game N chooses another.");
    std::cout << ui::words::review(review_with_progress(record, source.name())) << '\n';
    return 0;
}

}  // namespace othello::cli
