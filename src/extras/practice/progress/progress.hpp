#pragma once

#include <iostream>

#include "extras/analysis/background.hpp"
#include "extras/practice/progress/history.hpp"
#include "extras/study/findings.hpp"
#include "extras/study/kept_review.hpp"
#include "play/two_player/play.hpp"
#include "support/shell/pager.hpp"
#include "support/terminal/process.hpp"
#include "support/terminal/progress.hpp"

/// `progress`, at the prompt and as a subcommand.
namespace progress {

/// Fills in each game's loss from its review, which is made and kept if it is missing. `show` is
/// told how many games are done.
template <game::Rules G>
void review_all(const analysis::Coach<G>& coach, const store::Archive& archive, History& history,
                const std::stop_token& stop, const std::function<void(std::size_t)>& show) {
    constexpr std::size_t recent = 20;  // Mistakes in older games may have been cured since.
    for (std::size_t done = 0; done < history.size(); show(++done)) {
        PlayedGame& played = history[done];
        auto game = store::game_of<G>(archive.read(played.saved.path));
        game.end = game.at;
        if (game.end == game::root) continue;
        const auto review =
            study::complete_review(coach, game, archive.review_place(played.saved.id()), stop,
                                   [&](auto, auto) { show(done); });
        if (!review) return;
        played.moves = std::ranges::count_if(review->moves, [&](const auto& move) {
            return move.mover == played.side && !move.given;
        });
        played.loss = review->mean_loss(played.side);
        if (done + recent >= history.size())
            played.topics = study::topics_of(coach, game, game.end, *review, played.side);
    }
}

/// The `progress` subcommand. Returns the exit status.
template <game::Rules G>
int print(const analysis::Coach<G>& coach, const store::Archive& archive, std::string_view name,
          bool plain, bool ascii) {
    store::Problems problems;
    const auto games = archive.all(&problems);
    const int status = archive.complain_of(problems);
    History history;
    try {
        history = games_of(games, name);
    } catch (const base::Refusal& nothing) {
        if (!name.empty()) throw std::runtime_error(nothing.what());
        std::cout << nothing.what() << '\n';
        return status;
    }
    {
        terminal::Progress bar(text::tr("Reviewing the games"));
        review_all(coach, archive, history, {}, [&](auto done) { bar.show(done, history.size()); });
    }
    const bool unicode = !ascii && text::drawable(U'█') == U'█';
    const bool is_plain =
        plain || !terminal::input_is_terminal() || !terminal::output_is_terminal();
    std::cout << page(history, coach.wording.units, is_plain, unicode) << '\n';
    return status;
}

/// Shows a progress bar while the games are reviewed, and then the progress page.
template <game::Rules G>
class ProgressMode final : public shell::Mode {
public:
    ProgressMode(shell::Shell& shell, const analysis::Coach<G>& coach,
                 const store::Archive& archive, History history, std::string unreadable)
        : shell_(shell),
          coach_(coach),
          archive_(archive),
          history_(std::move(history)),
          unreadable_(std::move(unreadable)) {}

    shell::Status status() const override {
        return {.caption = text::tr("Reviewing the games"),
                .offers = {text::shown_keyword("back")},
                .busy = true};
    }

    void draw(terminal::Canvas& canvas, const shell::Frame& frame) const override {
        unicode_ = canvas.look().unicode;
        shell::draw_centered(canvas, frame.body(), terminal::progress_bar(done_, history_.size()),
                             {});
    }

    bool handle(const terminal::Event& event, const shell::Frame&) override {
        if (event.key == terminal::Key::Escape) shell_.pop();
        return true;
    }

    void enter(std::string_view) override { shell_.pop(); }
    void step_aside() override { background_.cancel(); }

    base::Timeout tick(base::Duration) override try {
        if (!background_.busy()) background_.start(std::bind_front(&ProgressMode::review, this));
        background_.collect();
        return std::nullopt;
    } catch (const base::Refusal&) {
        shell_.pop();
        throw;
    }

private:
    /// Reviews the games. It runs on the background's thread, so it uses a copy of the history.
    void review(const std::stop_token& stop, const analysis::Background::Post& post) try {
        History history = history_;
        review_all(coach_, archive_, history, stop,
                   [&](auto done) { post([this, done] { done_ = done; }); });
        post([this, history] {
            shell_.pop();
            const bool plain = !shell_.surroundings.full_screen;
            const auto words = page(history, coach_.wording.units, plain, unicode_);
            shell::show_page(shell_, text::join({words, unreadable_}, "\n\n"));
        });
    } catch (const std::runtime_error& error) {
        post([words = text::printable(error.what())] { throw base::Refusal(words); });
    }

    shell::Shell& shell_;
    const analysis::Coach<G>& coach_;
    const store::Archive archive_;
    const History history_;
    std::string unreadable_;  ///< Names the saved games that could not be read.
    std::size_t done_ = 0;
    mutable bool unicode_ = false;
    analysis::Background background_{shell_.surroundings.wake};
};

template <two_player::Playable G>
void open(two_player::PlayMode<G>& play, const analysis::Coach<G>& coach, std::string_view name) {
    const auto& archive = play.autosave().archive();
    store::Problems problems;
    const auto games = archive.all(&problems);
    const auto unreadable = text::join(problems, "\n");
    try {
        play.shell().template push<ProgressMode<G>>(coach, archive, games_of(games, name),
                                                    unreadable);
    } catch (const base::Refusal& nothing) {
        throw base::Refusal(text::join({unreadable, nothing.what()}, "\n"));
    }
}

template <two_player::Playable G>
void add_to(two_player::Extras<G>& extras, const analysis::Coach<G>& coach) {
    extras.commands.push_back([&coach](two_player::PlayMode<G>& play) -> shell::Commands {
        const auto show = [&](std::string_view name) { open(play, coach, name); };
        return {{"progress [NAME]", text::tr("see how a player has done over time"), show,
                 shell::Command::Anywhere}};
    });
}

}  // namespace progress
