#pragma once

#include "onitama/ui/board_view.hpp"
#include "onitama/ui/session.hpp"
#include "play/screens/game_screen.hpp"

namespace onitama::ui {

class Screen final : public play::GameScreen {
public:
    explicit Screen(Session& session)
        : GameScreen(session, "ONITAMA", {60, 14}), session_(session) {}

private:
    void draw_game(terminal::Canvas& canvas, const play::Frame& frame) const override;
    std::string instructions() const override;
    void point(const terminal::Event& event, const play::Frame& frame) override;
    void forget_selection() override;

    /// The move as far as it has been typed or picked.
    TypedMove selection() const;
    BoardView board_view() const;
    void draw_cards(terminal::Canvas& canvas, const play::Frame& frame) const;

    void move_cursor(const play::Grid& grid, terminal::Point direction);
    void click(terminal::Point where, const play::Frame& frame);
    void pick_square(Position square);
    void pick_next_card();
    std::string card_word() const;

    Session& session_;
    std::optional<Position> cursor_;
    std::optional<Position> piece_;
    std::optional<CardId> card_;
};

}  // namespace onitama::ui
