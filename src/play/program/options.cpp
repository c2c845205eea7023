#include "play/program/options.hpp"

#include "base/strings.hpp"

namespace play {

Random random_for(const Options& options) {
    return Random(options.seed.value_or(std::random_device()()));
}

Surroundings surroundings_for(const Options& options, const GameKind& kind) {
    const bool interactive = terminal::input_is_terminal();
    return {interactive, random_for(options), Autosave(Archive::of_user(kind), interactive)};
}

Contest contest_for(const Options& options, std::unique_ptr<Game> game) {
    Contest contest{std::move(game), options.names};
    contest.earlier.length = options.match_length;
    if (!options.clocks.empty()) {
        contest.clock = Clock::set({*parse_time_control(options.clocks.front()),
                                    *parse_time_control(options.clocks.back())},
                                   *contest.game);
    }
    return contest;
}

void play_opening(Game& game, const Options& options) {
    try {
        if (!text::trim(options.moves).empty()) game.play(options.moves);
    } catch (const Refusal& refusal) {
        throw std::runtime_error(std::string("--moves: ") + refusal.what());
    }
}

}  // namespace play
