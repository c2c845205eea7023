#pragma once

#include "analysis/appraiser.hpp"
#include "modes/board_commands.hpp"
#include "modes/browser.hpp"
#include "modes/findings.hpp"
#include "modes/review_pane.hpp"
#include "shell/pager.hpp"

namespace modes {

inline base::Refusal nothing_to_go_back_to() {
    return base::Refusal(
        text::tr("There is nothing to go back to. Type undo to take back a move."));
}

/// The study board: an opened record, a review and "what if". It has a copy of its game, which is
/// never saved by itself. A move adds a variation.
template <Playable G>
class StudyMode final : public shell::Mode {
public:
    using Game = game::Game<G>;
    using View = typename G::View;

    /// The line that ends at `main_end` is the game; all others are variations.
    StudyMode(shell::Shell& shell, Game copy, game::NodeId main_end, const Coach<G>& coach)
        : shell_(shell),
          browser_{for_looking(std::move(copy)), main_end},
          coach_(coach),
          appraiser_(game_, *coach.searcher, coach.standards, shell.surroundings.wake) {
        game_.tree.promote(main_end);
        add_browsing_commands();
        add_coaching_commands();
        help = text::tr(
            "This is a copy of the game, so nothing here changes it. A move of your own adds a "
            "variation.");
        screen_help = text::tr(
            "The list marks it with +, and Up and Down change between the lines there. Left and "
            "Right step through the moves, and so does a click in the list.");
    }

    const Game& game() const { return game_; }
    game::NodeId main_end() const { return browser_.main_end; }

    bool wants_review() const { return wants_review_; }

    /// Once it is asked for and there is one.
    const std::optional<analysis::Review>& review() const { return review_; }

    std::string caption = text::tr("Study board");
    bool can_go_back = true;
    bool shows_values = true;

    /// Called when a review is complete, and when the board stops being on top.
    std::function<void()> on_reviewed;
    std::function<void()> on_left;

    /// Stands in for the move list: on the full screen, and in words.
    std::function<void(shell::Labels&, terminal::Rect)> pane;
    std::function<std::string()> pane_text;

    /// Rates every move of the game in the background, and shows where it turned.
    void start_review() {
        // A board that began with no moves reviews those that have been made on it.
        if (main_end() == game::root) game_.tree.promote(browser_.main_end = game_.end);
        if (main_end() == game::root) throw base::Refusal(text::tr("There is no move to review."));
        appraiser_.interrupt();
        wants_review_ = true;
        left_at_ = game_.at;
        review_.reset();
        take_ratings();
    }

    bool claims(std::string_view line) const override {
        return awaits_move() && view_.is_move(line, game_.state());
    }

    void enter(std::string_view line) override {
        if (!awaits_move()) throw base::Refusal(text::tr("The game is over."));
        enter(view_.read(line, game_.state(), shell_));
    }

    void enter(const std::vector<typename G::Move>& moves) {
        if (moves.empty()) return;
        const auto values = appraiser_.values();
        const game::NodeId first = game_.tree.add(game_.at, moves[0]);
        if (const auto* line = analysis::line_of(values, moves[0]);
            line && !game_.tree[first].value)
            game_.tree.set_value(first, line->value);
        show(game_.tree.add(game_.at, moves));
    }

    bool handle(const terminal::Event& event, const shell::Frame& frame) override {
        if (event.edits(shell_.typed())) return false;
        if (event.key == terminal::Key::Click && labels(frame, {}).click(event.where)) return true;
        if ((!view_.picking() && browse(event)) || !awaits_move()) return true;
        if (const auto move = view_.point(event, frame, game_, shell_)) enter(std::vector{*move});
        return true;
    }

    base::Timeout tick(base::Duration) override {
        while (appraiser_.work(tasks())) take_ratings();
        return std::nullopt;
    }

    void step_aside() override {
        appraiser_.interrupt();
        if (on_left) on_left();
    }

    shell::Status status() const override {
        using text::tr;
        shell::Status status = view_.status(game_);
        status.caption =
            !reviewing() ? caption : tr("Review.") + " " + words::decision(coach_.voice, *review_);
        auto board = game_.scoreboard();
        board.match = {};
        if (status.prompt.empty())
            status.prompt =
                words::prompt(board, {can_go_back ? tr("back") : tr("undo"), tr("quit")});
        if (!status.offers.empty())
            status.announcement.clear();  // What the view offers is for the players.
        if (!remarks().empty()) status.notice = remarks();
        status.situation = text::join(
            {status.situation, remarks(), branches_text(), pane_text ? pane_text() : ""}, "\n");
        status.findings = values_text(coach_.voice, game_.state(), values());
        status.instructions = instructions();
        status.offers = offers();
        if (review_ && !review_->rough) status.report = words::report(coach_.voice, *review_);
        status.busy = appraiser_.busy();
        return status;
    }

