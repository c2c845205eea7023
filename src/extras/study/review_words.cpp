#include "extras/study/review_words.hpp"

#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace study::words {
namespace {

using analysis::Prospect;
using analysis::Review;
using analysis::ReviewedMove;
using analysis::Standards;
using analysis::ValueWords;
using text::tr;

constexpr int page_width = 79;

/// The report's row for each move. A remark that does not fit beside its move goes below it.
std::vector<std::string> report_rows(const ValueWords& wording, const Review& review) {
    const int color_width =
        std::max({6, text::width(wording.colors.first), text::width(wording.colors.second)});
    int name_width = 0;
    int figure_width = 4;
    for (const ReviewedMove& move : review.moves) {
        for (const auto& name : {move.played_name, move.best_name})
            name_width = std::max(name_width, text::width(name));
        for (const auto value : {move.played, move.best})
            figure_width = std::max(figure_width, text::width(marked_figure(wording, value)));
    }
    const auto rated = [&](const std::string& name, game::Value value) {
        return fmt::format("{} {:>{}}", text::padded(name, name_width),
                           marked_figure(wording, value), figure_width);
    };
    std::vector<std::string> rows;
    for (const ReviewedMove& move : review.moves) {
        const auto row = fmt::format(
            "{:2}. {} {}   {}", move.number, text::padded(wording.colors[move.mover], color_width),
            rated(move.played_name, move.played), tr("best {}", rated(move.best_name, move.best)));
        auto remark = move.given ? tr("given") : wording.cost(move);
        const bool could_win = move.best.plies > 0 && move.best.score > 0;
        if (could_win && !remark.empty()) remark += ". " + wording.better(move);
        const bool fits = text::width(row + remark) + 3 <= page_width;
        rows.push_back(text::join({row, remark}, fits ? "   " : "\n    "));
    }
    return rows;
}

std::string costliest(const ValueWords& wording, const Review& review, game::Side side) {
    std::vector<std::string> moves;
    for (const auto index : review.costliest(side)) {
        const ReviewedMove& move = review.moves[index];
        moves.push_back(
            fmt::format("{}. {} {}", move.number, move.played_name, wording.fault(move)));
    }
    return tr("Costliest for {}: {}", wording.colors[side],
              moves.empty() ? tr("none") : text::join(moves, ", "));
}

std::string losses(const ValueWords& wording, const Review& review, game::Side side) {
    if (wording.losses_title.empty()) return "";
    const auto in = [&](game::Phase phase) { return wording.amount(review.lost_in(phase, side)); };
    return tr("{} by {}: opening {}, middle {}, end {}", wording.losses_title, wording.colors[side],
              in(game::Phase::Opening), in(game::Phase::Middle), in(game::Phase::End));
}

std::string prospect(const Standards& standards, game::Value value) {
    const std::array names{tr("a loss"), tr("a likely loss"),
                           value.exact ? tr("a draw") : tr("an even game"), tr("a likely win"),
                           tr("a win")};
    return names[static_cast<int>(standards.prospect(value))];
}

std::string effect(const Standards& standards, const ReviewedMove& move) {
    const Prospect before = standards.prospect(move.best);
    if (standards.prospect(move.played) < before)
        return tr("turned {} into {}", prospect(standards, move.best),
                  prospect(standards, move.played));
    if (before == Prospect::Level) return tr("was a small slip");
    return before > Prospect::Level ? tr("made the win harder") : tr("made a bad position worse");
}

/// How the game stood for the player of move `index`, after that player's move before it.
Prospect prospect_after_last_move(const Review& review, std::size_t index) {
    for (std::size_t i = index; i-- > 0;) {
        if (review.moves[i].mover == review.moves[index].mover)
            return review.standards->prospect(review.moves[i].played);
    }
    return review.standards->prospect(review.moves[index].best);
}

}  // namespace

std::string marked_figure(const ValueWords& wording, game::Value value) {
    return (value.exact ? "" : "~") + wording.figure(value);
}

