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
                                       const game::Rating<Othello>& rating) {
    using enum Reason::Kind;
    engine::Engine engine(1, 10);
    auto played = played_out(engine, position, rating.played.moves);
    auto better = played_out(engine, position, rating.best.moves);
    const auto reasons = find_reasons(position, played, better, rating.is_exact());
    if (reasons.empty()) return {};
    const Reason& reason = reasons[0];
    auto words = in_words(reason, position.to_move, played[0], better[0]);
    SquareSet squares = reason.squares | only(reason.square);
    const auto corner = corner_exposed(position.board, played[0], better[0]);
    if (corner && corner != reason.square) {
        words += " " + text::tr("{} is also beside the empty corner {}.", to_string(played[0]),
                                to_string(*corner));
        squares.insert(*corner);
    }
    for (auto* line : {&played, &better})
        while (line->size() > reason.plies) line->pop_back();
    constexpr std::array of_better_line{MissesCorner, WinsCorner,  EdgeMissed, SparesSqueeze,
                                        SparesPass,   SpendsSpare, MissesDiscs};
    if (std::ranges::count(of_better_line, reason.kind) > 0) std::swap(played, better);
    return {words, played, better, (squares - only(played[0])).bits(), topic_of(reason.kind)};
}

}  // namespace othello::coach

std::unique_ptr<analysis::Coach<othello::Othello>> othello::make_coach(Othello,
                                                                       std::optional<int> threads) {
    return std::make_unique<analysis::Coach<Othello>>(analysis::Coach<Othello>{
        std::make_unique<engine::Engine>(threads.value_or(engine::all_cores())), coach::standards,
        coach::wording(), engine::level_limits, coach::explain});
}
