#pragma once

#include "othello/records/record.hpp"
#include "othello/ui/game.hpp"
#include "play/session.hpp"

namespace othello::ui {

class Session final : public play::Session {
public:
    /// The contest's game must be an Othello Game.
    Session(play::Contest contest, play::Surroundings surroundings);

    /// Steps through a record. If it is one of a list, going `back` ends the session.
    void show(const records::Record& record, bool from_list);
    bool can_go_back() const { return visiting() && from_list_; }
    bool went_back() const { return went_back_; }

    const Game& game() const { return dynamic_cast<const Game&>(*contest().game); }

    std::string caption() const override;
    std::string diagram() const override;
    std::string situation() const override;
    std::string last_move() const override;
    std::string farewell() const override;

private:
    std::string rules() const override;
    std::string legal_moves() const override;
    std::string ending(const play::Outcome& outcome) const override;
    std::string pass_notice() const override;

    void save_record(std::string_view file);
    void go(std::string_view number);
    void back();

    std::optional<records::Record> record_;
    bool from_list_ = false;
    bool went_back_ = false;
};

}  // namespace othello::ui
