#pragma once

#include "extras/practice/puzzles/supply.hpp"
#include "extras/study/studies.hpp"

namespace puzzles {

template <class G>
concept Puzzling = study::Studiable<G> && HasPuzzles<G>;

/// One puzzle after another. The answer is hidden, a wrong move is refuted on the board, and an
/// exact puzzle is played out against the engine.
template <Puzzling G>
class PuzzleMode final : public shell::Mode {
public:
    using Game = game::Game<G>;
    using Puzzle = puzzles::Puzzle<G>;

    PuzzleMode(shell::Shell& shell, two_player::PlayMode<G>& play, study::Studies<G>& studies,
               PuzzleSupply<G> supply)
        : shell_(shell),
          play_(play),
          studies_(studies),
          supply_(std::move(supply)),
          game_(play.game()),
          background_(shell.surroundings.wake) {}

    shell::Help help() const override {
        return {text::tr("Find the best move, and play it as in a game. A wrong move is answered "
                         "on the board, "
                         "and you may try again. A puzzle that you miss comes back soon."),
                text::tr("Right steps through an answer.")};
    }

    bool claims(std::string_view line) const override {
        return takes_moves() && board_.is_move(line, asked_at_);
    }

    /// After a wrong move, the next is another try.
    void enter(std::string_view line) override {
        if (!takes_moves())
            throw base::Refusal(stage_ == Stage::Over ? text::tr("Type next for another puzzle.")
                                                      : text::tr("Wait a moment."));
        const auto moves = read(line);
        if (moves.size() > 1) throw base::Refusal(text::tr("One move at a time, please."));
        if (!moves.empty()) attempt(moves[0]);
    }

    bool handle(const terminal::Event& event, const shell::Frame& frame) override {
        using terminal::Key;
        if (event.edits(shell_.typed())) return false;
        const bool onward = event.key == Key::Enter || event.key == Key::Click;
        if (event.key == Key::Escape && !board_.picking()) {
            shell_.back_or_quit();
        } else if (stage_ == Stage::Asking) {
            if (const auto move = board_.point(event, frame)) attempt(move);
        } else if (stage_ == Stage::Refuted && onward) {
            ask_again();
        } else if (stage_ == Stage::Over && event.key == Key::Enter) {
            next();
        } else if (event.arrow().x != 0) {
            step(event.arrow().x);
        }
        return true;
    }

    base::Timeout tick(base::Duration) override try {
        background_.collect();
        if (stage_ == Stage::Seeking && !background_.busy()) seek();
        if (stage_ == Stage::Judging && !background_.busy()) judge();
        return std::nullopt;
    } catch (const analysis::NoResources&) {
        shell_.pop();
        throw;
    }

    void step_aside() override { background_.cancel(); }

    std::optional<shell::Farewell> farewell() const override {
        return last_words_.empty() ? std::nullopt
                                   : std::optional(shell::Farewell{.record = last_words_});
    }

    shell::Status status() const override {
        using text::tr;
        if (!puzzle_)
            return {.caption = tr("Puzzles"),
                    .prompt = tr("Looking for a puzzle"),
                    .offers = {tr("back")},
                    .busy = true};
        shell::Status status = board_.status();
        status.caption = caption();
        status.notice = text::join({stage_ == Stage::Asking ? status.notice : "", words_}, "\n");
        status.findings = words_;
        status.save_warning = supply_.queue.warning();
        status.brief =
            status.brief && game_.at != puzzle_->node;  // A new position is no small change.
        if (status.prompt.empty() || stage_ != Stage::Asking) status.prompt = prompt();
        if (stage_ == Stage::Refuted) status.instructions = tr("Arrows step. Enter tries again.");
        if (stage_ == Stage::Over) status.instructions = tr("Arrows step. Enter: next puzzle.");
        status.offers = {stage_ == Stage::Over ? tr("study") : tr("hint"), tr("next"), tr("back")};
        if (judged_ && !puzzle_->is_drill()) status.offers.insert(status.offers.begin(), tr("why"));
        status.busy = stage_ == Stage::Seeking || stage_ == Stage::Judging;
        return status;
    }

    void draw(terminal::Canvas& canvas, const shell::Frame& frame) const override {
        if (!puzzle_) return;
        auto scene = board_.scene();
        scene.awaits_move = stage_ == Stage::Asking;
        scene.marked = marked_;
        board_.draw(canvas, frame, scene);
        shell::Labels labels;
        auto list = board_.move_list(game_.end, {});
        std::erase_if(list.entries, [&](const auto& entry) {
            return !puzzle_->is_drill() && entry.number <= game_.tree[puzzle_->node].ply;
        });
        for (auto& entry : list.entries) entry.branches = false;
        list.current_style = shell::styles::selected;
        list.add_to(labels, G::View::list_area(frame));
        labels.draw(canvas);
    }

