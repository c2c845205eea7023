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
        recall_review(review_file_, game_, browser_.main_end);
    }

    BackgroundReview<G> engine;

    bool wants_review() const { return engine.tasks.review_to != game::root; }
    const std::optional<analysis::Review>& review() const { return review_; }
    bool reviewing() const { return review_ && browser_.on_main_line() && !browser_.on_detour(); }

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
        engine.tasks.review_to = browser_.main_end;
        if (full_screen_ && !coach_.reviews_with_values) engine.tasks.values = false;
        left_at_ = game_.at;
        take_ratings();
    }

    void end_review() {
        engine.interrupt();
        engine.tasks.review_to = game::root;
        review_.reset();
        settled_ = false;
    }

    void why() {
        if (browser_.on_detour()) return shell_.say(full_screen_ ? "" : browser_.detour->words);
        if (subject() == game::root)
            throw base::Refusal(text::tr("Make a move first, and then ask why."));
        engine.interrupt();
        engine.tasks.rating_of = subject();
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
        if (settled_)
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
        return node ? in_agreement(engine.values(), *game_.tree[*node].rating) : engine.values();
    }

private:
    std::optional<typename G::Move> best_move() const {
        if (browser_.on_detour() && browser_.next()) return game_.tree[*browser_.next()].move;
        if (const auto node = under_review()) {
            const auto& rating = *game_.tree[*node].rating;
            const auto& move = review_->moves[game_.ply()];
            return (move.best_name == move.played_name ? rating.played : rating.best).moves[0];
        }
        return values().empty() ? std::nullopt : std::optional(values()[0].moves[0]);
    }

    /// The player's notes on the move, with the review's comment or the answer to `why`.
    std::string remarks() const {
        const auto node = under_review();
        auto notes = shown_notes(game_.tree[subject()].notes, full_screen_);
        if (browser_.on_detour()) return text::join({notes, browser_.detour->words}, "\n");
        if (!node) return notes;
        const auto& move = review_->moves[game_.ply()];
        if (full_screen_ && settled_ && game_.at == left_at_)
            return text::join(
                {overview_, words::verdict(coach_.wording, coach_.standards, move), notes}, "\n");
        return text::join({notes, words::comment(coach_.wording, coach_.standards, move)}, "\n");
    }

    std::string instructions() const {
        using text::tr;
        if (browser_.on_detour()) return tr("Arrows step through it. Esc returns.");
        if (wants_review() && !settled_) {
            const auto left =
                analysis::unrated(game_.tree, browser_.main_end, game::Scrutiny::Thorough).size();
            if (left == 0) return tr("Checking the key moves.");
            return tr("Reviewing: {}% done.", 100 - 100 * left / game_.tree[browser_.main_end].ply);
        }
        if (reviewing()) return tr("Arrows step. Tab: key moves.");
        return browser_.nearest_branch() ? tr("Arrows step and change lines.")
                                         : tr("Arrows step. Try any move.");
    }

    /// Answers `why` and updates the review, as far as the ratings so far allow.
    void take_ratings() {
        if (engine.tasks.rating_of) answer_if_rated(*engine.tasks.rating_of);
        auto fresh = analysis::review_of(game_, engine.tasks.review_to, coach_.standards);
        if (!fresh || (!full_screen_ && !fresh->is_final())) return;
        const bool is_news = !review_ || (!settled_ && fresh->is_final());
        review_ = std::move(fresh);
        // A player who has moved the board since asking for the review is left there.
        if (is_news && game_.at == left_at_) {
            browser_.show_main(review_->turning_point());
            left_at_ = game_.at;
        }
        if (review_->is_final()) settle();
    }

    /// Saves a finished review, and announces any change of the deciding move.
    void settle() {
        const auto blamed = review_->deciding_move();
        if (settled_ && blamed == blamed_) return;
        if (settled_ && blamed && reviewing())
            shell_.say(text::tr("A deeper look blames move {} instead. Type review to go there.",
                                *blamed + 1));
        settled_ = true;
        blamed_ = blamed;
        overview_ = overview(coach_, game_, browser_.main_end, *review_);
        keep_review(review_file_, game_, browser_.main_end);
    }

    void answer_if_rated(game::NodeId node) {
        const auto rating = game_.tree[node].rating;
        if (!rating || (rating->scrutiny != game::Scrutiny::Checked && !rating->is_exact())) return;
        engine.tasks.rating_of.reset();
        if (node != subject()) return;
        const game::NodeId before = game_.tree[node].parent;
        browser_.take_detour(node, explain(coach_, game_.tree, before, *rating, full_screen_));
    }

    shell::Shell& shell_;
    bool full_screen_ = shell_.surroundings.full_screen;
    Browser<G>& browser_;
    game::Game<G>& game_ = browser_.game;
    const analysis::Coach<G>& coach_;
    base::Path review_file_;
    std::optional<game::NodeId> left_at_;  ///< Where the review put the board, until it is moved.
    std::optional<analysis::Review> review_;
    bool settled_ = false;               ///< Whether the review's key moves have been checked once.
    std::optional<std::size_t> blamed_;  ///< The deciding move that the players last saw.
    std::string overview_;  ///< The review's summary, shown until the board is first moved.
};

}  // namespace study
