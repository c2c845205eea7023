#pragma once

#include "analysis/analyst.hpp"
#include "modes/coach.hpp"
#include "modes/view.hpp"
#include "shell/pager.hpp"

namespace modes {

inline base::Refusal nothing_to_go_back_to() {
    return base::Refusal(
        text::tr("There is nothing to go back to. Type undo to take back a move."));
}

/// The study board: an opened record, a review and "what if". It has a copy of its game, and no way
/// to save one. A move adds a variation.
template <Playable G>
class StudyMode final : public shell::Mode {
public:
    using Game = game::Game<G>;
    using View = typename G::View;

    /// The line that ends at `main_end` is the game; all others are variations.
    StudyMode(shell::Shell& shell, Game copy, game::NodeId main_end, const Coach<G>* coach)
        : shell_(shell),
          game_(std::move(copy)),
          main_end_(main_end),
          coach_(coach),
          analyst_(shell.surroundings.wake) {
        game_.tree.promote(main_end);
        if (game_.clock) game_.past_controls = std::exchange(game_.clock, std::nullopt)->controls;
        for (const auto side : game::both_sides) game_.seats[side].computer = false;
        add_commands();
        help = text::tr(
            "This is a copy of the game, so nothing here changes it. Left and Right step through "
            "the "
            "moves, and so does a click in the list. A move of your own adds a variation, which "
            "the "
            "list marks with +. Up and Down change between the lines there.");
    }

    const Game& game() const { return game_; }

    std::string caption = text::tr("Study board");
    bool can_go_back = true;

    /// Rates every move of the game in the background, and then shows where it turned.
    void review() {
        if (main_end_ == game::root) throw base::Refusal(text::tr("There is no move to review."));
        wants_review_ = true;
        asked_at_ = game_.at;
        if (review_) show_review();
    }

    bool claims(std::string_view line) const override {
        return awaits_move() && view_.is_move(line, game_.state());
    }

    void enter(std::string_view line) override {
        if (!awaits_move()) throw base::Refusal(text::tr("The game is over."));
        enter(view_.read(line, game_.state(), shell_));
    }

    void enter(const std::vector<typename G::Move>& moves) {
        for (const auto& move : moves) play(move);
    }

    bool handle(const terminal::Event& event, const shell::Frame& frame) override {
        if (event.edits(shell_.typed())) return false;
        if (!view_.picking() && browse(event, frame)) return true;
        if (!awaits_move()) return true;
        if (const auto move = view_.point(event, frame, game_.state(), shell_)) play(*move);
        return true;
    }

    base::Timeout tick(base::Duration) override {
        analyst_.collect();
        if (wants_review_ && !review_ && !analyst_.busy()) start_review();
        return std::nullopt;
    }

    void step_aside() override { analyst_.cancel(); }

    shell::Status status() const override {
        using text::tr;
        shell::Status status = view_.status(game_);
        status.caption = reviewing() ? tr("Review. A ~ marks an estimate.") : caption;
        auto board = game_.scoreboard();
        board.match = {};
        if (status.prompt.empty())
            status.prompt =
                words::prompt(board, {can_go_back ? tr("back") : tr("undo"), tr("quit")});
        const auto comment = under_review() ? coach_->comment(*review_, game_.ply()) : "";
        status.notice = text::join({comment.empty() ? status.notice : comment, lines_here()}, "\n");
        status.situation = text::join({status.situation, comment, lines_here()}, "\n");
        status.instructions = instructions();
        status.offers = {tr("play"), tr("help"), can_go_back ? tr("back") : tr("quit")};
        if (review_ && wants_review_) status.report = coach_->report(*review_);
        status.busy = analyst_.busy();
        return status;
    }

    void draw(terminal::Canvas& canvas, const shell::Frame& frame) const override {
        Scene<G> scene{game_, shell_.typed(), awaits_move()};
        if (const auto node = under_review()) {
            scene.next = game_.tree[*node].move;
            scene.best = game_.tree[*node].rating->best.moves[0];
        }
        view_.draw(canvas, frame, scene);
        if (reviewing())
            coach_->draw_review(canvas, View::list_area(frame), *review_, game_.ply());
        else
            list().draw(canvas, View::list_area(frame));
    }

private:
    bool awaits_move() const { return !G::result(game_.state()); }

    /// The review shows while the board is on the game's own line.
    bool reviewing() const { return review_ && wants_review_ && game_.end == main_end_; }

    /// In a review the board stands before the move that it speaks of.
    std::optional<game::NodeId> under_review() const {
        if (!reviewing() || game_.at == main_end_) return std::nullopt;
        return game_.line()[game_.ply() + 1];
    }

    MoveList list() const {
        auto moves = move_list(game_, game_.end);
        moves.current_style = shell::styles::selected;
        return moves;
    }

    /// Stays on the present line if `node` is on it, and else takes the main one from there.
    void show(game::NodeId node) {
        const auto is_on = [&](game::NodeId end) {
            return std::ranges::count(game_.tree.path(end), node) > 0;
        };
        if (!is_on(game_.end)) game_.end = is_on(main_end_) ? main_end_ : game_.tree.end_of(node);
        game_.at = node;
        view_.forget();
    }

