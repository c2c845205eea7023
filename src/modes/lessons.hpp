#pragma once

#include "modes/board_commands.hpp"
#include "modes/view.hpp"

namespace modes {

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
        game::Game<G> set_up{{{}, setup}};
        if (!moves.empty()) set_up.give(G::parse(set_up.state(), moves));
        return set_up;
    }

    bool is_answer(const typename G::State& state, typename G::Move move) const {
        return std::ranges::count(answers, G::text(state, move)) > 0;
    }
};

/// The lessons, one after another, on the real board.
template <Playable G>
class LessonMode final : public shell::Mode {
public:
    LessonMode(shell::Shell& shell, std::vector<Lesson<G>> lessons, std::string_view number,
               bool brief)
        : shell_(shell), lessons_(std::move(lessons)), brief_(brief), place_(place_of(number)) {
        add_commands();
        help = G::View::rules();
        screen_help = G::View::pointing();
    }

    /// What `back` does, and the end of the last lesson.
    std::function<void()> leave = [this] { shell_.pop(); };

    bool claims(std::string_view line) const override {
        return solved_ ? line.empty() : view_.is_move(line, game_.state());
    }

    void enter(std::string_view line) override {
        if (solved_ && line.empty()) return next();
        if (solved_) throw base::Refusal(text::tr("Type next to go on."));
        const auto read = [&] { return view_.read(line, game_.state(), shell_); };
        // A mere word may be a mistyped command, and its refusal will name that.
        const auto moves =
            line.find_first_of("12345678") == std::string_view::npos ? read() : kindly(read);
        if (moves.size() > 1) throw base::Refusal(text::tr("One move at a time, please."));
        if (!moves.empty()) attempt(moves[0]);
    }

    bool handle(const terminal::Event& event, const shell::Frame& frame) override {
        using terminal::Key;
        if (event.edits(shell_.typed())) return false;
        if (event.key == Key::Escape && !view_.picking())
            leave();
        else if (solved_ && (event.key == Key::Enter || event.key == Key::Right))
            next();
        else if (const auto move = solved_ ? std::nullopt : kindly([&] {
                     return view_.point(event, frame, game_, shell_);
                 }))
            attempt(*move);
        return true;
    }

    shell::Status status() const override {
        using text::tr;
        shell::Status status = view_.status(game_);
        status.caption = tr("Lesson {} of {}: {}", place_ + 1, lessons_.size(), lesson().title);
        status.notice = status.findings =
            solved_ ? tr("Right!") + " " + lesson().praise : lesson().task;
        if (shell_.surroundings.full_screen)
            status.announcement.clear();  // The lesson says it, and needs the room.
        status.brief = status.brief && solved_;
        if (solved_) status.prompt = tr("Press Enter to go on");
        if (status.prompt.empty()) status.prompt = tr("{} to move", G::colors()[game_.mover()]);
        status.instructions = solved_ ? "" : tr("Type your move, or click it.");
        status.offers = {tr("next"), tr("help"), tr("back")};
        if (!solved_) status.offers.insert(status.offers.begin(), tr("solution"));
        return status;
    }

    void draw(terminal::Canvas& canvas, const shell::Frame& frame) const override {
        view_.draw(canvas, frame, {game_, shell_.typed(), !solved_, shown_});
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

    game::Game<G> lesson_game() const {
        auto game = lesson().game();
        game.brief = brief_;
        game.names_opening = false;
        return game;
    }

    void begin(std::size_t place) {
        place_ = place;
        game_ = lesson_game();
        solved_ = false;
        shown_.reset();
        view_.forget();
    }

    void next() {
        if (place_ + 1 < lessons_.size()) return begin(place_ + 1);
        shell_.say(text::tr("That was the last lesson. Enjoy your game!"));
        leave();
    }

    void attempt(typename G::Move move) {
        view_.forget();
        if (!lesson().is_answer(game_.state(), move))
            return shell_.say(text::tr("Not quite.") + " " + lesson().nudge);
        shell_.dismiss();
        game_.give(std::array{move});
        solved_ = true;
        shown_.reset();
    }

    void reveal() {
        if (solved_) return;
        shown_ = G::parse(game_.state(), lesson().answers[0])[0];
        shell_.say(text::tr("Play {}.", G::shown(game_.state(), *shown_)));
    }

    void add_commands() {
        using text::tr;
        using enum shell::Command::Trait;
        commands = exercise_commands([this] { reveal(); }, [this] { next(); },
                                     tr("go on to the next lesson"));
        commands.insert(commands.end(), {{{"undo", "u", "desfazer"},
                                          tr("undo (u)"),
                                          tr("do this lesson again"),
                                          [this](auto) { begin(place_); }},
                                         {{"learn", "aprender"},
                                          tr("learn N"),
                                          tr("go to lesson N"),
                                          [this](auto number) { begin(place_of(number)); },
                                          Basic | TakesArgument},
                                         shell::back_command([this] { leave(); })});
        std::ranges::move(board_commands(shell_, game_), std::back_inserter(commands));
    }

    shell::Shell& shell_;
    std::vector<Lesson<G>> lessons_;
    bool brief_;
    std::size_t place_;
    game::Game<G> game_ = lesson_game();
    typename G::View view_;
    bool solved_ = false;
    std::optional<typename G::Move> shown_;
};

}  // namespace modes
