#include "extras/records/pgn/termination.hpp"

#include <array>

#include "support/base/strings.hpp"

namespace pgn {

std::string_view termination_of(game::Outcome::Reason reason) {
    constexpr std::array values{"", "resignation", "time forfeit", "agreement", "forfeit"};
    return values[static_cast<int>(reason)];
}

std::optional<game::Outcome::Reason> early_loss_in(std::string_view termination) {
    using enum game::Outcome::Reason;
    const auto words = text::lower(termination);
    const auto has = [&](const char* part) { return words.find(part) != std::string::npos; };
    if (has("time")) return Time;
    if (has("forfeit") || has("abandoned") || has("infraction") || has("disconnect"))
        return Forfeit;
    // In French and Portuguese, to abandon is to resign.
    if (has("resign") || has("abandon")) return Resignation;
    return std::nullopt;
}

}  // namespace pgn