    void draw(terminal::Canvas& canvas, const shell::Frame& frame) const override {
        Scene<G> scene{game_, shell_.typed(), awaits_move(), best_move()};
        if (const auto node = under_review()) scene.next = game_.tree[*node].move;
        for (const auto& [moves, value] : values())
            scene.figures.push_back({moves[0], coach_.voice.badge(value), value.exact});
        view_.draw(canvas, frame, scene);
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
        if (!shows_values) return {};
        const auto node = under_review();
        return node ? in_agreement(appraiser_.values(), *game_.tree[*node].rating)
                    : appraiser_.values();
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
        return text::join({game_.tree[node.value_or(game_.at)].comment,
                           explaining() ? browser_.detour->words
                           : node       ? words::comment(coach_.voice, review_->moves[game_.ply()])
                                        : ""},
                          "\n");
    }

    std::string branches_text() const {
        auto [words, links] = browser_.branches({});
        for (const Link& link : links) words += " " + link.text;
        return words;
    }

    shell::Labels labels(const shell::Frame& frame, terminal::Look look) const {
        const StudyLayout layout = view_.study_layout(frame, look);
        shell::Labels all;
        if (reviewing()) {
            ReviewPane{*review_, coach_.voice, game_.ply(), show_move_}.add_to(all, layout, look);
        } else if (pane) {
            pane(all, layout.list);
        } else {
            auto list = move_list(game_, game_.end, show_node_);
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
                      best_move() ? tr("best move") : ""};
        if (const auto lines = values(); !lines.empty()) {
            legend.figure = coach_.voice.badge(lines[0].value);
            legend.exact = lines[0].value.exact;
            legend.meaning = coach_.voice.legend(game_.mover(), legend.exact);
        }
        return legend;
    }

    std::string instructions() const {
        using text::tr;
        if (explaining()) return tr("Right steps through it. Esc returns.");
        if (wants_review_ && (!review_ || review_->rough))
            return tr("Reviewing: {}% done.",
                      100 - 100 * analysis::unrated(game_.tree, main_end(), false).size() /
                                game_.tree[main_end()].ply);
        if (reviewing()) return tr("Arrows step. Tab: key moves.");
        return browser_.nearest_branch() ? tr("Arrows step and change lines.")
                                         : tr("Arrows step. Try any move.");
    }

    std::vector<std::string> offers() const {
        using text::tr;
        return {tr("why"), reviewing() ? tr("puzzles") : tr("review"), tr("play"), tr("help"),
                can_go_back ? tr("back") : tr("quit")};
    }

    void show(game::NodeId node) {
        browser_.show(node);
        view_.forget();
    }

    void step(long moves) {
        browser_.step(moves);
        view_.forget();
    }

    void show_move(std::size_t index) {
        browser_.show_main(index);
        view_.forget();
    }

    /// To where it was asked: in a review, that is before the move.
    void leave_answer() {
        const game::NodeId move = browser_.detour->subject;
        browser_.leave_detour(
            review_ && browser_.detour->end_before == main_end() ? game_.tree[move].parent : move);
    }

    void go(std::string_view number) {
        if (explaining()) leave_answer();
        const auto move = parse_move_number(number, game_.tree[game_.end].ply);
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
        if (can_go_back) return shell_.pop();
        appraiser_.interrupt();
        review_.reset();
        if (!std::exchange(wants_review_, false)) throw nothing_to_go_back_to();
    }

    /// Plain mode cannot take back what it has printed, so it gets only what will stay.
    typename analysis::Appraiser<G>::Tasks tasks() const {
        return {wants_review_ ? std::optional(main_end()) : std::nullopt, asked_about_,
                shows_values, shell_.surroundings.full_screen};
    }

