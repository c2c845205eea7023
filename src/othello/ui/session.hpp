#pragma once

#include "othello/engine/review.hpp"
#include "othello/records/record.hpp"
#include "othello/ui/game.hpp"
#include "othello/ui/thinker.hpp"
#include "play/session/session.hpp"

namespace othello::ui {

/// Othello at the table. Its parts are in three files: session.cpp has the two-player game,
/// session_study.cpp records and reviews, and session_computer.cpp hints and the opponent.
class Session final : public play::Session {
public:
    /// The contest's game must be an Othello Game.
    Session(play::Contest contest, play::Surroundings surroundings);

    const Game& game() const { return dynamic_cast<const Game&>(*contest().game); }

    std::string caption() const override;
    std::string diagram() const override;
    std::string situation() const override;
    std::string last_move() const override;
    std::string report() const override;
    std::string farewell() const override;
    bool busy() const override { return thinker_.busy() || contest().computer_to_move(); }

    /// Steps through a record. If it is one of a list, going `back` ends the session.
    void show(const records::Record& record, bool from_list);
    bool can_go_back() const { return review() || (record() && from_list_); }
    bool went_back() const { return went_back_; }

    /// Null unless one is being shown. The board then stands before the move under review.
    const engine::Review* review() const { return visiting() && review_ ? &*review_ : nullptr; }

    /// How far a review has come, while it is being worked out.
    std::optional<std::size_t> percent_reviewed() const;
    void cancel_review();

    /// The square that a hint or the review points to.
    std::optional<Square> best_move() const;

private:
    enum class Task { None, Move, Hint, Review };

    std::string rules() const override;
    std::string legal_moves() const override;
    std::string ending(const play::Outcome& outcome) const override;
    std::string pass_notice() const override;
    std::string closing_commands() const override;
    std::string describe_move(std::size_t index) const;

    const records::Record* record() const { return visiting() && record_ ? &*record_ : nullptr; }
    void save_record(std::string_view file);
    void go(std::string_view number);
    void back();
    void start_review();
    void show_review(const engine::Review& review);
    void branch_off(play::Game& branch) override;

    void work(base::Time now) override;
    void start(Task task, Thinker::Task run);
    void start_hint();
    void start_computer_move(base::Time now);

    std::optional<records::Record> record_;
    bool from_list_ = false;
    bool went_back_ = false;
    std::optional<engine::Review> review_;
    std::atomic<std::size_t> percent_reviewed_ = 0;

    std::optional<Square> hint_;
    Task task_ = Task::None;
    std::size_t task_revision_ = 0;  ///< A task, and a hint, lapse when the game changes.
    base::Time not_before_{};
    Thinker thinker_;
};

}  // namespace othello::ui