    shell::Commands commands() override {
        using text::tr;
        using enum shell::Command::Trait;
        const auto undo = [this](auto count) {
            stage_ == Stage::Refuted ? ask_again() : step(-two_player::parse_count(count));
        };
        const auto redo = [this](auto count) { step(two_player::parse_count(count)); };
        auto all = two_player::exercise_commands([this] { hint(); }, [this] { give_up(); },
                                                 [this] { next(); }, tr("go on to another puzzle"));
        shell::append(all, {study::why_command([this](auto) { why(); }),
                            shell::undo_command(tr("step back, or try again"), undo),
                            shell::redo_command(tr("step forward"), redo),
                            {{"study", "estudar"},
                             tr("study"),
                             tr("put this position on the study board"),
                             [this](auto) { open_study(); },
                             Basic},
                            shell::back_command([this] { shell_.back_or_quit(); })});
        shell::append(all, board_.commands());
        return all;
    }

private:
    enum class Stage { Seeking, Asking, Judging, Refuted, Over };

    bool takes_moves() const { return stage_ == Stage::Asking || stage_ == Stage::Refuted; }
    game::Side side() const { return G::mover(puzzle_->state()); }

    std::string caption() const {
        using text::tr;
        const auto solver = text::printable(supply_.queue.solver(*puzzle_));
        if (puzzle_->is_drill()) return tr("Drill: position {}. Known: {}.", asked_, solved_);
        return solver.empty() ? tr("Puzzle {}. Solved: {}.", asked_, solved_)
                              : tr("Puzzle {} for {}. Solved: {}.", asked_, solver, solved_);
    }

    /// In a drill, a move that is not legal is one more that the repertoire lacks.
    std::vector<typename G::Move> read(std::string_view line) try {
        return board_.read(line, asked_at_);
    } catch (const base::Refusal& refusal) {
        if (!puzzle_->is_drill() || line.find_first_of("0123456789") == std::string_view::npos)
            throw;
        throw base::Refusal(with_board(text::tr("Not that: {}", refusal.what())));
    }

    /// Plain mode prints a board only when it changes, and a drill's is wanted before every try.
    std::string with_board(const std::string& words) const {
        const bool is_wanted = !shell_.surroundings.full_screen && !shell_.preferences.brief;
        return text::join({words, is_wanted ? board_.status().diagram : ""}, "\n");
    }

    std::string prompt() const {
        if (stage_ == Stage::Seeking) return text::tr("Looking for a puzzle");
        if (stage_ == Stage::Over) return text::tr("Type next, study or back");
        if (stage_ == Stage::Refuted)
            return text::tr("Try another move for {}", two_player::colors<G>()[side()]);
        return text::tr("{} to move", two_player::colors<G>()[side()]);
    }

    void next() {
        if (stage_ == Stage::Seeking) return;
        background_.cancel();
        stage_ = Stage::Seeking;
        if (const auto missed = supply_.queue.take_missed_if_due()) return begin(*missed);
        if (puzzle_->is_drill()) seek();  // At once, so that it feels like a game.
    }

    void seek() {
        if (!supply_.seek(background_, [this](const Puzzle& puzzle) { begin(puzzle); })) finish();
    }

    void finish() {
        const auto score = text::tr("That was the last. You solved {} of {}.", solved_, asked_);
        const auto words = text::join({shell_.take_reply().text, score}, "\n");
        if (shell_.can_go_back())
            shell_.say(words);
        else
            last_words_ = words;
        shell_.back_or_quit();
    }

    void begin(const Puzzle& puzzle) {
        using text::tr;
        puzzle_ = puzzle;
        game_ = *puzzle.game;
        game_.forfeit.reset();
        board_.sit_as(side());
        for (const auto which : game::both_sides) game_.seats[which].marks = true;
        asked_at_ = puzzle.node;
        judged_ = false;
        ++asked_;
        expected_ = puzzle.is_drill() ? puzzle.answers : puzzle.solution.moves;
        nudged_ = false;
        wrong_try_.reset();
        ask_again();
        if (puzzle.is_drill()) return;
        words_ = puzzle.played ? tr("In the game, {} played {}. Find the better move.",
                                    two_player::words::title(game_.scoreboard(), side()),
                                    G::shown(puzzle.state(), *puzzle.played))
                               : tr("Find the best move for {}.", two_player::colors<G>()[side()]);
        if (!puzzle.played && puzzle.node != game::root)
            words_ = tr("This one is made up.") + " " + words_;
        if (puzzle.solution.value.plies > 0)
            words_ += " " + coach_.wording.outlook(side(), puzzle.solution.value);
    }

