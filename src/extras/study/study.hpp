#pragma once

#include "extras/study/background_review.hpp"
#include "extras/study/browser.hpp"
#include "extras/study/findings.hpp"
#include "extras/study/kept_review.hpp"
#include "extras/study/note_taker.hpp"
#include "extras/study/review_pane.hpp"
#include "extras/study/subject.hpp"
#include "support/shell/pager.hpp"

namespace study {

/// The study board: an opened record, a review and "what if". It has a copy of its game. A move
/// adds a variation, which goes to the notebook like all that is written here.
template <Studiable G>
class StudyMode final : public shell::Mode {
public:
    using Game = game::Game<G>;

    StudyMode(shell::Shell& shell, two_player::PlayMode<G>& play, Studies<G>& studies,
              const Subject<G>& subject, Notebook<G>& notebook, std::size_t played)
        : shell_(shell),
          play_(play),
          studies_(studies),
          coach_(studies.coach),
          browser_{subject.game, subject.game.end},
          notebook_(notebook),
          notes_(shell, browser_, notebook, played),
          caption_(subject.caption),
          origin_(subject.origin),
          review_file_(play.autosave().archive().review_place(subject.saved_id)),
          board_(shell, game_, two_player::BoardPanel<G>::Shows::Copy, play.extras().opening_name),
          pane_(subject.make_pane ? subject.make_pane(*this) : nullptr),
          reviewer_(game_, *coach_.searcher, coach_.standards, shell.surroundings.wake) {
        recall_review(review_file_, game_, main_end());
    }

    const Game& game() const { return game_; }
    game::NodeId main_end() const { return browser_.main_end; }
    two_player::PlayMode<G>& play() const { return play_; }
    Studies<G>& studies() const { return studies_; }
    bool wants_review() const { return wants_review_; }

    /// Once it is asked for and there is one.
    const std::optional<analysis::Review>& review() const { return review_; }

    /// Rates every move of the game in the background, and shows where it turned.
    void start_review() {
        // A board that began with no moves reviews those that have been made on it.
        if (main_end() == game::root) game_.tree.promote(browser_.main_end = game_.end);
        if (main_end() == game::root) throw base::Refusal(text::tr("There is no move to review."));
        reviewer_.interrupt();
        wants_review_ = true;
        if (shell_.surroundings.full_screen && !coach_.reviews_with_values) shows_values_ = false;
        left_at_ = game_.at;
        review_.reset();
        settled_ = false;
        take_ratings();
    }

    bool claims(std::string_view line) const override {
        return awaits_move() && board_.is_move(line, game_.at);
    }

    void enter(std::string_view line) override try {
        if (!awaits_move()) throw base::Refusal(text::tr("The game is over."));
        enter(board_.read(line, game_.at));
    } catch (const base::Refusal&) {
        if (!read_record(line, false)) throw;
    }

    bool paste(std::string_view text) override { return read_record(text, true); }

    void enter(const std::vector<typename G::Move>& moves) {
        if (moves.empty()) return;
        const auto values = reviewer_.values();
        const game::NodeId first = game_.tree.add(game_.at, moves[0]);
        if (const auto* line = analysis::line_of(values, moves[0]);
            line && !game_.tree[first].value)
            game_.tree.set_value(first, line->value);
        const game::NodeId last = game_.tree.add(game_.at, moves);
        if (!pane_) notes_.keep_line(last);  // Beside a pane, a move only chooses what it shows.
        show(last);
    }

    bool handle(const terminal::Event& event, const shell::Frame& frame) override {
        if (event.edits(shell_.typed())) return false;
        if (event.key == terminal::Key::Click && labels(frame, {}).click(event.where)) return true;
        if ((!board_.picking() && browse(event)) || !awaits_move()) return true;
        if (const auto move = board_.point(event, frame)) enter(std::vector{*move});
        return true;
    }

