#include "othello/view/review_words.hpp"

#include "base/strings.hpp"
#include "base/translate.hpp"
#include "base/unicode.hpp"
#include "othello/view/words.hpp"

namespace othello::view::words {
namespace {

using analysis::ReviewedMove;
using text::tr;
using text::trn;

std::string cost(const ReviewedMove& move) {
    if (move.exact()) return trn("gave up {} disc", "gave up {} discs", move.loss());
    return trn("gave up about {} disc", "gave up about {} discs", move.loss());
}

std::string line(const ReviewedMove& move, std::size_t index) {
    const auto best = tr("best {} {:>4}", move.best_name, margin(move.best.units(), move.exact()));
    return fmt::format("{:2}. {} {} {:>4}   {}{}", index + 1,
                       text::padded(color(color_of(move.mover)), 6), move.played_name,
                       margin(move.played.units(), move.exact()), best,
                       move.loss() > 0 ? "   " + cost(move) : "");
}

std::string costliest(const analysis::Review& review, Color player) {
    std::vector<std::string> moves;
    for (const auto index : review.costliest(side_of(player)))
        moves.push_back(mistake(review, index));
    return tr("Costliest for {}: {}", color(player),
              moves.empty() ? tr("none") : text::join(moves, ", "));
}

}  // namespace

std::string margin(int discs, bool exact) { return fmt::format("{}{:+}", exact ? "" : "~", discs); }

std::string hint(const Position& position, const game::Line<Othello>& best) {
    const auto square = to_string(best.moves[0]);
    const Color mover = position.to_move;
    const int discs = best.value.units();
    const auto ahead = color(discs > 0 ? mover : opponent(mover));
    if (discs == 0)
        return best.value.exact ? tr("Hint: {} draws with best play.", square)
                                : tr("Hint: {} keeps the game about even.", square);
    if (best.value.exact)
        return tr("Hint: {}. With best play {} wins by {} discs.", square, ahead, std::abs(discs));
    return trn("Hint: {1}. It leaves {2} about {0} disc ahead.",
               "Hint: {1}. It leaves {2} about {0} discs ahead.", std::abs(discs), square, ahead);
}

std::string comment(const analysis::Review& review, std::size_t index) {
    const ReviewedMove& move = review.moves[index];
    const auto played = tr("Move {}: {} played {} ({})", index + 1, color(color_of(move.mover)),
                           move.played_name, margin(move.played.units(), move.exact()));
    if (move.loss() == 0) return tr("{}, the best move.", played);
    return tr("{} and {}. Best: {} ({}).", played, cost(move), move.best_name,
              margin(move.best.units(), move.exact()));
}

std::string mistake(const analysis::Review& review, std::size_t index) {
    const ReviewedMove& move = review.moves[index];
    return fmt::format("{}. {} {}", index + 1, move.played_name,
                       margin(-move.loss(), move.exact()));
}

std::string deciding_move(const analysis::Review& review) {
    const auto index = review.deciding_move();
    if (!index) return tr("No one move decided the game.");
    const ReviewedMove& move = review.moves[*index];
    return tr("Decided by move {}, {} {}.", *index + 1, color(color_of(move.mover)),
              move.played_name);
}

std::string review(const analysis::Review& review) {
    std::vector<std::string> lines;
    lines.reserve(review.moves.size());
    for (std::size_t i = 0; i < review.moves.size(); ++i) lines.push_back(line(review.moves[i], i));
    return text::join({text::join(lines, "\n"), deciding_move(review),
                       costliest(review, Color::Black), costliest(review, Color::White),
                       tr("Margins are in discs, for the mover. A ~ marks an estimate.")},
                      "\n");
}

}  // namespace othello::view::words
