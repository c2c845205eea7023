#pragma once

#include "othello/ui/game.hpp"
#include "play/session.hpp"

namespace othello::ui {

class Session final : public play::Session {
public:
    /// The contest's game must be an Othello Game.
    using play::Session::Session;

    const Game& game() const { return dynamic_cast<const Game&>(*contest().game); }

    std::string diagram() const override;
    std::string situation() const override;
    std::string last_move() const override;
    std::string farewell() const override;

private:
    std::string rules() const override;
    std::string legal_moves() const override;
    std::string ending(const play::Outcome& outcome) const override;
    std::string pass_notice() const override;
};

}  // namespace othello::ui
