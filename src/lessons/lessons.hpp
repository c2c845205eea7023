#pragma once

#include "two_player/play.hpp"

namespace lessons {

/// A position, a sentence and a move to find. Moves are as they are typed.
template <game::Rules G>
struct Lesson {
    std::string title;
    typename G::Setup setup;
    std::string moves;  ///< That lead to the position.
    std::vector<std::string_view> answers;
    std::string task;
    std::string nudge;  ///< After a wrong move.
    std::string praise;

    game::Game<G> game() const {
        const game::Game<G> start{{{}, setup}};
        return moves.empty() ? start : start.after(G::parse(start.state(), moves));
    }

    bool is_answer(const typename G::State& state, typename G::Move move) const {
        return std::ranges::count(answers, G::text(state, move)) > 0;
    }
};

template <class G>
concept Teachable = two_player::Playable<G> && requires {
    { lessons_of(G()) } -> std::same_as<std::vector<Lesson<G>>>;
};

/// The lessons, one after another, on the real board.
template <Teachable G>
class LessonMode final : public shell::Mode {
public:
    LessonMode(shell::Shell& shell, std::string_view number)
        : shell_(shell), place_(place_of(number)) {}

    shell::Help help() const override { return G::View::describe(game_).help; }

    bool claims(std::string_view line) const override {
        return solved_ ? line.empty() : board_.is_move(line, game_.at);
    }

    void enter(std::string_view line) override {
        if (solved_ && line.empty()) return next();
        if (solved_) throw base::Refusal(text::tr("Type next to go on."));
        const auto read = [&] { return board_.read(line, game_.at); };
        // A mere word may be a mistyped command, and its refusal will name that.
        const auto moves =
            line.find_first_of("12345678") == std::string_view::npos ? read() : kindly(read);
        if (moves.size() > 1) throw base::Refusal(text::tr("One move at a time, please."));
        if (!moves.empty()) attempt(moves[0]);
    }

    bool handle(const terminal::Event& event, const shell::Frame& frame) override {
        using terminal::Key;
        if (event.edits(shell_.typed())) return false;
        if (event.key == Key::Escape && !board_.picking())
            shell_.pop();
        else if (solved_ && (event.key == Key::Enter || event.key == Key::Right))
            next();
        else if (const auto move =
                     solved_ ? std::nullopt : kindly([&] { return board_.point(event, frame); }))
            attempt(*move);
        return true;
    }

    shell::Status status() const override {
        using text::tr;
        shell::Status status = board_.status();
        status.caption = tr("Lesson {} of {}: {}", place_ + 1, lessons_.size(), lesson().title);
        status.notice = status.findings =
            solved_ ? tr("Right!") + " " + lesson().praise : lesson().task;
        if (shell_.surroundings.full_screen)
            status.announcement.clear();  // The lesson says it, and needs the room.
        status.brief = status.brief && solved_;
        if (solved_) status.prompt = tr("Press Enter to go on");
        if (status.prompt.empty())
            status.prompt = tr("{} to move", two_player::colors<G>()[game_.mover()]);
        status.instructions = solved_ ? "" : tr("Type your move, or click it.");
        status.offers = {tr("next"), tr("help"), tr("back")};
        if (!solved_) status.offers.insert(status.offers.begin(), tr("solution"));
        return status;
    }

    void draw(terminal::Canvas& canvas, const shell::Frame& frame) const override {
        auto scene = board_.scene();
        scene.awaits_move = !solved_;
        scene.best = shown_;
        board_.draw(canvas, frame, scene);
    }

    shell::Commands commands() override {
        using text::tr;
        using enum shell::Command::Trait;
        auto all = two_player::exercise_commands([this] { reveal(); }, [this] { next(); },
                                                 tr("go on to the next lesson"));
        shell::append(all, {{{"undo", "u", "desfazer"},
                             tr("undo (u)"),
                             tr("do this lesson again"),
                             [this](auto) { begin(place_); }},
                            {{"learn", "aprender"},
                             tr("learn N"),
                             tr("go to lesson N"),
                             [this](auto number) { begin(place_of(number)); },
                             Basic | TakesArgument},
                            shell::back_command([this] { shell_.pop(); })});
        shell::append(all, board_.commands());
        return all;
    }

private:
    const Lesson<G>& lesson() const { return lessons_[place_]; }

    /// A move against the rules gets the reason, but not the alarm.
    template <class Read>
    auto kindly(Read read) -> decltype(read()) try {
        return read();
    } catch (const base::Refusal& refusal) {
        const bool any_will_do = lesson().answers.size() == G::moves(game_.state()).size();
        shell_.say(text::join({refusal.what(), any_will_do ? lesson().nudge : ""}, " "));
        return {};
    }

    /// Takes a lesson's number, from 1, or nothing for the first.
    std::size_t place_of(std::string_view number) const {
        const auto place = number.empty() ? 1 : text::to_number<std::size_t>(number).value_or(0);
        if (place < 1 || place > lessons_.size())
            throw base::Refusal(
                text::tr("The lessons are numbered from 1 to {}.", lessons_.size()));
        return place - 1;
    }

    void begin(std::size_t place) {
        place_ = place;
        game_ = lesson().game();
        solved_ = false;
        shown_.reset();
        board_.forget();
    }

    void next() {
        if (place_ + 1 < lessons_.size()) return begin(place_ + 1);
        shell_.say(text::tr("That was the last lesson. Enjoy your game!"));
        shell_.pop();
    }

    void attempt(typename G::Move move) {
        board_.forget();
        if (!lesson().is_answer(game_.state(), move))
            return shell_.say(text::tr("Not quite.") + " " + lesson().nudge);
        shell_.dismiss();
        game_ = game_.after(std::array{move});
        solved_ = true;
        shown_.reset();
    }

    void reveal() {
        if (solved_) return;
        shown_ = G::parse(game_.state(), lesson().answers[0])[0];
        shell_.say(text::tr("Play {}.", G::shown(game_.state(), *shown_)));
    }

    shell::Shell& shell_;
    std::vector<Lesson<G>> lessons_ = lessons_of(G());
    std::size_t place_;
    game::Game<G> game_ = lesson().game();
    two_player::BoardPanel<G> board_{shell_, game_, two_player::BoardPanel<G>::Shows::Copy,
                                     nullptr};
    bool solved_ = false;
    std::optional<typename G::Move> shown_;
};

/// From the lesson with this number, or from the first. A fair game is not left for it.
template <Teachable G>
void learn(two_player::PlayMode<G>& play, std::string_view number) {
    if (play.game().fair && play.game().begun() && !play.game().outcome())
        two_player::enforce(game::Refusal::FairGame);
    play.shell().template push<LessonMode<G>>(number);
}

template <Teachable G>
void add_to(two_player::Extras<G>& extras) {
    extras.commands.push_back([](two_player::PlayMode<G>& play) -> shell::Commands {
        return {{{"learn", "tutorial", "lessons", "tips", "aprender", "licoes"},
                 text::tr("learn"),
                 text::tr("take a few short lessons"),
                 [&play](auto number) { learn(play, number); },
                 shell::Command::Basic | shell::Command::TakesArgument}};
    });
}

}  // namespace lessons
