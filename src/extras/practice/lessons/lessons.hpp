#pragma once

#include "extras/practice/exercise.hpp"
#include "play/two_player/play.hpp"

namespace lessons {

/// A natural mistake, which the learner makes first and sees punished.
struct Trap {
    std::string moves;  ///< The mistake, and what follows it. Empty if the lesson has none.
    std::string lure;   ///< Asks the learner to make the mistake.
    std::string moral;  ///< Shown after the punishment.
};

/// A position, a sentence and a move to find. Moves are as they are typed.
template <game::Rules G>
struct Lesson {
    std::string title;
    typename G::Setup setup;
    std::string moves;  ///< The moves from `setup` to the position.
    std::vector<std::string_view> answers;
    std::string task;
    std::string nudge;  ///< Shown after a wrong move.
    std::string praise;
    Trap trap;

    game::Game<G> game() const {
        const game::Game<G> start{{{}, setup}};
        return moves.empty() ? start : start.after(G::parse(start.state(), moves));
    }
};

template <class G>
concept Teachable = two_player::Playable<G> && puzzles::HasPuzzles<G> && requires {
    { lessons_of(G()) } -> std::same_as<std::vector<Lesson<G>>>;
};

inline shell::Command learn_command(const std::string& usage, const std::string& summary,
                                    const std::function<void(std::string_view)>& run) {
    using enum shell::Command::Trait;
    return {usage, summary, run, Basic | TakesArgument | Anywhere};
}

/// The lessons, one after another, on the real board.
template <Teachable G>
class LessonMode final : public practice::ExerciseMode<G> {
    using Base = practice::ExerciseMode<G>;
    using Base::shell_;

public:
    LessonMode(shell::Shell& shell, std::string_view number)
        : Base(shell), place_(place_of(number)) {
        begin(place_);
    }

    const game::Game<G>& game() const override { return game_; }
    shell::Help help() const override { return G::View::describe(game_).help; }

    bool claims(std::string_view line) const override {
        return awaits_move() ? Base::claims(line) : line.empty();
    }

    /// Takes a typed line: an empty line goes on, and a move is an answer, even after a punishment.
    void enter(std::string_view line) override {
        if (!awaits_move() && line.empty()) return go_on();
        if (stage_ == Stage::Solved) throw base::Refusal(text::tr("Type next to go on."));
        if (stage_ == Stage::Punishing) go_on();
        this->play_moves(read_gently(line));
    }

    bool handle(const terminal::Event& event, const shell::Frame& frame) override try {
        return Base::handle(event, frame);
    } catch (const base::Refusal& refusal) {
        explain_rule(refusal);
        return true;
    }

    /// Plays the punishment of a trap, a move at a time.
    base::Timeout tick(base::Duration elapsed) override {
        pause_ -= elapsed;
        if (is_playing() && pause_.count() <= 0) step();
        return is_playing() ? base::Timeout(pause_) : std::nullopt;
    }

    shell::Status status() const override {
        using text::tr;
        shell::Status status = Base::status();
        status.caption = tr("Lesson {} of {}: {}", place_ + 1, lessons_.size(), lesson().title);
        const std::array by_stage{lesson().trap.lure, lesson().trap.moral, lesson().task,
                                  tr("Right!") + " " + lesson().praise};
        if (!is_playing()) status.notice = status.findings = by_stage[static_cast<int>(stage_)];
        if (shell_.surroundings.full_screen)
            status.announcement.clear();  // The lesson's words cover a pass or a result.
        else  // Plain mode prints a report before the board, where a title belongs.
            status.report = std::exchange(status.caption, "");
        status.brief = status.brief && !awaits_move();
        if (!awaits_move()) status.prompt = is_playing() ? tr("Watch") : tr("Press Enter to go on");
        if (status.prompt.empty())
            status.prompt = tr("{} to move", two_player::colors<G>()[game_.mover()]);
        status.instructions = awaits_move() ? tr("Type your move, or click it.") : "";
        status.offers = {text::shown_keyword("next"), text::shown_keyword("help"),
                         text::shown_keyword("back")};
        if (stage_ == Stage::Asking)
            status.offers.insert(status.offers.begin(), text::shown_keyword("hint"));
        return status;
    }

    shell::Commands commands() override {
        using text::tr;
        const auto again = [this](auto) { begin(place_); };
        const auto go = [this](auto number) { begin(place_of(number)); };
        return this->commands_with(tr("go on to the next lesson"),
                                   {{"undo (u)", tr("do this lesson again"), again,
                                     shell::Command::Basic | shell::Command::TakesArgument},
                                    learn_command("learn N", tr("go to lesson N"), go)});
    }

private:
    enum class Stage { Luring, Punishing, Asking, Solved };

