#pragma once

#include "extras/study/review_words.hpp"
#include "support/base/strings.hpp"
#include "support/base/unicode.hpp"

/// The engine's findings about a game's moves, as words and as variations.
namespace study {

/// The first `plies` of a line.
template <game::Rules G>
std::vector<typename G::Move> beginning(const game::Line<G>& line, std::size_t plies) {
    return {line.moves.begin(), line.moves.begin() + std::min(plies, line.moves.size())};
}

/// The answer to `why`.
struct Answer {
    std::string words;
    game::NodeId end;       ///< Where the line that shows the reason ends.
    std::uint64_t squares;  ///< A bit for each square that the words name.
};

/// Explains a rated move from the position `node`. Adds its line and the better one to the tree.
template <game::Rules G>
Answer explain(const analysis::Coach<G>& coach, game::GameTree<G>& tree, game::NodeId node,
               const analysis::Rating<G>& rating, bool full_screen) {
    const auto state = tree[node].state;
    const auto move = analysis::reviewed(state, tree[node].ply + 1, rating, coach.standards);
    const bool is_fault = !coach.wording.cost(move).empty();
    auto why = is_fault ? coach.explain(state, rating) : analysis::Explanation<G>();
    if (why.words.empty()) {
        why.line = beginning(rating.played, 8);
        why.other_line = beginning(rating.best, is_fault ? 8 : 0);
    }
    tree.add(node, why.other_line);
    const auto verdict = why.words.empty() ? words::comment(coach.wording, coach.standards, move)
                                           : text::tr("Why: {}", why.words);
    const game::NodeId end = tree.add(node, why.line);
    const bool is_forced = move.played.plies > 0 || move.best.plies > 0 ||
                           (move.played.exact && G::result(tree[end].state));
    const bool is_certain = move.exact() || is_forced;
    auto line = text::tr("The line: {}", game::line_text<G>(state, why.line, G::shown));
    if (full_screen) line = text::cut(line, 58);  // The board steps through the rest.
    return {verdict + "\n" + text::join({line, is_certain ? "" : text::tr("(an estimate)")}, " "),
            end, why.squares};
}

/// The kind of each of a player's costliest moves that has a reason, the costliest first.
template <game::Rules G>
std::vector<analysis::Topic> topics_of(const analysis::Coach<G>& coach, const game::Game<G>& game,
                                       const analysis::RatedLine<G>& line, game::Side side) {
    const auto nodes = game.tree.path(line.end);
    std::vector<analysis::Topic> topics;
    for (const auto index : analysis::review_of(game, line, coach.standards).costliest(side)) {
        const auto why = coach.explain(game.tree[nodes[index]].state, line.ratings[index]);
        if (!why.words.empty()) topics.push_back(why.topic);
    }
    return topics;
}

/// How the game went, and what to work on: for the one person who played, or else for the loser.
template <game::Rules G>
std::string overview(const analysis::Coach<G>& coach, const game::Game<G>& game,
                     const analysis::RatedLine<G>& line) {
    const auto review = analysis::review_of(game, line, coach.standards);
    game::Side learner = review.moves[review.turning_point()].mover;
    if (review.outcome && review.outcome->winner) learner = other(*review.outcome->winner);
    if (game.seats[learner].computer) learner = other(learner);
    const auto topics = topics_of(coach, game, line, learner);
    auto story = words::story(coach.wording, review);
    if (topics.empty()) return story;
    const auto [name, lesson] = analysis::commonest(topics);
    return story + "\n" +
           text::tr("For {} to work on: {}. See learn {}.", coach.wording.colors[learner], name,
                    lesson);
}

/// A copy of the game in which each move of a complete `line` has its value, and each mistake a
/// comment and a better line.
template <game::Rules G>
game::Game<G> annotated(const analysis::Coach<G>& coach, game::Game<G> game,
                        const analysis::RatedLine<G>& line) {
    const auto nodes = game.tree.path(line.end);
    for (const auto& move : analysis::review_of(game, line, coach.standards).moves) {
        const game::NodeId before = nodes[move.number - 1];
        const game::NodeId node = nodes[move.number];
        const auto& rating = line.ratings[move.number - 1];
        game.tree.set_value(node, move.played);
        if (move.given || !coach.standards.is_mistake(move.played, move.best)) continue;
        const auto verdict = fmt::format("{} {}. {}", move.played_name, coach.wording.cost(move),
                                         coach.wording.better(move));
        const auto why = coach.explain(game.tree[before].state, rating);
        const auto words = text::join({verdict, why.words}, " ");
        // A record that was reviewed before may have this verdict already.
        if (const auto& said = game.tree[node].notes.comment; said.find(words) == std::string::npos)
            game.tree.notes(node).comment = text::join({said, words}, "\n");
        game.tree.set_value(game.tree.add(before, rating.best.moves[0]), move.best);
        game.tree.add(before, beginning(rating.best, 8));
    }
    return game;
}

/// Puts the review's `rating` among the values of a position's moves, and lets no other move look
/// better than the review's best. So the board and the review agree.
template <game::Rules G>
std::vector<game::Line<G>> in_agreement(std::vector<game::Line<G>> lines,
                                        const analysis::Rating<G>& rating) {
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

/// For plain mode: each move's value, and the best line.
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
