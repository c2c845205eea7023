#pragma once

#include "extras/practice/lessons/lesson.hpp"

namespace lessons {

inline shell::Command learn_command(const std::string& usage, const std::string& summary,
                                    const std::function<void(std::string_view)>& run) {
    using enum shell::Command::Trait;
    return {{"learn", "tutorial", "lessons", "tips", "aprender", "licoes"},
            usage,
            summary,
            run,
            Basic | TakesArgument | Anywhere};
}

/// The lessons, one after another, on the real board.
template <Teachable G>
class LessonMode final : public shell::Mode {
public:
    LessonMode(shell::Shell& shell, std::string_view number)
        : shell_(shell), place_(place_of(number)) {
        begin(place_);
    }

    shell::Help help() const override { return G::View::describe(game_).help; }

    bool claims(std::string_view line) const override {
        return takes_moves() ? board_.is_move(line, game_.at) : line.empty();
    }

    /// Whoever has seen the punishment may play the better move at once.
    void enter(std::string_view line) override {
        if (!takes_moves() && line.empty()) return go_on();
        if (stage_ == Stage::Solved) throw base::Refusal(text::tr("Type next to go on."));
        if (stage_ == Stage::Punishing) go_on();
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
        if (event.key == Key::Escape && !board_.picking()) {
            shell_.pop();
        } else if (takes_moves()) {
            if (const auto move = kindly([&] { return board_.point(event, frame); }))
                attempt(*move);
        } else if (event.key == Key::Enter || event.key == Key::Right) {
            is_playing() ? step() : go_on();
        }
        return true;
    }

    /// The punishment is played a move at a time.
    base::Timeout tick(base::Duration elapsed) override {
        pause_ -= elapsed;
        if (is_playing() && pause_.count() <= 0) step();
        return is_playing() ? base::Timeout(pause_) : std::nullopt;
    }

    shell::Status status() const override {
        using text::tr;
        shell::Status status = board_.status();
        status.caption = tr("Lesson {} of {}: {}", place_ + 1, lessons_.size(), lesson().title);
        if (!is_playing()) status.notice = status.findings = words();
        if (shell_.surroundings.full_screen)
            status.announcement.clear();  // The lesson says it, and needs the room.
        else  // A report is printed before the board, and a caption after it.
            status.report = std::exchange(status.caption, "");
        status.brief = status.brief && !takes_moves();
        if (!takes_moves()) status.prompt = is_playing() ? tr("Watch") : tr("Press Enter to go on");
        if (status.prompt.empty())
            status.prompt = tr("{} to move", two_player::colors<G>()[game_.mover()]);
        status.instructions = takes_moves() ? tr("Type your move, or click it.") : "";
        status.offers = {tr("next"), tr("help"), tr("back")};
        if (stage_ == Stage::Asking) status.offers.insert(status.offers.begin(), tr("hint"));
        return status;
    }

    void draw(terminal::Canvas& canvas, const shell::Frame& frame) const override {
        auto scene = board_.scene();
        scene.awaits_move = takes_moves();
        scene.best = shown_;
        if (stage_ == Stage::Luring) scene.next = trap()[0];
        board_.draw(canvas, frame, scene);
    }

    shell::Commands commands() override {
        using text::tr;
        auto all =
            two_player::exercise_commands([this] { hint(); }, [this] { reveal(); },
                                          [this] { next(); }, tr("go on to the next lesson"));
        shell::append(
            all, {shell::undo_command(tr("do this lesson again"), [this](auto) { begin(place_); }),
                  learn_command(tr("learn N"), tr("go to lesson N"),
                                [this](auto number) { begin(place_of(number)); }),
                  shell::back_command([this] { shell_.pop(); })});
        shell::append(all, board_.commands());
        return all;
    }

private:
    enum class Stage { Luring, Punishing, Asking, Solved };

