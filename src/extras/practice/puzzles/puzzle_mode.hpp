#pragma once

#include "extras/practice/exercise.hpp"
#include "extras/practice/puzzles/solving.hpp"
#include "extras/practice/puzzles/supply.hpp"
#include "extras/study/studies.hpp"

namespace puzzles {

template <class G>
concept Puzzling = study::Studiable<G> && HasPuzzles<G>;

/// Asks one puzzle after another, and keeps the score.
template <Puzzling G>
class PuzzleMode final : public practice::ExerciseMode<G> {
    using Base = practice::ExerciseMode<G>;
    using Base::shell_;

public:
    PuzzleMode(shell::Shell& shell, two_player::PlayMode<G>& play, study::Studies<G>& studies,
               PuzzleSupply<G> supply)
        : Base(shell), play_(play), studies_(studies), supply_(std::move(supply)) {}

    const game::Game<G>& game() const override { return solving_ ? solving_->game : play_.game(); }

    shell::Help help() const override {
        return {text::tr(
                    "Find the best move, and play it as in a game. A wrong move is answered on the "
                    "board, and you may try again. A puzzle that you miss comes back soon."),
                text::tr("Right steps through an answer.")};
    }

    bool claims(std::string_view line) const override {
        return takes_moves() && this->is_move(line, solving_->asked_at);
    }

    /// A move that is typed after a wrong one is another try at the same position.
    void enter(std::string_view line) override {
        if (stage() == Stage::Over) throw base::Refusal(text::tr("Type next for another puzzle."));
        if (!takes_moves()) throw base::Refusal(text::tr("Wait a moment."));
        this->play_moves(read_try(line));
    }

    base::Timeout tick(base::Duration) override try {
        background_.collect();
        if (stage() == Stage::Seeking && !background_.busy()) seek();
        if (stage() == Stage::Judging && !background_.busy()) judge();
        return std::nullopt;
    } catch (const analysis::NoResources&) {
        shell_.pop();
        throw;
    }

    void step_aside() override { background_.cancel(); }
    std::optional<shell::Farewell> farewell() const override { return farewell_; }

    shell::Status status() const override {
        using text::tr;
        if (!solving_)
            return {.caption = tr("Puzzles"),
                    .prompt = prompt(),
                    .offers = {text::shown_keyword("back")},
                    .busy = true};
        shell::Status status = Base::status();
        const auto solver = text::printable(supply_.queue.solver(puzzle()));
        status.caption = solver.empty()
                             ? tr("Puzzle {}. Solved: {}.", asked_, solved_)
                             : tr("Puzzle {} for {}. Solved: {}.", asked_, solver, solved_);
        if (puzzle().is_drill())
            status.caption = tr("Drill: position {}. Known: {}.", asked_, solved_);
        status.notice = text::join({awaits_move() ? status.notice : "", solving_->words}, "\n");
        status.findings = solving_->words;
        if (game().at == puzzle().node) status.brief = false;  // A new puzzle needs its diagram.
        if (status.prompt.empty() || !awaits_move()) status.prompt = prompt();
        if (stage() == Stage::Refuted) status.instructions = tr("Arrows step. Enter tries again.");
        if (stage() == Stage::Over) status.instructions = tr("Arrows step. Enter: next puzzle.");
        if (before_why_) status.instructions = tr("Arrows step through it. Esc returns.");
        status.offers = {text::shown_keyword(stage() == Stage::Over ? "study" : "hint"),
                         text::shown_keyword("next"), text::shown_keyword("back")};
        if (solving_->scored && !puzzle().is_drill())
            status.offers.insert(status.offers.begin(), text::shown_keyword("why"));
        status.busy = is_waiting();
        return status;
    }

    void draw(terminal::Canvas& canvas, const shell::Frame& frame) const override {
        if (solving_) Base::draw(canvas, frame);
    }

