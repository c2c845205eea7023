#pragma once

#include "extras/practice/puzzles/puzzle.hpp"
#include "play/two_player/board_mode.hpp"

namespace practice {

/// The base of puzzles and lessons, which ask for one move and give a hint or the solution.
template <two_player::Playable G>
class ExerciseMode : public two_player::BoardMode<G> {
public:
    /// The usual instructions give a legal move as an example, which could be the answer.
    shell::Status status() const override {
        shell::Status status = two_player::BoardMode<G>::status();
        if (status.prompt.empty())
            status.instructions = text::tr("Type a move, or use the mouse or the arrows.");
        return status;
    }

protected:
    using two_player::BoardMode<G>::BoardMode;

    virtual void attempt(typename G::Move move) = 0;
    virtual void hint() = 0;
    virtual void reveal() = 0;
    virtual void next() = 0;
    virtual void escape() { this->shell_.back_or_quit(); }

    /// Takes a key or a click while an answer is shown and no move is awaited.
    virtual void watch(const terminal::Event& event) = 0;

    void play_moves(typename game::Game<G>::Moves moves) final {
        if (moves.size() > 1) throw base::Refusal(text::tr("One move at a time, please."));
        if (!moves.empty()) attempt(moves[0]);
    }

    bool browse(const terminal::Event& event) final {
        const bool leaves = event.key == terminal::Key::Escape && !this->picking();
        if (!leaves && this->awaits_move()) return false;
        leaves ? escape() : watch(event);
        return true;
    }

    /// Says where to look for `move`, without naming it.
    void nudge(typename G::Move move) {
        this->shell_.say(
            text::tr("Hint: {}", puzzle_rules_of(G()).nudge(this->game().state(), move)));
    }

    /// The commands of every exercise, with the mode's `own` among them.
    shell::Commands commands_with(const std::string& next_summary, shell::Commands own) {
        using text::tr;
        using enum shell::Command::Trait;
        shell::Commands all{{"hint", tr("say where to look; a second time, show the move"),
                             [this](auto) { hint(); }, Basic},
                            {"solution", tr("show the move"), [this](auto) { reveal(); }, Basic},
                            {"next", next_summary, [this](auto) { next(); }, Basic}};
        shell::append(all, std::move(own));
        all.push_back(shell::back_command([this] { this->shell_.back_or_quit(); }));
        shell::append(all, two_player::BoardMode<G>::commands());
        return all;
    }
};

}  // namespace practice
