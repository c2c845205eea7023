#include "othello/analysis/coach.hpp"
#include "othello/analysis/engine/engine.hpp"
#include "othello/analysis/reasons.hpp"
#include "support/base/translate.hpp"

namespace othello::coach {
namespace {

/// An estimate's line stops short, so a quick engine plays the rest.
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