    base::Timeout tick(base::Duration) override try {
        if (game_.at != left_at_) left_at_.reset();
        while (reviewer_.work(tasks())) take_ratings();
        return std::nullopt;
    } catch (const analysis::NoResources&) {
        shows_values_ = wants_review_ = false;
        asked_about_.reset();
        throw;
    }

    void step_aside() override {
        reviewer_.interrupt();
        notebook_.save();
    }

    shell::Commands commands() override {
        shell::Commands all = browsing_commands();
        shell::append(all, notes_.commands(under_review().value_or(game_.at)));
        shell::append(all, board_.commands());
        shell::append(all, coaching_commands());
        shell::append(all, studies_.more_commands(*this));
        if (pane_) shell::append(all, pane_->commands());
        return all;
    }

    shell::Help help() const override {
        return {
            text::tr(
                "This is a copy of the game, so nothing here changes it. A move of your own adds a "
                "variation, which is kept with your comments."),
            text::tr("The list marks it with +, and Up and Down change between the lines there. "
                     "Left and "
                     "Right step through the moves, and so does a click in the list.")};
    }

    /// Until the players have a game of their own, a record is what stays in the scrollback.
    std::optional<shell::Farewell> farewell() const override {
        if (origin_ != Origin::Record || !play_.game().untouched()) return std::nullopt;
        return shell::Farewell{.diagnostic = notebook_.file().warning(),
                               .record = G::View::describe(game_).farewell};
    }

    shell::Status status() const override {
        using text::tr;
        shell::Status status = board_.status();
        status.caption = !reviewing()
                             ? caption_
                             : tr("Review.") + " " + words::decision(coach_.wording, *review_);
        auto scoreboard = game_.scoreboard().at_rest();
        scoreboard.match = {};
        if (status.prompt.empty())
            status.prompt = two_player::words::prompt(
                scoreboard, {shell_.can_go_back() ? tr("back") : tr("undo"), tr("quit")});
        if (!status.offers.empty())
            status.announcement.clear();  // What the view offers is for the players.
        if (!remarks().empty()) status.notice = remarks();
        status.situation = text::join(
            {status.situation, remarks(), branches_text(), pane_ ? pane_->text() : ""}, "\n");
        auto lines = values();
        if (status.brief && lines.size() > 3) lines.resize(3);
        status.findings = values_text(coach_.wording, game_.state(), lines);
        status.instructions = instructions();
        status.offers = offers();
        if (settled_)
            status.report = text::join(
                {overview_, words::report(coach_.wording, *review_, status.brief)}, "\n");
        status.save_warning = notebook_.file().warning();
        status.busy = reviewer_.busy();
        return status;
    }

    void draw(terminal::Canvas& canvas, const shell::Frame& frame) const override {
        two_player::Scene<G> scene = board_.scene();
        scene.awaits_move = awaits_move();
        scene.best = best_move();
        if (explaining()) scene.marked = browser_.detour->squares;
        if (const auto node = under_review()) scene.next = game_.tree[*node].move;
        for (const auto& [moves, value] : values())
            scene.figures.push_back({moves[0], coach_.wording.badge(value), value.exact});
        board_.draw(canvas, frame, scene);
        labels(frame, canvas.look()).draw(canvas);
    }

private:
    bool awaits_move() const { return !G::result(game_.state()); }
    bool reviewing() const { return review_ && browser_.on_main_line() && !explaining(); }
    bool explaining() const { return browser_.on_detour(); }

    /// In a review the board stands before the move that it speaks of.
    std::optional<game::NodeId> under_review() const {
        return reviewing() ? browser_.next() : std::nullopt;
    }

    std::vector<game::Line<G>> values() const {
        if (!shows_values_ || explaining()) return {};
        const auto node = under_review();
        return node ? in_agreement(reviewer_.values(), *game_.tree[*node].rating)
                    : reviewer_.values();
    }

