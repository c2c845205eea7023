#pragma once

#include "othello/ui/board_view.hpp"
#include "othello/ui/session.hpp"
#include "play/screens/game_screen.hpp"

namespace othello::ui {

class Screen final : public play::GameScreen {
public:
    explicit Screen(Session& session)
        : GameScreen(session, "OTHELLO", {48, 14}), session_(session) {}

    void handle(const terminal::Event& event, terminal::Size size) override;

private:
    BoardView board_view() const;
    std::string help_line(play::Scale scale) const override;
    void draw_game(terminal::Canvas& canvas, const play::Frame& frame) const override;
    std::string instructions() const override;
    void point(const terminal::Event& event, const play::Frame& frame) override;
    void forget_selection() override { cursor_shown_ = false; }

    /// Takes the keys that move through a game that is being shown. False for any other.
    bool browse(const terminal::Event& event);

    /// The square that Enter would play.
    std::optional<Square> candidate() const;

    Session& session_;
    terminal::Point cursor_{3, 3};
    bool cursor_shown_ = false;
};

}  // namespace othello::ui