    const Lesson<G>& lesson() const { return lessons_[place_]; }
    bool awaits_move() const override { return stage_ == Stage::Luring || stage_ == Stage::Asking; }
    bool is_playing() const { return game_.at != game_.end; }
    std::vector<typename G::Move> trap() const {
        return G::parse(game_.state(), lesson().trap.moves);
    }

    typename G::Move answer() const { return G::parse(game_.state(), lesson().answers[0])[0]; }

    void mark(two_player::Scene<G>& scene) const override {
        scene.best = shown_;
        if (stage_ == Stage::Luring) scene.next = trap()[0];
    }

    void watch(const terminal::Event& event) override {
        if (event.key == terminal::Key::Enter || event.key == terminal::Key::Right)
            is_playing() ? step() : go_on();
    }

    /// Says why a move is illegal, as a plain note instead of an error.
    void explain_rule(const base::Refusal& refusal) {
        const bool any_will_do = lesson().answers.size() == G::moves(game_.state()).size();
        shell_.say(text::join({refusal.what(), any_will_do ? lesson().nudge : ""}, " "));
    }

    std::vector<typename G::Move> read_gently(std::string_view line) try {
        return this->read(line, game_.at);
    } catch (const base::Refusal& refusal) {
        // A line with no square may be a mistyped command, and the shell suggests the right one.
        if (line.find_first_of("12345678") == std::string_view::npos) throw;
        explain_rule(refusal);
        return {};
    }

    /// The index of the lesson with this typed number, or 0 if `number` is empty.
    std::size_t place_of(std::string_view number) const {
        const auto place = number.empty() ? 1 : text::to_number<std::size_t>(number).value_or(0);
        if (place < 1 || place > lessons_.size())
            throw base::Refusal(
                text::tr("The lessons are numbered from 1 to {}.", lessons_.size()));
        return place - 1;
    }

    void begin(std::size_t place) {
        place_ = place;
        set_up(lesson().trap.moves.empty() ? Stage::Asking : Stage::Luring);
    }

    void set_up(Stage stage) {
        game_ = lesson().game();
        stage_ = stage;
        nudged_ = false;
        shown_.reset();
        this->cancel_picking();
    }

    void step() {
        game_.at = game_.node_after(1);
        pause_ = std::chrono::milliseconds(1200);
    }

    void go_on() { stage_ == Stage::Solved ? next() : set_up(Stage::Asking); }

    void next() override {
        if (place_ + 1 < lessons_.size()) return begin(place_ + 1);
        shell_.say(text::tr("That was the last lesson. Enjoy your game!"));
        shell_.pop();
    }

    void attempt(typename G::Move move) override {
        this->cancel_picking();
        if (stage_ == Stage::Luring) return move == trap()[0] ? spring_trap() : hint();
        if (std::ranges::count(lesson().answers, G::text(game_.state(), move)) == 0)
            return shell_.say(text::tr("Not quite.") + " " + lesson().nudge);
        shell_.dismiss();
        game_ = game_.after(std::array{move});
        stage_ = Stage::Solved;
        shown_.reset();
    }

    void spring_trap() {
        shell_.dismiss();
        const auto line = game::line_text<G>(game_.state(), trap(), G::shown);
        game_.end = game_.tree.add(game_.at, trap());
        stage_ = Stage::Punishing;
        if (shell_.surroundings.full_screen) return step();
        game_.at = game_.end;
        shell_.say(text::tr("The line: {}", line));
    }

    void hint() override {
        if (stage_ == Stage::Luring)
            return shell_.say(text::tr("First see what goes wrong: play {}.",
                                       G::shown(game_.state(), trap()[0])));
        if (stage_ == Stage::Punishing) go_on();
        if (stage_ == Stage::Solved || std::exchange(nudged_, true)) return reveal();
        this->nudge(answer());
    }

    void reveal() override {
        if (stage_ == Stage::Solved) return;
        set_up(Stage::Asking);
        shown_ = answer();
        shell_.say(text::tr("Play {}.", G::shown(game_.state(), *shown_)));
    }

    std::vector<Lesson<G>> lessons_ = lessons_of(G());
    std::size_t place_;
    game::Game<G> game_ = lesson().game();
    Stage stage_ = Stage::Asking;
    base::Duration pause_{};
    bool nudged_ = false;
    std::optional<typename G::Move> shown_;
};

/// Opens the lesson with this number, or the first. Refused while a fair game is being played.
template <Teachable G>
void learn(two_player::PlayMode<G>& play, std::string_view number) {
    if (play.game().fair && play.game().begun() && !play.game().outcome())
        two_player::enforce(game::Objection::FairGame);
    play.shell().template push<LessonMode<G>>(number);
}

template <Teachable G>
void add_to(two_player::Extras<G>& extras) {
    extras.commands.push_back([](two_player::PlayMode<G>& play) -> shell::Commands {
        return {learn_command("learn", text::tr("take a few short lessons"),
                              [&play](auto number) { learn(play, number); })};
    });
}

}  // namespace lessons
