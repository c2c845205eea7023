#include "onitama/analysis/coach.hpp"

#include <cmath>

#include "onitama/analysis/engine/engine.hpp"
#include "onitama/analysis/engine/levels.hpp"
#include "support/base/translate.hpp"

namespace onitama::coach {
namespace {

using analysis::ReviewedMove;
using game::Value;
using text::tr;
using text::trn;

/// How Onitama's moves are judged. Ten plies are enough to see that a move allows a win in 5.
constexpr analysis::Standards standards{
    .rough = {.depth = 4, .solve_within = 7},
    .thorough = {.depth = 10, .solve_within = 10},
    .check = {.depth = 13, .solve_within = 10, .repeatable = true},
    .glance = {.depth = 6, .solve_within = 7},
    .grain = 10,
    .error = 50,
    .notable = 50,
    .within_reach = 100};

/// The least loss that is mentioned. A smaller loss is within the engine's error.
constexpr int least_loss = 30;

bool is_win(Value value) { return value.exact && value.score > 0; }
bool is_loss(Value value) { return value.exact && value.score < 0; }
double students(int score) { return std::round(score / 10.0) / 10 + 0.0; }

std::string figure(Value value) {
    return value.exact ? fmt::format("{}{}", is_win(value) ? 'W' : 'L', value.plies)
                       : fmt::format("{:+.1f}", students(value.score));
}

std::string amount(int score) { return text::decimal(fmt::format("{:.1f}", students(score))); }

std::string badge(Value value) {
    if (!value.exact) return text::decimal(figure(value));
    return is_win(value) ? tr("win {}", moves_in(value.plies))
                         : tr("lose {}", moves_in(value.plies));
}

std::string legend(game::Side mover, bool exact) {
    return exact ? tr("in so many moves, by force")
                 : tr("{}'s lead, in students", two_player::colors<Onitama>()[mover]);
}

std::string standing(game::Side mover, Value value) {
    const auto ahead = two_player::colors<Onitama>()[value.score > 0 ? mover : other(mover)];
    const int lead = std::abs(value.score);
    if (value.exact)
        return trn("{1} wins in {0} move", "{1} wins in {0} moves", moves_in(value.plies), ahead);
    if (lead < standards.error) return tr("it is about even");
    return lead < 150 ? tr("{} is ahead", ahead) : tr("{} is far ahead", ahead);
}

bool missed_win(const ReviewedMove& move) { return is_win(move.best) && !is_win(move.played); }
bool allowed_win(const ReviewedMove& move) { return is_loss(move.played) && !is_loss(move.best); }

/// Whether the move lost more than a player has students, so that no count of them can be true.
bool is_beyond_counting(const ReviewedMove& move) { return move.loss > 4 * Value::per_unit; }

std::string fault(const ReviewedMove& move) {
    if (missed_win(move)) return tr("missed a win");
    if (allowed_win(move)) return tr("loses");
    if (is_beyond_counting(move)) return tr("was a big mistake");
    return tr("lost {}", amount(move.loss));
}

std::string cost(const ReviewedMove& move) {
    const bool hastened = is_loss(move.played) && move.played.plies < move.best.plies;
    if (allowed_win(move) || hastened)
        return tr("allowed {} a win in {}", two_player::colors<Onitama>()[other(move.mover)],
                  moves_in(move.played.plies));
    if (missed_win(move)) return tr("missed a win");
    if (is_win(move.played) && move.played.plies > move.best.plies && move.best.plies <= 9)
        return tr("missed a quicker win");
    if (is_beyond_counting(move)) return fault(move);
    return move.loss < least_loss ? "" : tr("gave up about {} students", amount(move.loss));
}

std::string better(const ReviewedMove& move) {
    if (!is_win(move.best)) return tr("Best: {}.", move.best_name);
    return tr("{} had a win in {} here, with {}.", two_player::colors<Onitama>()[move.mover],
              moves_in(move.best.plies), move.best_name);
}

}  // namespace

analysis::ValueWords wording() {
    return {two_player::colors<Onitama>(),
            tr("students"),
            "",
            tr("Values are the mover's: ~ and a lead in students, or W or L and the plies to a "
               "forced win or loss."),
            figure,
            amount,
            badge,
            legend,
            standing,
            fault,
            cost,
            better};
}

}  // namespace onitama::coach

std::unique_ptr<analysis::Coach<onitama::Onitama>> onitama::make_coach(Onitama,
                                                                       std::optional<int>) {
    const auto limits = [](const Situation&, int level, std::optional<analysis::TimeLeft> clock) {
        return engine::level_limits(level, clock);
    };
    return std::make_unique<analysis::Coach<Onitama>>(
        analysis::Coach<Onitama>{std::make_unique<engine::Engine>(), coach::standards,
                                 coach::wording(), limits, coach::explain, false});
}
