#include "play/options.hpp"

#include "text/strings.hpp"

namespace play {

Surroundings surroundings_for(const Options& options) {
    return {terminal::input_is_terminal(), Random(options.seed.value_or(std::random_device()()))};
}

void play_opening(Game& game, const Options& options) {
    try {
        if (!text::trim(options.moves).empty()) game.play(options.moves);
    } catch (const Refusal& refusal) {
        throw std::runtime_error(std::string("--moves: ") + refusal.what());
    }
}

}  // namespace play
