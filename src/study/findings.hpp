#pragma once

#include "base/strings.hpp"
#include "study/panes.hpp"
#include "study/review_words.hpp"

/// The engine's findings about a game's moves, as words and as variations.
namespace study {

/// The first `plies` of a line.
template <game::Rules G>
std::vector<typename G::Move> beginning(const game::Line<G>& line, std::size_t plies) {
    return {line.moves.begin(), line.moves.begin() + std::min(plies, line.moves.size())};
}

/// Why a move was good or bad, and where the line that shows it ends.
struct Answer {
    std::string words;
    game::NodeId end;
};

/// The move to `node` must be rated. Its line, and the better one, are added to the tree.
template <game::Rules G>
Answer explain(const analysis::Coach<G>& coach, game::Game<G>& game, game::NodeId node) {
    const auto rating = *game.tree[node].rating;
    const auto state = game.tree.before(node);
    const auto move = analysis::reviewed(game, node, coach.standards);
    const auto fault = words::judgement(coach.wording, move);
    const auto why = fault.empty() ? analysis::Explanation{"", 6} : coach.explain(state, rating);
    const game::NodeId parent = game.tree[node].parent;
    if (!fault.empty()) game.tree.add(parent, beginning(rating.best, why.plies));
    const auto line = beginning(why.of_best_line ? rating.best : rating.played, why.plies);
    const auto verdict = !why.words.empty() ? why.words
                         : !fault.empty()   ? fault
                                            : words::comment(coach.wording, move);
    return {verdict + "\n" + text::tr("The line: {}", game::line_text<G>(state, line, G::shown)),
            game.tree.add(parent, line)};
}

/// A copy in which each mistake on the way to `end` has a comment, and the better line beside it.
template <game::Rules G>
game::Game<G> annotated(const analysis::Coach<G>& coach, game::Game<G> game, game::NodeId end) {
    game.tree.promote(end);
    for (const game::NodeId node : game.tree.path(end)) {
        const auto rating = game.tree[node].rating;
        if (!rating) continue;
        const auto move = analysis::reviewed(game, node, coach.standards);
        if (move.loss < coach.standards.notable) continue;
        const auto why = coach.explain(game.tree.before(node), *rating);
        const auto words = text::join({words::judgement(coach.wording, move), why.words}, " ");
        // A record that was reviewed before may have this verdict already.
        if (const auto& said = game.tree[node].notes.comment; said.find(words) == std::string::npos)
            game.tree.notes(node).comment = text::join({said, words}, " ");
        game.tree.set_value(game.tree.add(game.tree[node].parent, rating->best.moves[0]),
                            rating->best.value);
        game.tree.add(game.tree[node].parent,
                      beginning(rating->best, std::max<std::size_t>(why.plies, 6)));
    }
    return game;
}

/// Values that may still be shallower than a review, brought into line with it.
template <game::Rules G>
std::vector<game::Line<G>> in_agreement(std::vector<game::Line<G>> lines,
                                        const game::Rating<G>& rating) {
    if (lines.empty() || lines[0].value.exact) return lines;
    const auto& best = rating.best;
    for (auto& line : lines) {
        line = line.moves[0] == rating.played.moves[0] ? rating.played
               : line.moves[0] == best.moves[0]        ? best
                                                       : line;
        if (line.value.score > best.value.score) line.value = best.value;
    }
    std::ranges::sort(lines, std::greater(), [&](const auto& line) {
        return std::pair(line.value.score, line.moves[0] == best.moves[0]);
    });
    return lines;
}

/// A click on a move of the best line plays it so far.
template <game::Rules G, class Play>
std::vector<Link> best_line_links(typename G::State state, const std::vector<game::Line<G>>& lines,
                                  const Play& play) {
    std::vector<Link> links;
    for (std::size_t ply = 0; !lines.empty() && ply < lines[0].moves.size(); ++ply) {
        links.push_back({G::shown(state, lines[0].moves[ply]),
                         [play, moves = beginning(lines[0], ply + 1)] { play(moves); }});
        state = G::after(state, lines[0].moves[ply]);
    }
    return links;
}

/// For plain mode: every move's value, and the best line.
template <game::Rules G>
std::string values_text(const analysis::ValueWords& wording, const typename G::State& state,
                        const std::vector<game::Line<G>>& lines) {
    if (lines.empty()) return "";
    std::vector<std::string> values;
    values.reserve(lines.size());
    for (const auto& [moves, value] : lines)
        values.push_back(G::shown(state, moves[0]) + " " + words::marked_figure(wording, value));
    return text::tr("Values: {}", text::join(values, ", ")) + "\n" + text::tr("Best line:") + " " +
           game::line_text<G>(state, lines[0].moves, G::shown) + "\n" +
           wording.outlook(G::mover(state), lines[0].value);
}

}  // namespace study
