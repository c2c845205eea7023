#pragma once

#include "extras/analysis/background.hpp"
#include "extras/analysis/coach.hpp"
#include "play/two_player/play.hpp"

/// The computer as an opponent, and hints.
namespace computer {

/// `--computer` and `--level`.
shell::Options options(const game::About& about, game::Terms& terms);

/// The level for the person who is to play on these terms. It starts at 1, goes up after a win
/// without help, and down after a loss.
int fitting_level(const store::Archive& archive, const game::Terms& terms);

/// The computer opponent. It searches in the background, and only for its move or for a hint.
template <two_player::Playable G>
class Computer final : public two_player::Opponent<G> {
public:
    Computer(two_player::PlayMode<G>& play, const analysis::Coach<G>& coach)
        : play_(play),
          game_(play.game()),
          coach_(coach),
          background_(play.shell().surroundings.wake) {}

    base::Timeout tick(base::Duration elapsed) override try {
        delay_ = std::max(base::Duration(0), delay_ - elapsed);
        if (delay_.count() == 0 && !play_.shell().asking()) background_.collect();
        if (game_.computer_to_move() && can_move() && !thinking()) find_move();
        return delay_.count() > 0 ? base::Timeout(delay_) : std::nullopt;
    } catch (const analysis::NoResources& failure) {
        failed_ = true;
        if (!game_.computer_to_move()) throw;
        if (game_.fair)
            throw base::Refusal(text::tr("{} Quit, and resume the game later.", failure.what()));
        throw base::Refusal(text::tr("{} Make its move for it, or undo.", failure.what()));
    }

    void stop() override {
        background_.cancel();
        delay_ = {};
        hint_.reset();
        failed_ = false;
    }

    bool thinking() const override { return background_.busy(); }
    bool can_move() const override { return !failed_; }
    std::optional<typename G::Move> hint() const override { return hint_; }

    /// The computer declines a draw if it has a forced win or leads by a unit, such as a student.
    bool declines_draw() override {
        if (!game_.has_computer()) return false;
        stop();
        const auto lines = coach_.searcher->search({game_.state(), {.depth = 6}}, {}, {}).lines;
        const int lead = lines[0].value.score;
        const game::Side ahead = lead > 0 ? game_.mover() : other(game_.mover());
        return std::abs(lead) >= game::Value::per_unit && game_.seats[ahead].computer;
    }

    shell::Commands commands() override {
        return {{"hint", text::tr("mark the best move"), [this](auto) { find_hint(); }}};
    }

private:
    static constexpr base::Duration longest_wait{2800};

    void find_hint() {
        play_.require_turn();
        const auto note = play_.use(game::Aid::Hint);
        search(coach_.standards.thorough, [this, note](const game::Line<G>& best) {
            hint_ = best.moves[0];
            play_.shell().say(note + "\n" + text::tr("Hint: {}.", G::shown(game_.state(), *hint_)) +
                              " " + coach_.wording.outlook(game_.mover(), best.value));
        });
    }

    /// Searches for the computer's move. Playing it is delayed, so that the player has time to see
    /// their own move, or to read about a pass.
    void find_move() {
        std::optional<analysis::TimeLeft> time;
        if (const auto& clock = game_.clock)
            time = {clock->left[game_.mover()], clock->controls[game_.mover()].increment};
        auto limits = coach_.level_limits(game_.state(), game_.level, time);
        limits.seed = play_.random()();
        search(limits, [this](const game::Line<G>& best) { play_.play_computers(best.moves[0]); });
        if (!play_.shell().surroundings.interactive) return;
        const base::Duration moment(game_.passed_at(game_.at) ? 1500 : 300);
        delay_ = std::min(moment, limits.time.value_or(4 * moment) / 4);
    }

    void search(analysis::Limits limits, const std::function<void(const game::Line<G>&)>& take) {
        stop();
        limits.time = std::min(longest_wait, limits.time.value_or(longest_wait));
        const analysis::Query<G> query{game_.state(), limits, {}, game_.earlier_states()};
        background_.start([=, this](const auto& stop, const auto& post) {
            const auto best = coach_.searcher->search(query, stop, {}).lines.front();
            post([=] { take(best); });
        });
    }

    two_player::PlayMode<G>& play_;
    const game::Game<G>& game_;
    const analysis::Coach<G>& coach_;
    std::optional<typename G::Move> hint_;
    base::Duration delay_{};
    bool failed_ = false;
    analysis::Background background_;
};

template <two_player::Playable G>
void add_to(two_player::Extras<G>& extras, const analysis::Coach<G>& coach) {
    extras.fitting_level = fitting_level;
    extras.make_opponent = [&coach](two_player::PlayMode<G>& play) {
        return std::make_unique<Computer<G>>(play, coach);
    };
    extras.options.push_back([](game::Plan<G>& plan) { return options(G::about, plan); });
}

}  // namespace computer
