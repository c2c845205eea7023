#pragma once

#include "play/store/snapshot.hpp"
#include "play/two_player/board_commands.hpp"
#include "play/two_player/view.hpp"
#include "play/two_player/widgets.hpp"

namespace two_player {

/// A game's board as every mode has it: drawn, put in words, and taking moves.
template <Playable G>
class BoardPanel {
public:
    using View = typename G::View;

    /// Only the game in progress shows its clocks, and waits for a computer.
    enum class Shows { LiveGame, Copy };

    /// The game must outlive it.
    BoardPanel(shell::Shell& shell, const game::Game<G>& game, Shows shows,
               store::OpeningName<G> opening_name)
        : shell_(shell), game_(game), shows_(shows), opening_name_(opening_name) {}

    /// A lone player sits on their own side of the board.
    Scene<G> scene() const {
        const auto scoreboard = game_.scoreboard();
        const bool alone_as_second = game_.seats.first.computer && !game_.seats.second.computer;
        return {game_,
                shows_ == Shows::LiveGame ? scoreboard : scoreboard.at_rest(),
                shell_.preferences,
                seat_.value_or(alone_as_second ? game::Side::Second : game::Side::First),
                opening_at(game_.at),
                shell_.typed()};
    }

    void sit_as(game::Side side) { seat_ = side; }

    void draw(terminal::Canvas& canvas, const shell::Frame& frame, const Scene<G>& scene) const {
        view_.draw(canvas, frame, scene);
    }

    /// What nobody may miss is the final count, or a pass that the rules have made for a player.
    shell::Status status() const {
        const Scene<G> shown = scene();
        shell::Status status = view_.status(shown);
        if (game_.outcome()) status.announcement = View::ending(game_);
        if (!game_.outcome() && game_.passed_at(game_.at))
            status.announcement = words::pass(shown.scoreboard);
        status.brief = shown.preferences.brief;
        if (!status.brief || shown.opening != opening_at(game_.tree[game_.at].parent))
            status.situation = text::join({status.situation, shown.opening}, "\n");
        return status;
    }

    /// Whether the line reads as a legal move at `node`, even if it looks like a command.
    bool is_move(std::string_view line, game::NodeId node) const try {
        return !View(view_).read(line, game_.tree[node].state).moves.empty();
    } catch (const base::Refusal&) {
        return false;
    }

    /// The legal moves that the line means at `node`. Throws base::Refusal.
    std::vector<typename G::Move> read(std::string_view line, game::NodeId node) {
        if (is_pass_word(line)) refuse_if_passed_already(node);
        auto [moves, remark] = view_.read(line, game_.tree[node].state);
        if (!remark.empty()) shell_.say(remark);
        return moves;
    }

    std::optional<typename G::Move> point(const terminal::Event& event, const shell::Frame& frame) {
        return view_.point(event, frame, scene());
    }

    /// Whether a move is half picked; and dropping it.
    bool picking() const { return view_ != View(); }
    void forget() { view_ = View(); }

    /// The moves as far as `end`. A click on one calls `go`.
    MoveList move_list(game::NodeId end, const std::function<void(game::NodeId)>& go) const {
        MoveList list{{}, game_.at, colors<G>(), go};
        for (const game::NodeId id : game_.tree.path(end)) {
            if (id == game::root) continue;
            const auto& node = game_.tree[id];
            const auto& before = game_.tree[node.parent];
            list.entries.push_back(
                {id, node.ply, G::mover(before.state),
                 G::shown(before.state, *node.move) + std::string(node.notes.move_mark()),
                 before.children.size() > 1});
        }
        return list;
    }

    /// Those that only say something about the board, or turn it.
    shell::Commands commands() const {
        return board_commands(shell_, [this] {
            return BoardFacts{View::describe(game_), scene().scoreboard, status(),
                              G::result(game_.state()).has_value(), G::about.board_size};
        });
    }

private:
    std::string opening_at(game::NodeId node) const {
        return words::opening(opening_name_ ? opening_name_(game_, node) : "");
    }

    /// The computer answers at once, so a pass may lie one move back.
    void refuse_if_passed_already(game::NodeId node) const {
        const auto mover = G::mover(game_.tree[node].state);
        const bool computer_answered =
            game_.seats[other(mover)].computer && game_.passed_at(game_.tree[node].parent);
        if (!game_.passed_at(node) && !computer_answered) return;
        const auto passer = game_.passed_at(node) ? other(mover) : mover;
        throw base::Refusal(words::passed_already(game_.scoreboard(), passer, mover));
    }

    shell::Shell& shell_;
    const game::Game<G>& game_;
    Shows shows_;
    store::OpeningName<G> opening_name_;
    std::optional<game::Side> seat_;
    View view_;
};

}  // namespace two_player