    void ask_again() {
        game_.at = game_.end = asked_at_;
        stage_ = Stage::Asking;
        const auto color = two_player::colors<G>()[side()];
        words_ = puzzle_->is_drill() ? text::tr("Play your move for {}.", color)
                                     : text::tr("Find the best move for {}.", color);
        marked_ = 0;
        board_.forget();
    }

    /// With no move, the player has asked for the solution.
    void attempt(std::optional<typename G::Move> move) {
        ask_again();
        if (puzzle_->is_drill()) return rehearse(move);
        attempt_ = move;
        words_.clear();
        stage_ = Stage::Judging;
    }

    /// A drill's answers need no engine, and a right one leads straight to the next position.
    void rehearse(std::optional<typename G::Move> move) {
        using text::tr;
        const bool right = move && std::ranges::count(puzzle_->answers, *move) > 0;
        score(right);
        const auto name = G::shown(game_.state(), move.value_or(puzzle_->answers[0]));
        if (!move) return shell_.say(with_board(tr("The repertoire has {} here. Play it.", name)));
        if (!right)
            return shell_.say(
                with_board(tr("Not {}: the repertoire has another move here.", name)));
        const auto& notes = game_.tree[game_.tree.add(asked_at_, *move)].notes;
        shell_.say(text::join({tr("Right: {}.", name), study::shown_notes(notes, true)}, " "));
        const auto board = board_.status().diagram;
        auto line = game_.tree.moves_to(asked_at_);
        line.push_back(*move);
        next();
        const auto reached = game_.tree.moves_to(game_.at);
        if (stage_ != Stage::Asking || std::ranges::mismatch(line, reached).in1 == line.end())
            return;
        const auto words = shell_.reply().text + " " + tr("Now for another line.");
        shell_.say(board_.status().diagram == board ? with_board(words) : words);
    }

    void judge() {
        background_.start([this, &coach = coach_, state = game_.state(),
                           move = attempt_.value_or(G::moves(game_.state())[0])](const auto& stop,
                                                                                 const auto& post) {
            if (const auto rating = analysis::rate(*coach.searcher, state, move, coach.standards,
                                                   game::Scrutiny::Checked, stop))
                post([=, this] { take(*rating); });
        });
    }

    void take(const game::Rating<G>& rating) {
        const auto& [played, best, scrutiny, depth] = rating;
        const bool first = asked_at_ == puzzle_->node;
        if (!attempt_) return reveal(first ? puzzle_->solution : best);
        const bool as_good = best.value.exact ? played.value == best.value
                                              : coach_.standards.loss(played.value, best.value) <
                                                        coach_.standards.notable &&
                                                    played.moves[0] != puzzle_->played;
        const bool right = as_good || (first && played.moves[0] == puzzle_->solution.moves[0]);
        score(right);
        if (!right) wrong_try_ = rating;
        right ? go_on(played) : refute(played);
    }

    /// Only the first try at the first move counts.
    void score(bool solved) {
        if (std::exchange(judged_, true)) return;
        solved_ += solved ? 1 : 0;
        supply_.queue.note(*puzzle_, solved, store::current_time());
    }

    /// Stands after so many of the line's moves.
    void lay_out(const game::Line<G>& line, std::size_t plies, Stage stage) {
        game_.end = game_.tree.add(asked_at_, line.moves);
        game_.at = game_.tree.add(asked_at_, study::beginning(line, plies));
        stage_ = stage;
    }

    void refute(const game::Line<G>& line) {
        const auto state = game_.state();
        const auto after = G::after(state, line.moves[0]);
        const bool answered = line.moves.size() > 1 && G::mover(after) != side();
        words_ = text::join(
            {text::tr("Not {}.", G::shown(state, line.moves[0])),
             answered ? text::tr("{} answers {}.", two_player::colors<G>()[other(side())],
                                 G::shown(after, line.moves[1]))
                      : "",
             coach_.wording.outlook(side(), line.value), text::tr("There is better.")},
            " ");
        lay_out(line, answered ? 2 : 1, Stage::Refuted);
    }

