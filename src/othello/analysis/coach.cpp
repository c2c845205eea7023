#include "othello/analysis/coach.hpp"

#include "othello/analysis/engine/levels.hpp"
#include "support/base/translate.hpp"

namespace othello::coach {
namespace {

using analysis::ReviewedMove;
using text::tr;
using text::trn;

std::string figure(game::Value value) { return fmt::format("{:+}", value.units()); }
std::string amount(int score) { return std::to_string(score / game::Value::per_unit); }

std::string legend(game::Side mover, bool exact) {
    const auto color = two_player::colors<Othello>()[mover];
    return exact ? tr("{}'s lead at the end, exact", color)
                 : tr("{}'s lead at the end, estimated", color);
}

std::string standing(game::Side mover, game::Value value) {
    const int discs = value.units();
    const auto ahead = two_player::colors<Othello>()[discs > 0 ? mover : other(mover)];
    if (discs == 0) return value.exact ? tr("it is a draw") : tr("it is about even");
    if (value.exact) return tr("{} wins by {} discs", ahead, std::abs(discs));
    return trn("{1} wins by about {0} disc", "{1} wins by about {0} discs", std::abs(discs), ahead);
}

std::string fault(const ReviewedMove& move) { return tr("lost {}", amount(move.loss)); }

std::string cost(const ReviewedMove& move) {
    const int discs = move.loss / game::Value::per_unit;
    if (discs == 0) return "";
    return move.exact() ? trn("gave up {} disc", "gave up {} discs", discs)
                        : trn("gave up about {} disc", "gave up about {} discs", discs);
}

std::string better(const ReviewedMove& move) { return tr("Best: {}.", move.best_name); }

analysis::ValueWords wording() {
    return {two_player::colors<Othello>(),
            tr("discs"),
            tr("Discs lost"),
            tr("Margins are in discs, for the mover. A ~ marks an estimate."),
            figure,
            amount,
            figure,
            legend,
            standing,
            fault,
            cost,
            better};
}

}  // namespace
}  // namespace othello::coach

std::unique_ptr<analysis::Coach<othello::Othello>> othello::make_coach(Othello,
                                                                       std::optional<int> threads) {
    return std::make_unique<analysis::Coach<Othello>>(analysis::Coach<Othello>{
        std::make_unique<engine::Engine>(threads.value_or(engine::all_cores())), coach::standards,
        coach::wording(), engine::level_limits, coach::explain});
}
