#include <utility>

#include "base/translate.hpp"
#include "othello/engine/player.hpp"
#include "othello/ui/review_words.hpp"
#include "othello/ui/session.hpp"

namespace othello::ui {

using engine::Engine;
using engine::ShouldStop;
using std::chrono::milliseconds;
using text::tr;

void Session::work(base::Time now) {
    if (std::exchange(task_revision_, revision()) != revision()) {
        thinker_.cancel();
        hint_.reset();
    }
    if (contest().computer_to_move() && !thinker_.busy()) start_computer_move(now);
    if (!visiting()) review_.reset();
    if (!asking() && (task_ != Task::Move || now >= not_before_)) thinker_.collect();
}

void Session::start(Task task, Thinker::Task run) {
    task_ = task;
    task_revision_ = revision();
    hint_.reset();
    thinker_.start(std::move(run));
}

void Session::start_hint() {
    if (contest().outcome()) throw play::Refusal(tr("The game is over."));
    if (contest().computer_to_move()) throw play::Refusal(tr("Wait for the computer's move."));
    start(Task::Hint,
          [this, position = game().position()](Engine& engine, const ShouldStop& should_stop) {
              const auto verdict = engine.think(position, engine::review_effort, should_stop);
              return [this, position, verdict] {
                  hint_ = verdict.move;
                  say({words::hint(position.to_move, verdict)});
              };
          });
}

void Session::start_computer_move(base::Time now) {
    const Position position = game().position();
    const auto& clock = contest().clock;
    const auto allowance = clock ? engine::time_for_move(position, clock->left[game().to_move()])
                                 : std::chrono::hours(1);
    // A person needs a moment to see the move before, and longer to read that they had to pass.
    const milliseconds moment(game().passed_before(game().ply()) ? 1500 : 300);
    not_before_ = interactive() ? now + std::min(moment, allowance) : now;
    const int level = game().settings().level;
    start(Task::Move, [=, this, seed = random()()](Engine& engine, const ShouldStop& should_stop) {
        const Square square =
            choose_move(engine, position, level, seed, engine::stop_after(allowance, should_stop));
        return [this, square] { play(to_string(square)); };
    });
}

std::optional<Square> Session::best_move() const {
    if (review() && game().ply() < review()->moves.size())
        return review()->moves[game().ply()].best;
    return task_revision_ == revision() ? hint_ : std::nullopt;
}

}  // namespace othello::ui
