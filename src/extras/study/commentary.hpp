#pragma once

#include "extras/study/background_review.hpp"
#include "extras/study/browser.hpp"
#include "extras/study/kept_review.hpp"
#include "extras/study/panes.hpp"
#include "play/two_player/view.hpp"
#include "support/shell/shell.hpp"

namespace study {

/// What the engine says on a study board: the values of moves, the review, and answers to `why`.
template <game::Rules G>
class Commentary {
public:
    /// Plain mode cannot correct what it has printed, so there the commentary skips rough results.
    Commentary(shell::Shell& shell, Browser<G>& browser, const analysis::Coach<G>& coach,
               base::Path review_file)
        : engine(browser.game, coach, shell.surroundings.full_screen, shell.surroundings.wake),
          shell_(shell),
          browser_(browser),
          coach_(coach),
          review_file_(std::move(review_file)) {
        choose_line();
    }

    BackgroundReview<G> engine;

    bool wants_review() const { return engine.tasks.review; }
    const std::optional<analysis::Review>& review() const { return review_; }
    bool is_settled() const { return review_ && review_->is_final; }
    bool reviewing() const {
        return review_ && game_.end == browser_.main_end && !browser_.on_detour();
    }

    /// The move that the review is discussing. The board shows the position before that move.
    std::optional<game::NodeId> under_review() const {
        return reviewing() ? browser_.next() : std::nullopt;
    }

    /// The move that `why`, `comment` and `mark` are about.
    game::NodeId subject() const { return under_review().value_or(game_.at); }

    /// Rates every move of the game in the background, and then shows its turning point.
    void start_review() {
        // A board that began with no moves reviews those that have been made on it.
        if (browser_.main_end == game::root) game_.tree.promote(browser_.main_end = game_.end);
        if (browser_.main_end == game::root)
            throw base::Refusal(text::tr("There is no move to review."));
        end_review();
        if (engine.checked.end != browser_.main_end) choose_line();
        engine.tasks.review = true;
        if (full_screen_ && !coach_.reviews_with_values) engine.tasks.values = false;
        left_at_ = game_.at;
        take_ratings();
    }

    void end_review() {
        engine.interrupt();
        engine.tasks = {.values = engine.tasks.values};
        asked_about_.reset();
        review_.reset();
    }

    void why() {
        if (browser_.on_detour()) return shell_.say(full_screen_ ? "" : browser_.detour->words);
        if (subject() == game::root)
            throw base::Refusal(text::tr("Make a move first, and then ask why."));
        engine.interrupt();
        asked_about_ = subject();
        engine.answer.reset();
        // A move of the reviewed game is explained from the review, and not from another search.
        const bool in_review = wants_review() && game_.tree.leads_to(subject(), engine.checked.end);
        engine.tasks.rating_of = in_review ? std::nullopt : asked_about_;
        take_ratings();
    }

    void work() try {
        if (game_.at != left_at_) left_at_.reset();
        while (engine.work()) take_ratings();
    } catch (const analysis::NoResources&) {
        engine.tasks = {};
        throw;
    }

    /// Adds the review's words and the values of the moves to the board's status.
    void add_to(shell::Status& status) const {
        if (reviewing())
            status.caption = text::tr("Review.") + " " + words::decision(coach_.wording, *review_);
        if (!remarks().empty()) status.notice = remarks();
        status.situation = text::join({status.situation, remarks()}, "\n");
        auto lines = values();
        if (status.brief && lines.size() > 3) lines.resize(3);
        status.findings = values_text(coach_.wording, game_.state(), lines);
        status.instructions = instructions();
        if (is_settled())
            status.report = text::join(
                {overview_, words::report(coach_.wording, *review_, status.brief)}, "\n");
        status.busy = engine.busy();
    }

    void mark(two_player::Scene<G>& scene) const {
        scene.best = best_move();
        if (browser_.on_detour()) scene.marked = browser_.detour->squares;
        if (const auto node = under_review()) scene.next = game_.tree[*node].move;
        for (const auto& [moves, value] : values())
            scene.figures.push_back({moves[0], coach_.wording.badge(value), value.exact});
    }

    /// The game with the review's values and comments, if its review is finished.
    game::Game<G> annotated_game() const {
        const bool is_done = engine.ratings() == &engine.checked;
        return is_done ? annotated(coach_, game_, engine.checked) : game_;
    }

