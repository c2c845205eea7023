#include "othello/analysis/coach.hpp"

#include "othello/analysis/engine/levels.hpp"
#include "othello/analysis/reasons.hpp"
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
    if (standards.prospect(value) == analysis::Prospect::Level)
        return value.exact ? tr("it is a draw") : tr("it is about even");
    if (value.exact) return tr("{} wins by {} discs", ahead, std::abs(discs));
    return tr("{} wins by about {} discs", ahead, std::abs(discs));
}

/// Whether the margin fell by more than the board has squares, which is no number of discs.
bool is_beyond_counting(const ReviewedMove& move) { return move.loss > square_count * disc; }

std::string fault(const ReviewedMove& move) {
    if (!is_beyond_counting(move)) return tr("lost {}", amount(move.loss));
    const bool is_wipe_out = move.played.exact && move.played.units() == -square_count;
    return is_wipe_out ? tr("allowed a wipe-out") : tr("turned the game round");
}

std::string cost(const ReviewedMove& move) {
    const int discs = move.loss / game::Value::per_unit;
    if (discs == 0) return "";
    if (is_beyond_counting(move)) return fault(move);
    return move.exact() ? trn("gave up {} disc", "gave up {} discs", discs)
                        : trn("gave up about {} disc", "gave up about {} discs", discs);
}

std::string better(const ReviewedMove& move) { return tr("Best: {}.", move.best_name); }

analysis::ValueWords wording() {
    return {two_player::colors<Othello>(),
            tr("discs"),
            tr("Margin lost"),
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

/// Extends `line` to the end of the game, with quick searches.
std::vector<Square> played_out(engine::Engine& engine, Position position,
                               std::vector<Square> line) {
    constexpr analysis::Limits quick{.depth = 4, .solve_within = 10, .repeatable = true};
    for (std::size_t ply = 0; !is_over(position); ++ply) {
        if (ply == line.size()) line.push_back(engine.search({position, quick}).lines[0].moves[0]);
        position = Othello::after(position, line[ply]);
    }
    return line;
}

}  // namespace

analysis::Explanation<Othello> explain(const Position& position,
                                       const analysis::Rating<Othello>& rating) {
    engine::Engine engine(1, 10);
    auto played = played_out(engine, position, rating.played.moves);
    auto better = played_out(engine, position, rating.best.moves);
    const auto reasons = find_reasons(position, played, better, rating.is_exact());
    const auto effect = std::ranges::find_if_not(reasons, &Reason::is_cause);
    if (effect == reasons.end()) return {};
    const Reason& reason = *effect;
    // A cause is told before its effect, if they make one story along one line.
    const bool has_cause = reasons[0].is_cause() && !reason.is_in_better_line() &&
                           reasons[0].square != reason.square && reasons[0].plies <= reason.plies;
    const Reason& first = has_cause ? reasons[0] : reason;
    auto words = in_words(reason, position.to_move, played[0], better[0]);
    if (first.is_cause())
        words = in_words(first, position.to_move, played[0], better[0]) + " " + words;
    SquareSet squares = reason.squares | only(reason.square) | first.squares | only(first.square);
    const auto corner = corner_exposed(position.board, played[0], better[0]);
    if (corner && corner != reason.square) {
        words += " " + text::tr("{} is also beside the empty corner {}.", to_string(played[0]),
                                to_string(*corner));
        squares.insert(*corner);
    }
    // That discs last can only be seen at the end of the game.
    const bool is_whole =
        reason.kind == Reason::Kind::LosesDiscs || reason.kind == Reason::Kind::MissesDiscs;
    for (auto* line : {&played, &better})
        while (!is_whole && line->size() > reason.plies) line->pop_back();
    if (reason.is_in_better_line()) std::swap(played, better);
    return {words, played, better, (squares - only(played[0])).bits(), topic_of(first.kind)};
}

}  // namespace othello::coach

std::unique_ptr<analysis::Coach<othello::Othello>> othello::make_coach(Othello,
                                                                       std::optional<int> threads) {
    return std::make_unique<analysis::Coach<Othello>>(analysis::Coach<Othello>{
        std::make_unique<engine::Engine>(threads.value_or(base::usable_cores())), coach::standards,
        coach::wording(), engine::level_limits, coach::explain});
}
