#include "study/review_words.hpp"

#include "base/strings.hpp"
#include "base/translate.hpp"
#include "base/unicode.hpp"

namespace study::words {
namespace {

using analysis::Review;
using analysis::ReviewedMove;
using text::tr;

constexpr int page_width = 79;

struct Columns {
    int color = 6;
    int name = 0;
    int figure = 4;
};

Columns columns_for(const analysis::ValueWords& wording, const Review& review) {
    Columns widths;
    const auto widen = [](int& width, const std::string& cell) {
        width = std::max(width, text::width(cell));
    };
    for (const auto side : game::both_sides) widen(widths.color, wording.colors[side]);
    for (const auto& move : review.moves) {
        for (const auto& name : {move.played_name, move.best_name}) widen(widths.name, name);
        for (const auto value : {move.played, move.best})
            widen(widths.figure, marked_figure(wording, value));
    }
    return widths;
}

std::string remark(const analysis::ValueWords& wording, const ReviewedMove& move) {
    const auto cost = move.given ? tr("given") : wording.cost(move);
    const bool could_win = move.best.plies > 0 && move.best.score > 0;
    return could_win && !cost.empty() ? cost + ". " + wording.better(move) : cost;
}

/// A remark that does not fit beside its move goes below it.
std::string report_row(const analysis::ValueWords& wording, const ReviewedMove& move,
                       Columns widths) {
    const auto rated = [&](const std::string& name, game::Value value) {
        return fmt::format("{} {:>{}}", text::padded(name, widths.name),
                           marked_figure(wording, value), widths.figure);
    };
    const auto row = fmt::format(
        "{:2}. {} {}   {}", move.number, text::padded(wording.colors[move.mover], widths.color),
        rated(move.played_name, move.played), tr("best {}", rated(move.best_name, move.best)));
    const auto words = remark(wording, move);
    return text::join({row, words}, text::width(row + words) + 3 <= page_width ? "   " : "\n    ");
}

std::string costliest(const analysis::ValueWords& wording, const Review& review, game::Side side) {
    std::vector<std::string> moves;
    for (const auto index : review.costliest(side))
        moves.push_back(mistake(wording, review.moves[index]));
    return tr("Costliest for {}: {}", wording.colors[side],
              moves.empty() ? tr("none") : text::join(moves, ", "));
}

std::string losses(const analysis::ValueWords& wording, const Review& review, game::Side side) {
    if (wording.losses_title.empty()) return "";
    std::vector<std::string> parts;
    parts.reserve(game::all_phases.size());
    for (const auto part : game::all_phases)
        parts.push_back(phase(part) + " " + wording.amount(review.lost_in(part, side)));
    return tr("{} by {}: {}", wording.losses_title, wording.colors[side], text::join(parts, ", "));
}

}  // namespace

std::string marked_figure(const analysis::ValueWords& wording, game::Value value) {
    return (value.exact ? "" : "~") + wording.figure(value);
}

std::string judgement(const analysis::ValueWords& wording, const ReviewedMove& move) {
    const auto cost = wording.cost(move);
    return cost.empty() ? ""
                        : fmt::format("{} {}. {}", move.played_name, cost, wording.better(move));
}

std::string comment(const analysis::ValueWords& wording, const ReviewedMove& move) {
    if (move.given)
        return tr("Move {}: {} is part of the given opening.", move.number, move.played_name);
    const auto cost = wording.cost(move);
    const auto& mover = wording.colors[move.mover];
    if (cost.empty()) {
        return (move.played_name == move.best_name ? tr("Move {}: {} played {}, the best move.",
                                                        move.number, mover, move.played_name)
                                                   : tr("Move {}: {} played {}, a good move.",
                                                        move.number, mover, move.played_name)) +
               " " + wording.outlook(move.mover, move.played);
    }
    return tr("Move {}: {} played {} and {}.", move.number, mover, move.played_name, cost) + " " +
           wording.better(move) + "\n" + tr("After {}:", move.played_name) + " " +
           wording.outlook(move.mover, move.played);
}

std::string mistake(const analysis::ValueWords& wording, const ReviewedMove& move) {
    return fmt::format("{}. {} {}", move.number, move.played_name, wording.fault(move));
}

std::string decision(const analysis::ValueWords& wording, const Review& review) {
    if (!review.outcome) return tr("The game is not finished.");
    if (!review.outcome->winner) return tr("The game was drawn.");
    const auto index = review.deciding_move();
    if (!index) return tr("No one move decided the game.");
    const ReviewedMove& move = review.moves[*index];
    const auto& color = wording.colors[move.mover];
    if (!review.is_final())
        return tr("First guess: move {}, {} {}.", move.number, color, move.played_name);
    return tr("Decided by move {}, {} {}.", move.number, color, move.played_name);
}

std::string phase(game::Phase phase) {
    return std::array{tr("opening"), tr("middle"), tr("end")}[static_cast<int>(phase)];
}

std::string report(const analysis::ValueWords& wording, const Review& review) {
    const Columns widths = columns_for(wording, review);
    std::vector<std::string> lines;
    lines.reserve(review.moves.size());
    for (const auto& move : review.moves) lines.push_back(report_row(wording, move, widths));
    lines.push_back(decision(wording, review));
    for (const auto side : game::both_sides) lines.push_back(costliest(wording, review, side));
    for (const auto side : game::both_sides) lines.push_back(losses(wording, review, side));
    lines.push_back(text::join(text::wrap(wording.footnote, page_width), "\n"));
    return text::join(lines, "\n");
}

}  // namespace study::words
