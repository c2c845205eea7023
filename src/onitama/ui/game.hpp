#pragma once

#include "onitama/ui/deck_file.hpp"
#include "onitama/ui/move_text.hpp"
#include "play/table/game.hpp"
#include "play/table/history.hpp"

namespace onitama::ui {

constexpr play::Side side_of(Color color) {
    return color == Color::Red ? play::Side::First : play::Side::Second;
}
constexpr Color color_of(play::Side side) {
    return side == play::Side::First ? Color::Red : Color::Blue;
}

/// A game of Onitama that takes typed moves and can be stepped through.
class Game final : public play::Game {
public:
    using History = play::History<State, Step>;

    explicit Game(const Deal& deal, Dealer dealer = {});

    std::size_t ply() const override { return history_.ply(); }
    std::size_t length() const override { return history_.length(); }
    void go_to(std::size_t ply) override { history_.go_to(ply); }
    play::Side mover(std::size_t ply) const override {
        return side_of(history_.before(ply).to_move);
    }
    std::optional<play::Outcome> outcome() const override;
    void play(std::string_view line) override;
    play::Setup setup() const override;
    std::string move_text(std::size_t index) const override;
    std::unique_ptr<play::Game> rematch(play::Round round, play::Random& random) const override;
    std::string color_name(play::Side side) const override;

    const Rules& rules() const { return rules_; }
    const Deal& deal() const { return rules_.deal(); }
    const Dealer& dealer() const { return dealer_; }
    const State& state() const { return history_.current(); }
    const History& history() const { return history_; }
    std::optional<Step> last_step() const;

    /// The legal steps that a move, perhaps unfinished, could still become.
    std::vector<Step> steps_fitting(const TypedMove& move) const;

private:
    Rules rules_;
    Dealer dealer_;
    History history_;
};

}  // namespace onitama::ui