    void take_ratings() {
        if (asked_about_ && is_rated(*asked_about_))
            answer(*std::exchange(asked_about_, std::nullopt));
        auto fresh =
            wants_review_ ? analysis::review_of(game_, main_end(), coach_.standards) : std::nullopt;
        if (!fresh) return;
        const bool is_news = !review_ || review_->rough != fresh->rough;
        const auto blamed = fresh->deciding_move();
        if (!is_news && !fresh->rough && reviewing() && blamed &&
            blamed != review_->deciding_move())
            shell_.say(text::tr("A deeper look blames move {} instead. Type review to go there.",
                                *blamed + 1));
        review_ = std::move(fresh);
        // Whoever has moved on since asking is left where they are.
        if (is_news && game_.at == left_at_) {
            show_move(review_->turning_point());
            left_at_ = game_.at;
        }
        if (is_news && !review_->rough && on_reviewed) on_reviewed();
    }

    bool is_rated(game::NodeId node) const {
        return game_.tree[node].rating && !game_.tree[node].rating->rough;
    }

    void why() {
        if (explaining())
            return shell_.say(shell_.surroundings.full_screen ? "" : browser_.detour->words);
        const game::NodeId node = under_review().value_or(game_.at);
        if (node == game::root)
            throw base::Refusal(text::tr("Make a move first, and then ask why."));
        appraiser_.interrupt();
        asked_about_ = node;
        take_ratings();
    }

    void answer(game::NodeId node) {
        if (node != under_review().value_or(game_.at)) return;
        auto [words, end] = explain(coach_, game_, node);
        browser_.take_detour(node, end, std::move(words));
        view_.forget();
    }

    void comment(std::string_view words) {
        const game::NodeId node = under_review().value_or(game_.at);
        if (!words.empty())
            return game_.tree.set_comment(node, words == "-" ? "" : text::printable(words));
        if (game_.tree[node].comment.empty())
            throw base::Refusal(text::tr("There is no comment here. Type comment and your words."));
        show_page(shell_, game_.tree[node].comment);
    }

    void add_browsing_commands() {
        using text::tr;
        using enum shell::Command::Trait;
        const auto undo = [this](auto count) {
            if (game_.at == game::root) throw base::Refusal(tr("There is no move to undo."));
            step(-parse_count(count));
        };
        const auto redo = [this](auto count) {
            if (game_.at == game_.end) throw base::Refusal(tr("There is no move to redo."));
            step(parse_count(count));
        };
        commands = {{{"undo", "u", "desfazer"},
                     tr("undo (u)"),
                     tr("step back"),
                     undo,
                     Basic | TakesArgument},
                    {{"redo", "r", "refazer"},
                     tr("redo (r)"),
                     tr("step forward"),
                     redo,
                     Basic | TakesArgument},
                    {{"go", "ir"},
                     tr("go N"),
                     tr("jump to move N"),
                     [this](auto n) { go(n); },
                     Basic | TakesArgument},
                    shell::back_command([this] { back(); })};
        if constexpr (requires { View::annotated_record; })
            commands.push_back({{"comment", "comentar"},
                                tr("comment [TEXT]"),
                                tr("read this move's comment, or write one; - erases it"),
                                [this](auto words) { comment(words); },
                                TakesArgument});
        std::ranges::move(board_commands(shell_, game_), std::back_inserter(commands));
    }

    void add_coaching_commands() {
        using text::tr;
        using enum shell::Command::Trait;
        const auto toggle = [this](auto) {
            appraiser_.interrupt();
            shows_values = !shows_values;
            if (!shows_values) shell_.say(tr("Values are hidden. Type values to show them."));
        };
        commands.push_back({{"why", "porque"},
                            tr("why"),
                            tr("explain the move under study"),
                            [this](auto) { why(); },
                            Basic});
        commands.push_back({{"values", "valores"},
                            tr("values"),
                            tr("show or hide the value of every move"),
                            toggle,
                            Basic});
    }

    shell::Shell& shell_;
    Browser<G> browser_;
    Game& game_ = browser_.game;
    const Coach<G>& coach_;
    View view_;
    bool wants_review_ = false;
    game::NodeId left_at_ = game::root;
    std::optional<analysis::Review> review_;
    std::optional<game::NodeId> asked_about_;

    // What clicks do. Drawing is const, and hands these out.
    const std::function<void(game::NodeId)> show_node_ = [this](auto node) { show(node); };
    const std::function<void(std::size_t)> show_move_ = [this](auto index) { show_move(index); };
    const std::function<void(const std::vector<typename G::Move>&)> play_moves_ =
        [this](const auto& moves) { enter(moves); };

    analysis::Appraiser<G> appraiser_;
};

}  // namespace modes
