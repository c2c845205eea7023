#include <utility>

#include "base/strings.hpp"
#include "base/translate.hpp"
#include "othello/ui/record_file.hpp"
#include "othello/ui/recording.hpp"
#include "othello/ui/review_words.hpp"
#include "othello/ui/session.hpp"

namespace othello::ui {

using play::Refusal;
using text::tr;

void Session::show(const records::Record& record, bool from_list) {
    visit(contest_of(record));
    record_ = record;
    from_list_ = from_list;
    say({text::trn("{1} against {2}, {0} move. Step with redo and undo.",
                   "{1} against {2}, {0} moves. Step with redo and undo.", record.moves().size(),
                   contest().title(play::Side::First), contest().title(play::Side::Second))});
}

void Session::save_record(std::string_view file) {
    const RecordFile target(file);
    const auto whole = record() ? *record() : record_of(own_contest(), play::current_time());
    const auto write = [this, target, whole] {
        target.write(whole);
        say({tr("Saved {}.", target.name())});
    };
    target.exists() ? confirm(tr("Overwrite {}?", target.name()), write) : write();
}

void Session::go(std::string_view number) {
    const int move = text::to_number(number).value_or(-1);
    if (move < 0 || std::cmp_greater(move, game().length()))
        throw Refusal(tr("Type go and a move number, up to {}.", game().length()));
    go_to(review() && move > 0 ? move - 1 : move);
}

void Session::back() {
    if (!can_go_back())
        throw Refusal(tr("There is nothing to go back to. Type undo to take back a move."));
    if (review()) {
        review_.reset();
        record() ? step(0) : end_visit();
    } else {
        went_back_ = true;
        leave();
    }
}

void Session::start_review() {
    if (review()) return show_review(*review_);
    const auto whole = record() ? *record() : record_of(contest(), {});
    if (whole.moves().empty()) throw Refusal(tr("There is no move to review."));
    percent_reviewed_ = 0;
    start(Task::Review,
          [this, whole](engine::Engine& engine, const engine::ShouldStop& should_stop) {
              const auto progress = [&](std::size_t done) {
                  percent_reviewed_ = 100 * done / whole.moves().size();
              };
              const auto review =
                  review_game(engine, whole.start(), whole.moves(), should_stop, progress);
              return [this, review] { show_review(*review); };
          });
    say({tr("Reviewing the game...")});
}

void Session::show_review(const engine::Review& review) {
    if (!visiting()) {
        record_.reset();
        visit({contest_of(record_of(contest(), {})).game, contest().names});
    }
    review_ = review;
    dismiss();
    go_to(review.deciding_move().value_or(0));
}

/// The computer and the marks, which a review does without, come back when play goes on.
void Session::branch_off(play::Game& branch) {
    dynamic_cast<Game&>(branch).change_settings(
        dynamic_cast<const Game&>(*own_contest().game).settings());
}

std::optional<std::size_t> Session::percent_reviewed() const {
    if (task_ != Task::Review || !thinker_.busy()) return std::nullopt;
    return percent_reviewed_;
}

void Session::cancel_review() {
    thinker_.cancel();
    say({tr("The review is cancelled.")});
}

std::string Session::report() const { return review() ? words::review(*review()) : ""; }

}  // namespace othello::ui
