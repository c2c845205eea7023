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
               const game::Rating<G>& rating, bool full_screen) {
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
    auto line = text::tr("The line: {}", game::line_text<G>(state, why.line, G::shown));
    if (full_screen) line = text::cut(line, 58);  // The board steps through the rest.
    return {verdict + "\n" + text::join({line, move.exact() ? "" : text::tr("(an estimate)")}, " "),
            tree.add(node, why.line), why.squares};
}

/// The kind of each of a player's costliest moves that has a reason, the costliest first.
template <game::Rules G>
std::vector<analysis::Topic> topics_of(const analysis::Coach<G>& coach, const game::Game<G>& game,
                                       game::NodeId end, const analysis::Review& review,
                                       game::Side side) {
    const auto nodes = game.tree.path(end);
    std::vector<analysis::Topic> topics;
    for (const std::size_t index : review.costliest(side)) {
        const game::NodeId node = nodes[index + 1];
        const auto why = coach.explain(game.tree.before(node), *game.tree[node].rating);
        if (!why.words.empty()) topics.push_back(why.topic);
    }
    return topics;
}

/// How the game went, and what to work on: for the one person who played, or else for the loser.
template <game::Rules G>
std::string overview(const analysis::Coach<G>& coach, const game::Game<G>& game, game::NodeId end,
                     const analysis::Review& review) {
    game::Side learner = review.moves[review.turning_point()].mover;
    if (review.outcome && review.outcome->winner) learner = other(*review.outcome->winner);
    if (game.seats[learner].computer) learner = other(learner);
    const auto topics = topics_of(coach, game, end, review, learner);
    auto story = words::story(coach.wording, review);
    if (topics.empty()) return story;
    const auto [name, lesson] = analysis::commonest(topics);
    return story + "\n" +
           text::tr("For {} to work on: {}. See learn {}.", coach.wording.colors[learner], name,
                    lesson);
}

/// A copy of the game in which each mistake on the way to `end` has a comment and a better line.
template <game::Rules G>
game::Game<G> annotated(const analysis::Coach<G>& coach, game::Game<G> game, game::NodeId end) {
    game.tree.promote(end);
    for (const game::NodeId node : game.tree.path(end)) {
        const auto rating = game.tree[node].rating;
        if (!rating) continue;
        const auto move = analysis::reviewed(game, node, coach.standards);
        if (move.loss < coach.standards.notable) continue;
        const auto why = coach.explain(game.tree.before(node), *rating);
        auto words = coach.wording.cost(move);
        if (!words.empty())
            words = move.played_name + " " + words + ". " + coach.wording.better(move);
        words = text::join({words, why.words}, " ");
        // A record that was reviewed before may have this verdict already.
        if (const auto& said = game.tree[node].notes.comment; said.find(words) == std::string::npos)
            game.tree.notes(node).comment = text::join({said, words}, "\n");
        game.tree.set_value(game.tree.add(game.tree[node].parent, rating->best.moves[0]),
                            rating->best.value);
        game.tree.add(game.tree[node].parent, beginning(rating->best, 8));
    }
    return game;
}

/// Corrects the values of a position's moves by the review's `rating`, which may be from a deeper
/// search, so that the board and the review agree.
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