    shell::Commands commands() override {
        using text::tr;
        using enum shell::Command::Trait;
        const auto undo = [this](auto count) {
            stage() == Stage::Refuted ? ask_again() : step(-two_player::parse_count(count));
        };
        const auto redo = [this](auto count) { step(two_player::parse_count(count)); };
        const auto open_study = [this](auto) {
            if (stage() == Stage::Seeking) return;
            score(false);
            studies_.open(play_, {game()});
        };
        shell::Commands own{
            study::why_command([this](auto) { why(); }),
            {"undo (u)", tr("step back, or try again"), undo, Basic | TakesArgument},
            {"redo (r)", tr("step forward"), redo, Basic | TakesArgument},
            {"study", tr("put this position on the study board"), open_study, Basic}};
        return this->commands_with(tr("go on to another puzzle"), std::move(own));
    }

private:
    Stage stage() const { return solving_ ? solving_->stage : Stage::Seeking; }
    const Puzzle<G>& puzzle() const { return solving_->puzzle; }
    bool awaits_move() const override { return stage() == Stage::Asking; }
    bool takes_moves() const { return awaits_move() || stage() == Stage::Refuted; }
    bool is_waiting() const { return stage() == Stage::Seeking || stage() == Stage::Judging; }
    void mark(two_player::Scene<G>& scene) const override { scene.marked = solving_->marked; }

    /// The move list. Only a drill shows the moves that led to its position.
    shell::Labels labels(const shell::Frame& frame, terminal::Look) const override {
        auto list = this->move_list(game().end, {});
        if (solving_ && !puzzle().is_drill())
            list.entries.erase(list.entries.begin(),
                               list.entries.begin() + game().tree[puzzle().node].ply);
        return list.labels(G::View::list_area(frame), shell::styles::selected);
    }

    void watch(const terminal::Event& event) override {
        const bool is_enter = event.key == terminal::Key::Enter;
        if (stage() == Stage::Refuted && (is_enter || event.key == terminal::Key::Click))
            return ask_again();
        if (stage() == Stage::Over && is_enter) return next();
        step(event.arrow().x);
    }

    /// Leaves the answer to `why`, or else a wrong move's refutation, and only then the puzzles.
    void escape() override {
        if (!before_why_) return stage() == Stage::Refuted ? ask_again() : Base::escape();
        solving_.emplace(*before_why_);
        before_why_.reset();
    }

    /// Reads a typed move. A drill words the refusal of an illegal move like that of a wrong one.
    std::vector<typename G::Move> read_try(std::string_view line) try {
        return this->read(line, solving_->asked_at);
    } catch (const base::Refusal& refusal) {
        if (!puzzle().is_drill() || line.find_first_of("0123456789") == std::string_view::npos)
            throw;
        throw base::Refusal(with_board(text::tr("Not that: {}", refusal.what())));
    }

    /// Adds the diagram in plain mode, which otherwise prints a board only when it changes.
    std::string with_board(const std::string& words) const {
        const bool is_wanted = !shell_.surroundings.full_screen && !shell_.preferences.brief;
        return text::join({words, is_wanted ? Base::status().diagram : ""}, "\n");
    }

    std::string prompt() const {
        using text::tr;
        if (stage() == Stage::Seeking) return tr("Looking for a puzzle");
        if (stage() == Stage::Over) return tr("Type next, study or back");
        if (stage() == Stage::Refuted) return tr("Try another move for {}", solving_->color());
        return tr("{} to move", solving_->color());
    }

    void next() override {
        if (stage() == Stage::Seeking) return;
        background_.cancel();
        before_why_.reset();
        solving_->stage = Stage::Seeking;
        if (const auto missed = supply_.queue.take_missed_if_due()) return begin(*missed);
        // A drill does not wait for a tick, so that it feels like a game.
        if (puzzle().is_drill()) seek();
    }

    /// Looks for the next puzzle. If there is none, gives the score and leaves.
    void seek() {
        if (supply_.seek(background_, [this](const Puzzle<G>& found) { begin(found); })) return;
        const auto score = text::tr("That was the last. You solved {} of {}.", solved_, asked_);
        const auto words = text::join({shell_.take_reply().text, score}, "\n");
        if (!shell_.can_go_back()) farewell_ = {.record = words};
        if (!farewell_) shell_.say(words);
        shell_.back_or_quit();
    }

    void begin(const Puzzle<G>& found) {
        solving_.emplace(Solving<G>{studies_.coach, found}).begin();
        this->near_side_ = solving_->side();
        this->cancel_picking();
        ++asked_;
    }