    std::optional<typename G::Move> best_move() const {
        if (explaining() && browser_.next()) return game_.tree[*browser_.next()].move;
        if (const auto node = under_review()) {
            const auto& rating = *game_.tree[*node].rating;
            const auto& move = review_->moves[game_.ply()];
            return (move.best_name == move.played_name ? rating.played : rating.best).moves[0];
        }
        return values().empty() ? std::nullopt : std::optional(values()[0].moves[0]);
    }

    std::string remarks() const {
        const auto node = under_review();
        const bool full_screen = shell_.surroundings.full_screen;
        auto notes = shown_notes(game_.tree[node.value_or(game_.at)].notes, full_screen);
        if (explaining()) return text::join({notes, browser_.detour->words}, "\n");
        if (!node) return notes;
        const auto& move = review_->moves[game_.ply()];
        if (full_screen && settled_ && game_.at == left_at_)
            return text::join(
                {overview_, words::verdict(coach_.wording, coach_.standards, move), notes}, "\n");
        return text::join({notes, words::comment(coach_.wording, coach_.standards, move)}, "\n");
    }

    std::string branches_text() const {
        auto [words, links] = browser_.branches({});
        for (const Link& link : links) words += " " + link.text;
        return words;
    }

    shell::Labels labels(const shell::Frame& frame, terminal::Look look) const {
        const StudyLayout layout = study_layout(G(), frame, look);
        shell::Labels all;
        if (reviewing()) {
            ReviewPane{*review_, coach_.wording, game_.ply(), show_move_}.add_to(all, layout, look);
        } else if (pane_) {
            pane_->add_to(all, layout.list);
        } else {
            auto list = board_.move_list(game_.end, show_node_);
            list.current_style = shell::styles::selected;
            list.add_to(all, layout.list);
        }
        const auto [heading, links] = browser_.branches(show_node_);
        add_links(all, layout.branches, heading, links);
        if (!explaining() && (links.empty() || layout.branches.y != layout.best_line.y))
            add_links(all, layout.best_line, text::tr("Best line:"),
                      best_line_links(game_.state(), values(), play_moves_));
        legend().add_to(all, layout, look);
        return all;
    }

    Legend legend() const {
        using text::tr;
        Legend legend{under_review()           ? tr("played")
                      : game_.at != game::root ? tr("last move")
                                               : "",
                      best_move() ? tr("best move") : "",
                      explaining() && browser_.detour->squares != 0 ? tr("the reason") : ""};
        if (const auto lines = values(); !lines.empty()) {
            legend.figure = coach_.wording.badge(lines[0].value);
            legend.exact = lines[0].value.exact;
            legend.meaning = coach_.wording.legend(game_.mover(), legend.exact);
        }
        return legend;
    }

    std::string instructions() const {
        using text::tr;
        if (explaining()) return tr("Arrows step through it. Esc returns.");
        if (wants_review_ && !settled_) {
            const auto left =
                analysis::unrated(game_.tree, main_end(), game::Scrutiny::Thorough).size();
            if (left == 0) return tr("Checking the key moves.");
            return tr("Reviewing: {}% done.", 100 - 100 * left / game_.tree[main_end()].ply);
        }
        if (reviewing()) return tr("Arrows step. Tab: key moves.");
        return browser_.nearest_branch() ? tr("Arrows step and change lines.")
                                         : tr("Arrows step. Try any move.");
    }

    std::vector<std::string> offers() const {
        using text::tr;
        return {tr("why"), reviewing() ? tr("puzzles") : tr("review"), tr("play"), tr("help"),
                shell_.can_go_back() ? tr("back") : tr("quit")};
    }

    void show(game::NodeId node) {
        browser_.show(node);
        board_.forget();
    }

    void step(long moves) {
        browser_.step(moves);
        board_.forget();
    }

    void show_move(std::size_t index) {
        browser_.show_main(index);
        board_.forget();
    }

    /// To where it was asked: in a review, that is before the move.
    void leave_answer() {
        const game::NodeId move = browser_.detour->subject;
        browser_.leave_detour(
            review_ && browser_.detour->end_before == main_end() ? game_.tree[move].parent : move);
    }

