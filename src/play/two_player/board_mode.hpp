#pragma once

#include "play/store/snapshot.hpp"
#include "play/two_player/board_commands.hpp"
#include "play/two_player/widgets.hpp"

namespace two_player {

/// The base of every mode that shows a game's board. It draws the board, puts it in words, and
/// turns typed lines, keys and clicks into moves.
template <Playable G>
class BoardMode : public shell::Mode {
public:
    using View = typename G::View;
    using Moves = typename game::Game<G>::Moves;

    explicit BoardMode(shell::Shell& shell, store::OpeningName<G> opening_name = nullptr)
        : shell_(shell), opening_name_(opening_name) {}

    shell::Shell& shell() const { return shell_; }
    virtual const game::Game<G>& game() const = 0;

    void draw(terminal::Canvas& canvas, const shell::Frame& frame) const override {
        Scene<G> shown = scene();
        shown.awaits_move = awaits_move();
        mark(shown);
        view_.draw(canvas, frame, shown);
        labels(frame, canvas.look()).draw(canvas);
    }

    bool handle(const terminal::Event& event, const shell::Frame& frame) override {
        if (event.edits(shell_.typed())) return false;
        if (event.key == terminal::Key::Click && labels(frame, {}).click(event.where)) return true;
        if (browse(event) || !awaits_move()) return true;
        if (const auto move = view_.point(event, frame, scene())) {
            shell_.dismiss();
            play_moves(std::array{*move});
        }
        return true;
    }

    bool claims(std::string_view line) const override {
        return awaits_move() && is_move(line, game().at);
    }

    /// The position in words. The final count, or an automatic pass, is its announcement.
    shell::Status status() const override {
        const Scene<G> shown = scene();
        shell::Status status = view_.status(shown);
        if (game().outcome()) status.announcement = View::ending(game());
        if (!game().outcome() && game().passed_at(game().at))
            status.announcement = words::pass(shown.scoreboard);
        status.brief = shown.preferences.brief;
        if (!status.brief || shown.opening != opening_at(game().tree[game().at].parent))
            status.situation = text::join({status.situation, shown.opening}, "\n");
        return status;
    }

    shell::Commands commands() override {
        return board_commands(shell_, [this] {
            return BoardFacts{View::describe(game()), scoreboard(), BoardMode::status(),
                              G::result(game().state()).has_value(), G::about.board_size};
        });
    }

protected:
    virtual bool awaits_move() const = 0;
    virtual void play_moves(Moves moves) = 0;

    /// Adds the mode's own marks to the board, such as a hint.
    virtual void mark(Scene<G>& scene) const = 0;

    /// The text beside the board, such as the move list.
    virtual shell::Labels labels(const shell::Frame&, terminal::Look) const { return {}; }

    /// Sees a key or a click before it can become a move. True if the mode used it.
    virtual bool browse(const terminal::Event&) { return false; }

    /// The scoreboard to show. By default it has no clocks and waits for no computer.
    virtual game::Scoreboard scoreboard() const { return game().scoreboard().at_rest(); }

    /// Whether the line reads as a legal move at `node`, even if it looks like a command.
    bool is_move(std::string_view line, game::NodeId node) const try {
        return !View(view_).read(line, game().tree[node].state).moves.empty();
    } catch (const base::Refusal&) {
        return false;
    }

    /// The legal moves that the line means at `node`. Throws base::Refusal.
    std::vector<typename G::Move> read(std::string_view line, game::NodeId node) {
        if (text::is_keyword(line, "pass")) refuse_if_passed_already(node);
        auto [moves, remark] = view_.read(line, game().tree[node].state);
        if (!remark.empty()) shell_.say(remark);
        return moves;
    }

    /// Whether the player has begun to pick a move with keys or clicks.
    bool picking() const { return view_ != View(); }
    void cancel_picking() { view_ = View(); }

    /// The moves up to `end`. A click on a move calls `go`. Without `go`, no branch is marked.
    MoveList move_list(game::NodeId end, const std::function<void(game::NodeId)>& go) const {
        MoveList list{{}, game().at, colors<G>(), go};
        for (const game::NodeId id : game().tree.path(end)) {
            if (id == game::root) continue;
            const auto& node = game().tree[id];
            const auto& before = game().tree[node.parent];
            auto text = G::shown(before.state, *node.move) + std::string(node.notes.move_mark());
            if (go && before.children.size() > 1) text += '+';
            list.entries.push_back({id, node.ply, G::mover(before.state), text});
        }
        return list;
    }

    shell::Shell& shell_;
    std::optional<game::Side> near_side_;  ///< Set by a mode that chooses who sits at the bottom.

private:
    /// What the view is to draw. A lone player sits on their own side of the board.
    Scene<G> scene() const {
        const bool alone_as_second = game().seats.first.computer && !game().seats.second.computer;
        const auto side = alone_as_second ? game::Side::Second : game::Side::First;
        return {game(),
                scoreboard(),
                shell_.preferences,
                near_side_.value_or(side),
                opening_at(game().at),
                shell_.typed()};
    }

    std::string opening_at(game::NodeId node) const {
        std::string name = opening_name_ ? opening_name_(game(), node) : "";
        if (name.empty()) return "";
        if (text::in_portuguese()) name = text::replaced(name, " Opening", "");
        return text::tr("Opening: {}", name);
    }

    /// Answers a typed `pass` just after the program has passed for that player. The computer may
    /// have made its extra move already, so the move before is checked too.
    void refuse_if_passed_already(game::NodeId node) const {
        const auto mover = G::mover(game().tree[node].state);
        const bool computer_answered =
            game().seats[other(mover)].computer && game().passed_at(game().tree[node].parent);
        if (!game().passed_at(node) && !computer_answered) return;
        const auto passer = game().passed_at(node) ? other(mover) : mover;
        throw base::Refusal(text::tr(
            "{} has passed already, since passes are automatic. It is {}'s turn.",
            words::title(game().scoreboard(), passer), words::title(game().scoreboard(), mover)));
    }

    store::OpeningName<G> opening_name_;
    View view_;
};

}  // namespace two_player
