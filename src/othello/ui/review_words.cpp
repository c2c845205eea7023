#include "othello/ui/review_words.hpp"

#include "base/strings.hpp"
#include "base/translate.hpp"
#include "base/unicode.hpp"
#include "othello/ui/words.hpp"

namespace othello::ui::words {
namespace {

using engine::ReviewedMove;
using text::tr;
using text::trn;

std::string cost(const ReviewedMove& move) {
    if (move.exact) return trn("gave up {} disc", "gave up {} discs", move.loss());
    return trn("gave up about {} disc", "gave up about {} discs", move.loss());
}

std::string line(const ReviewedMove& move, std::size_t index) {
    const auto best =
        tr("best {} {:>4}", to_string(move.best), margin(move.best_margin, move.exact));
    return fmt::format("{:2}. {} {} {:>4}   {}{}", index + 1, text::padded(color(move.mover), 6),
                       to_string(move.played), margin(move.played_margin, move.exact), best,
                       move.loss() > 0 ? "   " + cost(move) : "");
}

std::string costliest(const engine::Review& review, Color player) {
    std::vector<std::string> moves;
    for (const auto index : review.costliest(player)) moves.push_back(mistake(review, index));
    return tr("Costliest for {}: {}", color(player),
              moves.empty() ? tr("none") : text::join(moves, ", "));
}

}  // namespace

std::string margin(int discs, bool exact) { return fmt::format("{}{:+}", exact ? "" : "~", discs); }

std::string hint(Color mover, const engine::Verdict& verdict) {
    const auto square = to_string(*verdict.move);
    const int discs = verdict.discs();
    const auto ahead = color(discs > 0 ? mover : opponent(mover));
    if (discs == 0)
        return verdict.exact ? tr("Hint: {} draws with best play.", square)
                             : tr("Hint: {} keeps the game about even.", square);
    if (verdict.exact)
        return tr("Hint: {}. With best play {} wins by {} discs.", square, ahead, std::abs(discs));
    return trn("Hint: {1}. It leaves {2} about {0} disc ahead.",
               "Hint: {1}. It leaves {2} about {0} discs ahead.", std::abs(discs), square, ahead);
}

std::string comment(const engine::Review& review, std::size_t index) {
    const ReviewedMove& move = review.moves[index];
    const auto played = tr("Move {}: {} played {} ({})", index + 1, color(move.mover),
                           to_string(move.played), margin(move.played_margin, move.exact));
    if (move.loss() == 0) return tr("{}, the best move.", played);
    return tr("{} and {}. Best: {} ({}).", played, cost(move), to_string(move.best),
              margin(move.best_margin, move.exact));
}

std::string mistake(const engine::Review& review, std::size_t index) {
    const ReviewedMove& move = review.moves[index];
    return fmt::format("{}. {} {}", index + 1, to_string(move.played),
                       margin(-move.loss(), move.exact));
}

std::string deciding_move(const engine::Review& review) {
    const auto index = review.deciding_move();
    if (!index) return tr("No one move decided the game.");
    const ReviewedMove& move = review.moves[*index];
    return tr("Decided by move {}, {} {}.", *index + 1, color(move.mover), to_string(move.played));
}

std::string review(const engine::Review& review) {
    std::vector<std::string> lines;
    lines.reserve(review.moves.size());
    for (std::size_t i = 0; i < review.moves.size(); ++i) lines.push_back(line(review.moves[i], i));
    return text::join({text::join(lines, "\n"), deciding_move(review),
                       costliest(review, Color::Black), costliest(review, Color::White),
                       tr("Margins are in discs, for the mover. A ~ marks an estimate.")},
                      "\n");
}

}  // namespace othello::ui::words
