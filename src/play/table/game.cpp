#include "play/table/game.hpp"

#include "base/translate.hpp"

namespace play {

Refusal refusal_in_line(std::size_t index, std::size_t count, const std::string& reason) {
    if (count == 1) return Refusal(reason);
    return Refusal(
        text::tr("Move {} of {} is refused, so none was played: {}", index + 1, count, reason));
}

}  // namespace play