    Legend legend() const {
        using text::tr;
        Legend legend;
        if (game_.at != game::root) legend.played = tr("last move");
        if (under_review()) legend.played = tr("played");
        if (best_move()) legend.best = tr("best move");
        if (browser_.on_detour() && browser_.detour->squares != 0) legend.reason = tr("the reason");
        if (const auto lines = values(); !lines.empty()) {
            legend.figure = coach_.wording.badge(lines[0].value);
            legend.exact = lines[0].value.exact;
            legend.meaning = coach_.wording.legend(game_.mover(), legend.exact);
        }
        return legend;
    }

    /// The values to show on the board, best first.
    std::vector<game::Line<G>> values() const {
        if (!engine.tasks.values || browser_.on_detour()) return {};
        const auto node = under_review();
        return node ? in_agreement(engine.values(), rating_of(*node)) : engine.values();
    }

private:
    /// Makes the game's line the one to review, with its saved review if it has one.
    void choose_line() {
        using enum analysis::Scrutiny;
        engine.rough = {browser_.main_end, Rough};
        engine.checked = recall_review(review_file_, game_, browser_.main_end, Checked);
    }

    /// The review's rating of the move to `node`.
    const analysis::Rating<G>& rating_of(game::NodeId node) const {
        return engine.ratings()->ratings[game_.tree[node].ply - 1];
    }

    std::optional<typename G::Move> best_move() const {
        if (browser_.on_detour() && browser_.next()) return game_.tree[*browser_.next()].move;
        if (const auto node = under_review()) return rating_of(*node).best.moves[0];
        return values().empty() ? std::nullopt : std::optional(values()[0].moves[0]);
    }

    /// The player's notes on the move, with the review's comment or the answer to `why`.
    std::string remarks() const {
        const auto node = under_review();
        auto notes = shown_notes(game_.tree[subject()].notes, full_screen_);
        if (browser_.on_detour()) return text::join({notes, browser_.detour->words}, "\n");
        if (!node) return notes;
        const auto& move = review_->moves[game_.ply()];
        if (full_screen_ && is_settled() && game_.at == left_at_)
            return text::join(
                {overview_, words::verdict(coach_.wording, coach_.standards, move), notes}, "\n");
        return text::join({notes, words::comment(coach_.wording, coach_.standards, move)}, "\n");
    }

    std::string instructions() const {
        using text::tr;
        if (browser_.on_detour()) return tr("Arrows step through it. Esc returns.");
        if (wants_review() && !is_settled())
            return tr("Reviewing: {}% done.",
                      100 * engine.checked.ratings.size() / game_.tree[engine.checked.end].ply);
        if (reviewing()) return tr("Arrows step. Tab: key moves.");
        return browser_.nearest_branch() ? tr("Arrows step and change lines.")
                                         : tr("Arrows step. Try any move.");
    }

    /// Updates the review and answers `why`, as far as the ratings so far allow.
    void take_ratings() {
        const auto* line = wants_review() ? engine.ratings() : nullptr;
        const bool is_news = line && (!review_ || (!review_->is_final && line == &engine.checked));
        if (is_news) show_review(*line);
        const bool has_answer = engine.answer || (!engine.tasks.rating_of && is_settled());
        if (!asked_about_ || !has_answer) return;
        const game::NodeId node = *std::exchange(asked_about_, std::nullopt);
        engine.tasks.rating_of.reset();
        if (node != subject()) return;
        const auto& rating = engine.answer ? *engine.answer : rating_of(node);
        game_.tree.set_value(node, rating.played.value);
        const game::NodeId before = game_.tree[node].parent;
        browser_.take_detour(node, explain(coach_, game_.tree, before, rating, full_screen_));
    }

    void show_review(const analysis::RatedLine<G>& line) {
        const bool is_discussed = review_ && asked_about_;
        review_ = analysis::review_of(game_, line, coach_.standards);
        // A player who has moved the board since asking for the review, or asked why, is left
        // there.
        if (game_.at == left_at_ && !is_discussed) {
            browser_.show_main(review_->turning_point());
            left_at_ = game_.at;
            if (asked_about_) asked_about_ = subject();
        }
        if (!review_->is_final) return;
        overview_ = overview(coach_, game_, line);
        keep_review(review_file_, game_, line);
    }

    shell::Shell& shell_;
    bool full_screen_ = shell_.surroundings.full_screen;
    Browser<G>& browser_;
    game::Game<G>& game_ = browser_.game;
    const analysis::Coach<G>& coach_;
    base::Path review_file_;
    std::optional<game::NodeId> left_at_;  ///< Where the review put the board, until it is moved.
    std::optional<analysis::Review> review_;
    std::optional<game::NodeId> asked_about_;  ///< The move for which `why` awaits its answer.
    std::string overview_;  ///< The review's summary, shown until the board is first moved.
};

}  // namespace study
