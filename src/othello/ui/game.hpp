#pragma once

#include "othello/notation.hpp"
#include "othello/rules.hpp"
#include "play/table/game.hpp"
#include "play/table/history.hpp"

namespace othello::ui {

constexpr play::Side side_of(Color color) {
    return color == Color::Black ? play::Side::First : play::Side::Second;
}
constexpr Color color_of(play::Side side) {
    return side == play::Side::First ? Color::Black : Color::White;
}

/// Choices that belong to the players, and so change colour with them.
struct Settings {
    play::PerSide<bool> marks{true, true};  ///< Who is shown the legal squares.
    bool handicap = false;                  ///< The start's corners are one player's head start.
    std::optional<play::Side> computer;
    int level = 0;
    std::string opening;  ///< The moves of --opening. Both players get each side of one.
};

/// A game of Othello. Forced passes are made at once, so each step of the history is a decision.
class Game final : public play::Game {
public:
    using History = play::History<Position, Square>;

    explicit Game(const Position& start = {}, Settings settings = {});

    /// Plays a new balanced opening, which rematches will go on with.
    void draw_opening(play::Random& random);

    std::size_t ply() const override { return history_.ply(); }
    std::size_t length() const override { return history_.length(); }
    void go_to(std::size_t ply) override { history_.go_to(ply); }
    play::Side mover(std::size_t ply) const override {
        return side_of(history_.before(ply).to_move);
    }
    std::optional<play::Outcome> outcome() const override;
    void play(std::string_view line) override;
    bool is_computer(play::Side side) const override { return settings_.computer == side; }
    play::PerSide<int> tie_break() const override;
    play::Setup setup() const override;
    std::string move_text(std::size_t index) const override {
        return to_string(history_.move(index));
    }
    std::unique_ptr<play::Game> rematch(play::Round round, play::Random& random) const override;
    std::string color_name(play::Side side) const override;

    const Position& start() const { return start_; }
    const Position& position() const { return history_.current(); }
    const History& history() const { return history_; }
    const Settings& settings() const { return settings_; }
    void change_settings(const Settings& settings) { settings_ = settings; }

    std::optional<Square> last_move() const;
    SquareSet last_flips() const;

    /// Whether the other side had to pass just before the decision at `ply`.
    bool passed_before(std::size_t ply) const;

    /// The legal squares, if the side to move is to be shown them.
    SquareSet marks() const;

private:
    Position start_;
    Settings settings_;
    History history_;
};

}  // namespace othello::ui