    const Lesson<G>& lesson() const { return lessons_[place_]; }
    bool takes_moves() const { return stage_ == Stage::Luring || stage_ == Stage::Asking; }
    bool is_playing() const { return game_.at != game_.end; }
    std::vector<typename G::Move> trap() const {
        return G::parse(game_.state(), lesson().trap.moves);
    }

    typename G::Move answer() const { return G::parse(game_.state(), lesson().answers[0])[0]; }

    std::string words() const {
        const Lesson<G>& now = lesson();
        const std::array all{now.trap.lure, now.trap.moral, now.task,
                             text::tr("Right!") + " " + now.praise};
        return all[static_cast<int>(stage_)];
    }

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
        set_up(lesson().trap.moves.empty() ? Stage::Asking : Stage::Luring);
    }

    void set_up(Stage stage) {
        game_ = lesson().game();
        stage_ = stage;
        nudged_ = false;
        shown_.reset();
        board_.forget();
    }

    void step() {
        game_.at = game_.node_after(1);
        pause_ = std::chrono::milliseconds(1200);
    }

    void go_on() { stage_ == Stage::Solved ? next() : set_up(Stage::Asking); }

    void next() {
        if (place_ + 1 < lessons_.size()) return begin(place_ + 1);
        shell_.say(text::tr("That was the last lesson. Enjoy your game!"));
        shell_.pop();
    }

    void attempt(typename G::Move move) {
        board_.forget();
        if (stage_ == Stage::Luring) return spring_trap(move);
        if (!lesson().is_answer(game_.state(), move))
            return shell_.say(text::tr("Not quite.") + " " + lesson().nudge);
        shell_.dismiss();
        game_ = game_.after(std::array{move});
        stage_ = Stage::Solved;
        shown_.reset();
    }

    void insist_on_trap() {
        shell_.say(
            text::tr("First see what goes wrong: play {}.", G::shown(game_.state(), trap()[0])));
    }

    void spring_trap(typename G::Move move) {
        const auto moves = trap();
        if (move != moves[0]) return insist_on_trap();
        shell_.dismiss();
        const auto line = game::line_text<G>(game_.state(), moves, G::shown);
        game_.end = game_.tree.add(game_.at, moves);
        stage_ = Stage::Punishing;
        if (shell_.surroundings.full_screen) return step();
        game_.at = game_.end;
        shell_.say(text::tr("The line: {}", line));
    }

    void hint() {
        if (stage_ == Stage::Luring) return insist_on_trap();
        if (stage_ == Stage::Punishing) go_on();
        if (stage_ == Stage::Solved || std::exchange(nudged_, true)) return reveal();
        shell_.say(text::tr("Hint: {}", puzzle_rules_of(G()).nudge(game_.state(), answer())));
    }

    void reveal() {
        if (stage_ == Stage::Solved) return;
        set_up(Stage::Asking);
        shown_ = answer();
        shell_.say(text::tr("Play {}.", G::shown(game_.state(), *shown_)));
    }

    shell::Shell& shell_;
    std::vector<Lesson<G>> lessons_ = lessons_of(G());
    std::size_t place_;
    game::Game<G> game_ = lesson().game();
    two_player::BoardPanel<G> board_{shell_, game_, two_player::BoardPanel<G>::Shows::Copy,
                                     nullptr};
    Stage stage_ = Stage::Asking;
    base::Duration pause_{};
    bool nudged_ = false;
    std::optional<typename G::Move> shown_;
};

/// From the lesson with this number, or from the first. A fair game is not left for it.
template <Teachable G>
void learn(two_player::PlayMode<G>& play, std::string_view number) {
    if (play.game().fair && play.game().begun() && !play.game().outcome())
        two_player::enforce(game::Objection::FairGame);
    play.shell().template push<LessonMode<G>>(number);
}

template <Teachable G>
void add_to(two_player::Extras<G>& extras) {
    extras.commands.push_back([](two_player::PlayMode<G>& play) -> shell::Commands {
        return {learn_command(text::tr("learn"), text::tr("take a few short lessons"),
                              [&play](auto number) { learn(play, number); })};
    });
}

}  // namespace lessons