    void go(std::string_view number) {
        if (explaining()) leave_answer();
        const auto move = two_player::parse_move_number(number, game_.tree[game_.end].ply);
        show(game_.line()[reviewing() && move > 0 ? move - 1 : move]);
    }

    void next_key_move() {
        const auto keys = review_->key_moves();
        const auto next = std::ranges::upper_bound(
            keys, explaining() ? game_.tree[browser_.detour->first_move].ply - 1 : game_.ply());
        if (!keys.empty()) show_move(next == keys.end() ? keys[0] : *next);
    }

    /// Takes the keys that move through the game. False for any other.
    bool browse(const terminal::Event& event) {
        using terminal::Key;
        if (event.key == Key::Escape && explaining())
            leave_answer();
        else if (event.key == Key::Escape)
            back();
        else if (event.key == Key::Tab && review_)
            next_key_move();
        else if (event.arrow().y != 0 && browser_.nearest_branch())
            browser_.change_line(event.arrow().y);
        else if (event.arrow().y != 0)
            shell_.say(text::tr("There is only one line so far. Make a move to add one."));
        else if (const int moves = shell::scroll_step(event, 10) + event.arrow().x)
            step(moves);
        else
            return false;
        return true;
    }

    void back() {
        if (shell_.can_go_back()) return shell_.pop();
        reviewer_.interrupt();
        review_.reset();
        settled_ = false;
        if (!std::exchange(wants_review_, false))
            throw base::Refusal(two_player::words::nothing_to_go_back_to());
    }

    /// Plain mode cannot take back what it has printed, so it gets only what will stay.
    typename BackgroundReview<G>::Tasks tasks() const {
        return {wants_review_ ? std::optional(main_end()) : std::nullopt, asked_about_,
                shows_values_, shell_.surroundings.full_screen};
    }

    void take_ratings() {
        if (asked_about_ && is_rated(*asked_about_))
            answer(*std::exchange(asked_about_, std::nullopt));
        auto fresh =
            wants_review_ ? analysis::review_of(game_, main_end(), coach_.standards) : std::nullopt;
        // What is printed cannot be corrected, so plain mode waits for the check.
        if (!fresh || (!shell_.surroundings.full_screen && !fresh->is_final())) return;
        const bool first_final = !settled_ && fresh->is_final();
        const bool is_news = !review_ || first_final;
        review_ = std::move(fresh);
        // Whoever has moved on since asking is left where they are.
        if (is_news && game_.at == left_at_) {
            show_move(review_->turning_point());
            left_at_ = game_.at;
        }
        if (review_->is_final()) settle();
    }

    /// Deeper values may move the blame later on, and the players are told of that.
    void settle() {
        const auto blamed = review_->deciding_move();
        if (settled_ && blamed == blamed_) return;
        if (settled_ && blamed && reviewing())
            shell_.say(text::tr("A deeper look blames move {} instead. Type review to go there.",
                                *blamed + 1));
        settled_ = true;
        blamed_ = blamed;
        overview_ = overview(coach_, game_, main_end(), *review_);
        keep_review(review_file_, game_, main_end());
    }

    bool is_rated(game::NodeId node) const {
        const auto& rating = game_.tree[node].rating;
        return rating && (rating->scrutiny == game::Scrutiny::Checked || rating->is_exact());
    }

    void why() {
        if (explaining())
            return shell_.say(shell_.surroundings.full_screen ? "" : browser_.detour->words);
        const game::NodeId node = under_review().value_or(game_.at);
        if (node == game::root)
            throw base::Refusal(text::tr("Make a move first, and then ask why."));
        reviewer_.interrupt();
        asked_about_ = node;
        take_ratings();
    }

    void answer(game::NodeId node) {
        if (node != under_review().value_or(game_.at)) return;
        const auto rating = *game_.tree[node].rating;
        auto [words, end, squares] = explain(coach_, game_.tree, game_.tree[node].parent, rating,
                                             shell_.surroundings.full_screen);
        browser_.take_detour(node, end, std::move(words), squares);
        board_.forget();
    }