    void ask_again() {
        before_why_.reset();
        solving_->ask_again();
        this->cancel_picking();
    }

    void attempt(typename G::Move move) override { submit(move); }

    void reveal() override {
        if (takes_moves()) submit(std::nullopt);
    }

    /// Takes the solver's move. An empty `move` asks for the solution.
    void submit(std::optional<typename G::Move> move) {
        ask_again();
        if (puzzle().is_drill()) return rehearse(move);
        submitted_ = move;
        solving_->words.clear();
        solving_->stage = Stage::Judging;
    }

    /// Answers a move in a drill. A right move leads straight to the next position.
    void rehearse(std::optional<typename G::Move> move) {
        using text::tr;
        const auto answer = move ? puzzle().answer_like(*move) : std::nullopt;
        score(answer.has_value());
        const auto name = G::shown(game().state(), move.value_or(puzzle().answers[0]));
        if (!move) return shell_.say(with_board(tr("The repertoire has {} here. Play it.", name)));
        if (!answer)
            return shell_.say(
                with_board(tr("Not {}: the repertoire has another move here.", name)));
        const game::NodeId node = solving_->game.tree.add(solving_->asked_at, *answer);
        const auto& notes = solving_->game.tree[node].notes;
        const auto right = answer == move ? tr("Right: {}.", name)
                                          : tr("Right: {}, the mirror image of {}.", name,
                                               G::shown(game().state(), *answer));
        shell_.say(text::join({right, study::shown_notes(notes, true)}, " "));
        const auto board = Base::status().diagram;
        const auto line = game().tree.moves_to(node);
        next();
        const auto reached = game().tree.moves_to(game().at);
        if (!awaits_move() || std::ranges::mismatch(line, reached).in1 == line.end()) return;
        const auto words = shell_.reply().text + " " + tr("Now for another line.");
        shell_.say(Base::status().diagram == board ? with_board(words) : words);
    }

    /// Has the engine rate the submitted move. Rating any move finds the solution too.
    void judge() {
        const auto move = submitted_.value_or(G::moves(game().state())[0]);
        const auto take = [this](const analysis::Rating<G>& rating) {
            if (!submitted_) solving_->reveal(rating.best);
            score(submitted_ && solving_->answer(rating));
        };
        study::rate_in_background(background_, studies_.coach, game().state(), move, take);
    }

    /// Records the result of a puzzle. Only the first try at its first move counts.
    void score(bool solved) {
        if (std::exchange(solving_->scored, true)) return;
        solved_ += solved ? 1 : 0;
        supply_.queue.note(shell_.writer, puzzle(), solved, store::current_time());
    }

    void step(int moves) {
        if (stage() == Stage::Refuted || stage() == Stage::Over)
            solving_->game.at = game().node_after(moves, game().tree[puzzle().node].ply);
    }

    void hint() override {
        if (!takes_moves()) return;
        if (std::exchange(solving_->nudged, true) || !solving_->expected) return reveal();
        if (stage() == Stage::Refuted) ask_again();
        this->nudge(*solving_->expected);
    }

    void why() {
        if (is_waiting()) throw base::Refusal(text::tr("Wait a moment."));
        if (!solving_->scored && !puzzle().is_drill())
            throw base::Refusal(text::tr("Make a move first, and then ask why."));
        const Solving<G> before = *solving_;
        solving_->explain(shell_.surroundings.full_screen);
        if (!before_why_) before_why_.emplace(before);
        // Plain mode prints the words only when they change.
        if (solving_->words == before.words && !shell_.surroundings.full_screen)
            shell_.say(before.words);
    }

    two_player::PlayMode<G>& play_;
    study::Studies<G>& studies_;
    PuzzleSupply<G> supply_;
    std::optional<Solving<G>> solving_;     ///< Empty until the first puzzle is found.
    std::optional<Solving<G>> before_why_;  ///< Where Esc returns to from the answer to `why`.
    std::optional<typename G::Move> submitted_;
    std::optional<shell::Farewell> farewell_;
    int asked_ = 0;
    int solved_ = 0;
    analysis::Background background_{shell_.surroundings.wake};
};

}  // namespace puzzles
