#pragma once

#include "onitama/ui/game.hpp"
#include "play/session/session.hpp"

namespace onitama::ui {

class Session final : public play::Session {
public:
    /// The contest's game must be an Onitama Game.
    using play::Session::Session;

    const Game& game() const { return dynamic_cast<const Game&>(*contest().game); }

    /// Whether the mover has only to name a card: for a pass, or for a step that both cards fit.
    bool awaits_card() const;

    /// The step that both cards fit, while the game asks which.
    std::optional<TypedMove> undecided() const;

    std::string diagram() const override;
    std::string situation() const override;
    std::string last_move() const override;
    std::string farewell() const override;

private:
    std::string rules() const override;
    std::string legal_moves() const override;
    std::string ending(const play::Outcome& outcome) const override;
    std::string pass_notice() const override;
    void play(std::string_view line) override;
    void ask_which_card(const TypedMove& move);

    std::weak_ptr<TypedMove> undecided_;  ///< Owned by the question, so it goes when that does.
};

}  // namespace onitama::ui