std::string verdict(const ValueWords& wording, const Standards& standards,
                    const ReviewedMove& move) {
    const auto& mover = wording.colors[move.mover];
    if (move.given)
        return tr("Move {}: {} is part of the given opening.", move.number, move.played_name);
    if (move.played_name == move.best_name)
        return tr("Move {}: {} played {}, the best move.", move.number, mover, move.played_name);
    if (wording.cost(move).empty())
        return tr("Move {}: {} played {}, a good move.", move.number, mover, move.played_name);
    return tr("Move {0}: {1}'s {2} {3}.", move.number, mover, move.played_name,
              effect(standards, move));
}

std::string comment(const ValueWords& wording, const Standards& standards,
                    const ReviewedMove& move) {
    auto first = verdict(wording, standards, move);
    if (move.given) return first;
    if (wording.cost(move).empty()) return first + " " + wording.outlook(move.mover, move.played);
    return first + "\n" +
           tr("Now {}. With {}, {}.", wording.standing(move.mover, move.played), move.best_name,
              wording.standing(move.mover, move.best));
}

std::string key_move(const Standards& standards, const ReviewedMove& move) {
    const Prospect before = standards.prospect(move.best);
    const Prospect after = standards.prospect(move.played);
    auto tag = move.loss >= standards.within_reach ? tr("big mistake") : tr("mistake");
    if (after < before) tag = after == Prospect::Loss ? tr("loses") : tr("falls behind");
    if (after < before && before > Prospect::Level)
        tag = before == Prospect::Win ? tr("misses the win") : tr("gives up the lead");
    return fmt::format("{}. {} {}", move.number, move.played_name, tag);
}

std::string story(const ValueWords& wording, const Review& review) {
    const ReviewedMove& last = review.moves.back();
    if (!review.outcome)
        return tr("The game is not over, and as it stands {}.",
                  wording.standing(last.mover, last.played));
    const auto index = review.deciding_move();
    if (!review.outcome->winner) return tr("The game ended in a draw.");
    const auto& winner = wording.colors[*review.outcome->winner];
    if (!index && review.outcome->reason != game::Outcome::Reason::Rules)
        return tr("The game ended early, in {}'s favour. Played out, {}.", winner,
                  wording.standing(last.mover, last.played));
    if (!index) return tr("{} won, and no single mistake was the cause.", winner);
    const ReviewedMove& move = review.moves[*index];
    const auto& loser = wording.colors[move.mover];
    const Prospect before = review.standards->prospect(move.best);
    if (before >= Prospect::Level && prospect_after_last_move(review, *index) < before)
        return tr("{} had a chance at move {}, but missed it, and {} went on to win.", loser,
                  move.number, winner);
    if (before > Prospect::Level)
        return tr("{} was ahead before move {}, but after it {} went on to win.", loser,
                  move.number, winner);
    if (-move.best.score > review.standards->within_reach)
        return tr("{} was already behind before move {}, and after it {} won.", loser, move.number,
                  winner);
    return tr("{} was still in the game before move {}, and after it {} won.", loser, move.number,
              winner);
}

std::string decision(const ValueWords& wording, const Review& review) {
    if (!review.outcome) return tr("The game is not finished.");
    if (!review.outcome->winner) return tr("The game was drawn.");
    const auto index = review.deciding_move();
    if (!index) return tr("No one move decided the game.");
    const ReviewedMove& move = review.moves[*index];
    const auto& color = wording.colors[move.mover];
    if (!review.is_final)
        return tr("First guess: move {}, {} {}.", move.number, color, move.played_name);
    return tr("Decided by move {}, {} {}.", move.number, color, move.played_name);
}

std::string report(const ValueWords& wording, const Review& review, bool brief) {
    auto lines = report_rows(wording, review);
    if (brief) {
        std::string key_rows;
        for (const std::size_t index : review.key_moves()) key_rows += lines[index] + "\n";
        return key_rows + decision(wording, review);
    }
    lines.push_back(decision(wording, review));
    for (const auto side : game::both_sides) lines.push_back(costliest(wording, review, side));
    for (const auto side : game::both_sides) lines.push_back(losses(wording, review, side));
    lines.push_back(text::join(text::wrap(wording.footnote, page_width), "\n"));
    return text::join(lines, "\n");
}

}  // namespace study::words