    /// An exact line has the engine's best defence, which is played until it is the solver's turn.
    void go_on(const game::Line<G>& line) {
        using text::tr;
        const auto state = game_.state();
        const game::NodeId after = game_.tree.add(asked_at_, line.moves[0]);
        game::NodeId node = after;
        for (std::size_t ply = 1;
             ply < line.moves.size() && G::mover(game_.tree[node].state) != side(); ++ply)
            node = game_.tree.add(node, line.moves[ply]);
        words_ = tr("{} is right.", G::shown(state, line.moves[0]));
        const auto& reached = game_.tree[node].state;
        if (!line.value.exact || G::result(reached) || G::mover(reached) != side()) {
            words_ += " " + tr("Solved!") +
                      (G::result(reached) ? "" : " " + coach_.wording.outlook(side(), line.value));
            return lay_out(line, line.value.exact ? line.moves.size() : 1, Stage::Over);
        }
        const auto replies = game::line_text<G>(
            game_.tree[after].state,
            {line.moves.begin() + 1,
             line.moves.begin() + 1 +
                 static_cast<long>(game_.tree[node].ply - game_.tree[after].ply)},
            G::shown);
        words_ = text::join({words_,
                             replies.empty() ? ""
                                             : tr("{} answers {}.",
                                                  two_player::colors<G>()[other(side())], replies),
                             tr("Play it out.")},
                            " ");
        expected_ = {line.moves.begin() + static_cast<long>(game_.tree[node].ply - game_.ply()),
                     line.moves.end()};
        nudged_ = false;
        wrong_try_.reset();
        game_.at = game_.end = asked_at_ = node;
        stage_ = Stage::Asking;
    }

    void reveal(const game::Line<G>& line) {
        score(false);
        words_ = text::tr("The best move is {}.", G::shown(game_.state(), line.moves[0])) + " " +
                 coach_.wording.outlook(side(), line.value) + "\n" +
                 text::tr("The line: {}",
                          game::line_text<G>(game_.state(),
                                             study::beginning(line, line.value.exact ? 20 : 6),
                                             G::shown));
        lay_out(line, 1, Stage::Over);
    }

    void step(int moves) {
        if (stage_ == Stage::Refuted || stage_ == Stage::Over)
            game_.at = game_.node_after(moves, game_.tree[puzzle_->node].ply);
    }

    void give_up() {
        if (takes_moves()) attempt(std::nullopt);
    }

    void hint() {
        if (!takes_moves()) return;
        if (std::exchange(nudged_, true) || expected_.empty()) return give_up();
        if (stage_ == Stage::Refuted) ask_again();
        const auto nudge = puzzle_rules_of(G()).nudge(game_.state(), expected_[0]);
        shell_.say(text::tr("Hint: {}", nudge));
    }

    /// Of the latest wrong try, or else of the move that the solution is better than.
    void why() {
        using text::tr;
        if (stage_ == Stage::Seeking || stage_ == Stage::Judging)
            throw base::Refusal(tr("Wait a moment."));
        if (!judged_ && !puzzle_->is_drill())
            throw base::Refusal(tr("Make a move first, and then ask why."));
        if (!wrong_try_ && puzzle_->worse.moves.empty())
            throw base::Refusal(tr("Type study to look into this position."));
        const game::NodeId node = wrong_try_ ? asked_at_ : puzzle_->node;
        const auto rating = wrong_try_.value_or(game::Rating<G>{puzzle_->worse, puzzle_->solution});
        const auto [words, end, squares] =
            study::explain(coach_, game_.tree, node, rating, shell_.surroundings.full_screen);
        if (std::exchange(words_, words) == words && !shell_.surroundings.full_screen)
            shell_.say(words);
        marked_ = squares;
        game_.end = end;
        game_.at = game_.line()[game_.tree[node].ply + 1];
        if (stage_ == Stage::Asking) stage_ = Stage::Refuted;
    }

    void open_study() {
        if (stage_ == Stage::Seeking) return;
        score(false);
        studies_.open(play_, {game_});
    }

    shell::Shell& shell_;
    two_player::PlayMode<G>& play_;
    study::Studies<G>& studies_;
    const analysis::Coach<G>& coach_ = studies_.coach;
    PuzzleSupply<G> supply_;
    Stage stage_ = Stage::Seeking;
    std::optional<Puzzle> puzzle_;
    Game game_;
    two_player::BoardPanel<G> board_{shell_, game_, two_player::BoardPanel<G>::Shows::Copy,
                                     nullptr};
    game::NodeId asked_at_ = game::root;  ///< Moves on as the puzzle is played out.
    std::optional<typename G::Move> attempt_;
    std::vector<typename G::Move> expected_;  ///< The first is a right move at `asked_at_`.
    std::optional<game::Rating<G>> wrong_try_;
    std::string words_;
    std::string last_words_;
    std::uint64_t marked_ = 0;
    bool nudged_ = false;
    bool judged_ = false;
    int asked_ = 0;
    int solved_ = 0;
    analysis::Background background_;
};

}  // namespace puzzles