    bool read_record(std::string_view text, bool pasted) {
        const auto paste = play_.extras().read_paste(text, game_, pasted);
        if (!paste) return false;
        if (paste->other)
            studies_.open_other(play_, *paste->other, "");
        else
            enter(paste->moves);
        shell_.say(text::join({paste->note, shell_.reply().text}, "\n"));
        return true;
    }

    /// The players at the keyboard play it, whoever played the game on the study board.
    void play_from_here() {
        using text::tr;
        if (!awaits_move()) throw base::Refusal(tr("The game is over."));
        auto plan = play_.arbiter().next_plan();
        plan.start_from(game_.setup);
        plan.match_before = {};

        const auto scoreboard = play_.game().scoreboard();
        const bool leaves_match =
            scoreboard.match.length > 0 && scoreboard.goes_on() && !play_.autosave().id().empty();
        const auto match = leaves_match ? tr("The match stays saved; resume goes on with it.") : "";
        play_.start(plan, game_.tree.moves_to(game_.at),
                    text::join({tr("This is a new game from here on."), match}, " "));
    }

    shell::Commands browsing_commands() {
        using text::tr;
        using enum shell::Command::Trait;
        const auto undo = [this](auto count) {
            if (game_.at == game::root) throw base::Refusal(tr("There is no move to undo."));
            step(-two_player::parse_count(count));
        };
        const auto redo = [this](auto count) {
            if (game_.at == game_.end) throw base::Refusal(tr("There is no move to redo."));
            step(two_player::parse_count(count));
        };
        return {shell::undo_command(tr("step back"), undo),
                shell::redo_command(tr("step forward"), redo),
                {{"go", "ir"},
                 tr("go N"),
                 tr("jump to move N"),
                 [this](auto n) { go(n); },
                 Basic | TakesArgument},
                shell::back_command([this] { back(); })};
    }

    shell::Commands coaching_commands() {
        using text::tr;
        using enum shell::Command::Trait;
        const auto toggle = [this](auto) {
            reviewer_.interrupt();
            shows_values_ = !shows_values_;
            if (!shows_values_) shell_.say(tr("Values are hidden. Type values to show them."));
        };
        return {why_command([this](auto) { why(); }),
                {{"values", "valores"},
                 tr("values"),
                 tr("show or hide the value of every move"),
                 toggle,
                 Basic},
                {{"play", "jogar"},
                 tr("play"),
                 tr("start a new game from this position"),
                 [this](auto) { play_from_here(); },
                 Basic},
                review_command([this](auto) { start_review(); })};
    }

    shell::Shell& shell_;
    two_player::PlayMode<G>& play_;
    Studies<G>& studies_;
    const analysis::Coach<G>& coach_;
    Browser<G> browser_;
    Game& game_ = browser_.game;
    Notebook<G>& notebook_;
    NoteTaker<G> notes_;
    std::string caption_;
    Origin origin_;
    base::Path review_file_;
    two_player::BoardPanel<G> board_;
    std::unique_ptr<SidePane<G>> pane_;
    bool shows_values_ = !pane_;
    bool wants_review_ = false;
    std::optional<game::NodeId> left_at_;  ///< Where the review put the board, until it is moved.
    std::optional<analysis::Review> review_;
    bool settled_ = false;  ///< Its key moves have been checked once.
    std::optional<std::size_t> blamed_;
    std::string overview_;  ///< Shown until the board leaves the move that the review opened on.
    std::optional<game::NodeId> asked_about_;

    // What clicks do. Drawing is const, and hands these out.
    const std::function<void(game::NodeId)> show_node_ = [this](auto node) { show(node); };
    const std::function<void(std::size_t)> show_move_ = [this](auto index) { show_move(index); };
    const std::function<void(const std::vector<typename G::Move>&)> play_moves_ =
        [this](const auto& moves) { enter(moves); };

    BackgroundReview<G> reviewer_;
};

}  // namespace study