    void play(const typename G::Move& move) { show(game_.tree.add(game_.at, move)); }

    void step(long moves) {
        const auto line = game_.line();
        show(line[std::clamp<long>(static_cast<long>(game_.ply()) + moves, 0,
                                   std::ssize(line) - 1)]);
    }

    void go(std::string_view number) {
        const auto move = parse_move_number(number, game_.tree[game_.end].ply);
        show(game_.line()[reviewing() && move > 0 ? move - 1 : move]);
    }

    /// The move of this line that has alternatives: the next, or else the latest.
    std::optional<game::NodeId> nearest_branch() const {
        const auto line = game_.line();
        for (auto ply = std::min(game_.ply() + 1, line.size() - 1); ply > 0; --ply) {
            if (game_.tree[line[ply - 1]].children.size() > 1) return line[ply];
        }
        return std::nullopt;
    }

    void change_line(int direction) {
        const auto branch = nearest_branch();
        if (!branch)
            return shell_.say(text::tr("There is only one line so far. Make a move to add one."));
        const bool ahead = game_.tree[*branch].parent == game_.at;
        const auto siblings = game_.tree[game_.tree[*branch].parent].children;
        const auto place = std::ranges::find(siblings, *branch) - siblings.begin();
        show(siblings[(place + direction + std::ssize(siblings)) % siblings.size()]);
        if (ahead) step(-1);
    }

    /// As "Lines at move 11: f5, [d3]", just before and just after a branch.
    std::string lines_here() const {
        const auto branch = nearest_branch();
        if (!branch || game_.tree[*branch].ply < game_.ply()) return "";
        std::vector<std::string> moves;
        for (const auto sibling : game_.tree[game_.tree[*branch].parent].children) {
            const auto move = G::text(game_.tree.before(sibling), *game_.tree[sibling].move);
            moves.push_back(sibling == branch ? "[" + move + "]" : move);
        }
        return text::tr("Lines at move {}: {}", game_.tree[*branch].ply, text::join(moves, " "));
    }

    /// Takes the keys and clicks that move through the game. False for any other.
    bool browse(const terminal::Event& event, const shell::Frame& frame) {
        using terminal::Key;
        const auto clicked = list().node_at(event.where, View::list_area(frame));
        if (event.key == Key::Click && clicked && !reviewing())
            show(*clicked);
        else if (event.key == Key::Escape)
            back();
        else if (event.key == Key::Tab && reviewing())
            show(game_.line()[review_->next_key_move(game_.ply())]);
        else if (event.arrow().y != 0)
            change_line(event.arrow().y);
        else if (const int moves = shell::scroll_step(event, 10) + event.arrow().x)
            step(moves);
        else
            return false;
        return true;
    }

    void back() {
        if (can_go_back) return shell_.pop();
        analyst_.cancel();
        if (!std::exchange(wants_review_, false)) throw nothing_to_go_back_to();
    }

    void start_review() {
        rated_ = 0;
        analyst_.start([this, tree = game_.tree, end = main_end_, coach = coach_](
                           const auto& stop, const auto& post) {
            analysis::rate_moves(*coach->searcher, tree, end, coach->review_limits, stop,
                                 [&](game::NodeId node, const auto& rating) {
                                     post([=, this] { take(node, rating); });
                                 });
        });
    }

    void take(game::NodeId node, const game::Rating<G>& rating) {
        game_.tree.rate(node, rating);
        ++rated_;
        review_ = analysis::review_of(game_.tree, main_end_);
        if (review_ && game_.at == asked_at_) show_review();
    }

    void show_review() {
        game_.end = main_end_;
        show(game_.line()[review_->deciding_move().value_or(0)]);
    }

    std::string instructions() const {
        using text::tr;
        if (wants_review_ && !review_)
            return tr("Reviewing: {}% done. Esc cancels.",
                      100 * rated_ / game_.tree[main_end_].ply);
        if (reviewing()) return tr("Arrows step. Tab jumps to key moves. Try any move.");
        return nearest_branch() ? tr("Left and Right step. Up and Down change lines.")
                                : tr("Arrows, Home and End step. Try any move.");
    }

    void add_commands() {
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
                    {{"back", "voltar"},
                     tr("back"),
                     tr("return to where you were"),
                     [this](auto) { back(); },
                     Basic}};
        std::ranges::move(board_commands(shell_, game_), std::back_inserter(commands));
    }

    shell::Shell& shell_;
    Game game_;
    game::NodeId main_end_;
    const Coach<G>* coach_;
    View view_;
    bool wants_review_ = false;
    game::NodeId asked_at_ = game::root;  ///< Whoever has moved on since is left where they are.
    std::size_t rated_ = 0;
    std::optional<analysis::Review> review_;
    analysis::Analyst analyst_;
};

}  // namespace modes
