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

/// Fills in a game's loss from its saved review. Without one, it makes a quick review and saves
/// that, if it `may_search`. Returns false if the game is left without a review.
template <game::Rules G>
bool fill_in(const analysis::Coach<G>& coach, const store::Archive& archive, History& history,
             std::size_t index, bool may_search, const analysis::StopFlag& stop = {}) {
    constexpr std::size_t recent = 20;  // Mistakes in older games may have been cured since.
    PlayedGame& played = history[index];
    const auto game = store::game_of<G>(archive.read(played.saved.path));
    if (game.at == game::root) return true;
    const auto file = archive.review_place(played.saved.id());
    auto line = study::recall_review(file, game, game.at, analysis::Scrutiny::Thorough);
    if (!may_search && !line.is_complete(game.tree)) return false;
    if (!study::complete_review(coach, game, line, file, stop, [](auto) {})) return false;
    const auto review = analysis::review_of(game, line, coach.standards);
    played.moves = std::ranges::count_if(
        review.moves, [&](const auto& move) { return move.mover == played.side && !move.given; });
    played.loss = review.mean_loss(played.side);
    if (index + recent >= history.size())
        played.topics = study::topics_of(coach, game, line, played.side);
    return true;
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
    const auto& units = coach.wording.units;
    const bool is_plain =
        plain || !terminal::input_is_terminal() || !terminal::output_is_terminal();
    // Each game is printed as soon as it is known, so that a long wait shows something.
    std::cout << heading(units) << '\n';
    for (std::size_t index = 0; index < history.size(); ++index) {
        fill_in(coach, archive, history, index, true);
        std::cout << row(history[index]) << '\n' << std::flush;
    }
    const bool unicode = !ascii && text::drawable(U'█') == U'█';
    const auto picture = is_plain ? "" : chart(history, units, unicode);
    std::cout << '\n' << text::join({picture, summary(history, units)}, "\n\n") << '\n';
    return status;
}

/// Charts the games that have a review while the rest get theirs, and then shows the whole page.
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
        const auto known = chart(history_, coach_.wording.units, unicode_);
        const auto bar = terminal::progress_bar(done_, history_.size());
        terminal::Point place = frame.body().corner();
        const auto lines = text::join({known, " ", bar}, "\n");
        for (const auto line : text::split(lines, "\n")) {
            canvas.write(place, line, {});
            ++place.y;
        }
    }

    bool handle(const terminal::Event& event, const shell::Frame&) override {
        if (event.key == terminal::Key::Escape) shell_.pop();
        return true;
    }

    void enter(std::string_view) override { shell_.pop(); }
    void step_aside() override { background_.cancel(); }

    base::Timeout tick(base::Duration) override try {
        if (!background_.busy())
            background_.start(std::bind_front(&ProgressMode::review, this, history_));
        background_.collect();
        return std::nullopt;
    } catch (const base::Refusal&) {
        shell_.pop();
        throw;
    }

private:
    /// Takes the saved reviews, and then makes the rest, the latest first. It runs on the
    /// background's thread, so it has its own copy of the history.
    void review(History history, const analysis::StopFlag& stop,
                const analysis::Background::Post& post) try {
        std::vector<bool> is_known(history.size());
        for (const bool may_search : {false, true}) {
            for (std::size_t index = history.size(); index-- > 0 && !stop.stop_requested();) {
                if (is_known[index]) continue;
                is_known[index] = fill_in(coach_, archive_, history, index, may_search, stop);
                if (!is_known[index]) continue;
                post([this, index, game = history[index],
                      done = std::ranges::count(is_known, true)] {
                    history_[index] = game;
                    done_ = done;
                });
            }
        }
        post([this] {
            shell_.pop();
            shell::show_page(shell_, page());
        });
    } catch (const std::runtime_error& error) {
        post([words = text::printable(error.what())] { throw base::Refusal(words); });
    }

    std::string page() const {
        const auto& units = coach_.wording.units;
        std::vector<std::string> rows{heading(units)};
        std::ranges::transform(history_, std::back_inserter(rows), row);
        const auto games = shell_.surroundings.full_screen ? chart(history_, units, unicode_)
                                                           : text::join(rows, "\n");
        return text::join({games, summary(history_, units), unreadable_}, "\n\n");
    }

    shell::Shell& shell_;
    const analysis::Coach<G>& coach_;
    const store::Archive archive_;
    History history_;
    std::string unreadable_;  ///< Names the saved games that could not be read.
    std::size_t done_ = 0;
    mutable bool unicode_ = false;
    analysis::Background background_{shell_.surroundings.wake};
};

template <two_player::Playable G>
void add_to(two_player::Extras<G>& extras, const analysis::Coach<G>& coach) {
    extras.commands.push_back([&coach](two_player::PlayMode<G>& play) -> shell::Commands {
        const auto show = [&](std::string_view name) {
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
        };
        return {{"progress [NAME]", text::tr("see how a player has done over time"), show,
                 shell::Command::Anywhere}};
    });
}

}  // namespace progress
