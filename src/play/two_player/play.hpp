#pragma once

#include "play/store/autosave.hpp"
#include "play/two_player/board_mode.hpp"
#include "play/two_player/clock_text.hpp"
#include "play/two_player/extras.hpp"
#include "play/two_player/pause.hpp"
#include "play/two_player/play_commands.hpp"

namespace two_player {

/// The two-player game. It reads what the players do, asks the arbiter, saves, and words the
/// answer. A base::Refusal thrown from here is shown, and the prompt asks again.
template <Playable G>
class PlayMode final : public BoardMode<G> {
public:
    using Game = game::Game<G>;
    using View = typename G::View;

    /// `extras` must outlive this mode.
    PlayMode(shell::Shell& shell, game::Arbiter<G> arbiter, game::Chance<G> chance,
             store::Autosave autosave, const Extras<G>& extras)
        : BoardMode<G>(shell, extras.opening_name),
          arbiter_(std::move(arbiter)),
          chance_(std::move(chance)),
          autosave_(std::move(autosave)),
          extras_(extras),
          opponent_(extras.make_opponent ? extras.make_opponent(*this) : nullptr) {
        save();
    }

    // One turn: redraw the grid, read a move, and play it or ask again.

    /// Adds the hint to the scene, and whether a move is awaited. BoardMode then redraws the grid.
    void mark(Scene<G>& scene) const override {
        scene.awaits_move = awaits_move() && !shell_.asking();
        if (opponent_) scene.best = opponent_->hint();
    }

    /// Reads a typed move. An illegal one is refused with the reason, and the prompt asks again,
    /// unless the line turns out to be a game record.
    void enter(std::string_view line) override try {
        require_turn();
        play_moves(this->read(line, game().at));
    } catch (const base::Refusal&) {
        if (!read_record(line, false)) throw;
    }

    /// Plays the moves. If the other side is left without a move, the rules pass for it.
    void play_moves(typename Game::Moves moves) override {
        if (moves.empty()) return;
        const bool was_rated = scoreboard().is_rated();
        enforce(arbiter_.play(moves));
        shell_.return_to(*this);
        position_changed();
        if (was_rated && game().moved_for_computer && !game().outcome())
            shell_.say(words::why_unrated(scoreboard()));
    }

    void play_computers(const typename G::Move& move) {
        enforce(arbiter_.play_computers(move));
        shell_.return_to(*this);
        position_changed();
    }

    /// The lines around the board: a pass or the final count, the match score, the prompt.
    shell::Status status() const override {
        const auto scoreboard = game().scoreboard();
        const auto offers = words::offers(scoreboard, game().begun(), arbiter_.can_undo(),
                                          extras_.study != nullptr);
        shell::Status status = BoardMode<G>::status();
        if (scoreboard.outcome) status.announcement += words::after_the_count(scoreboard);
        if (status.prompt.empty())
            status.prompt =
                words::prompt(awaits_move() ? scoreboard.at_rest() : scoreboard, offers);
        if (!game().begun() && !knows_setup_ && status.notice.empty())
            status.notice =
                text::tr("Type {} for names, a clock and more.", text::shown_keyword("setup"));
        if (chance_.fitting_level && game().ply() < game().opening.size() + 2) {
            for (auto* lines : {&status.notice, &status.situation})
                *lines = text::join({words::level_note(scoreboard), *lines}, "\n");
        }
        status.caption = words::caption(scoreboard);
        status.busy = opponent_ && opponent_->thinking();
        if (status.busy) status.instructions = text::tr("Looking for the best move...");
        if (!awaits_move()) status.instructions.clear();
        std::ranges::copy(offers, std::back_inserter(status.offers));
        status.time_warning = words::time_warning(scoreboard);
        status.clocks = words::clocks(scoreboard);
        return status;
    }

    bool paste(std::string_view text) override { return read_record(text, true); }

    // Time.

    base::Timeout tick(base::Duration elapsed) override {
        const bool clock_ran = game().clock_runs();
        arbiter_.spend(elapsed);
        if (clock_ran && game().outcome()) {
            shell_.return_to(*this);
            shell_.dismiss();
            position_changed();
        }
        const auto patience = opponent_ ? opponent_->tick(elapsed) : std::nullopt;
        if (!game().clock_runs()) return patience;
        const auto face_changes = until_face_changes(game().clock->left[game().mover()]);
        return std::min(face_changes, patience.value_or(face_changes));
    }

    /// Stops the computer's search, and saves if the clock has run or the file is gone.
    void step_aside() override {
        if (opponent_ && opponent_->thinking()) opponent_->stop();
        if (autosave_.behind() || (game().clock_runs() && game().clock != saved_clock_)) save();
    }

    void suspend() override {
        step_aside();
        pause_if_timed();
    }

    void pause() { shell_.template push<PauseMode>(words::clocks(scoreboard())); }

    // What the commands and the extras do to the game.

    /// Passes a request to the arbiter: anything from an undo to a resignation.
    template <class Request>
    void ask(Request request) {
        const auto before = scoreboard();
        enforce(request(arbiter_));
        position_changed();
        shell_.say(words::take_back(before, scoreboard()));
    }

    void refuse_in_fair_game() const { enforce(arbiter_.why_no_aid()); }

    /// Counts a hint or a study of this game, and returns what the other player is told.
    std::string use(game::Aid aid) {
        const auto before = game().seats;
        enforce(arbiter_.use(aid, person()));
        if (game().seats == before) return "";
        save();
        return words::aid_used(scoreboard(), person(), aid);
    }

    /// Jumps to a position. If that would undo a result or make the computer move, the position
    /// opens on the study board instead.
    void go_to(game::NodeId node) {
        const bool only_looks =
            game().outcome() || game().seats[G::mover(game().tree[node].state)].computer;
        if (only_looks && extras_.study) return extras_.study(*this, node);
        ask([&](auto& arbiter) { return arbiter.jump(node); });
    }

    void change(const game::Plan<G>& wanted) {
        const Game before = game();
        enforce(arbiter_.change(wanted, chance_));
        const bool left_moves = !before.untouched() && game().untouched();
        const bool left_match = before.match_before.length > 0 && !continues_match(before);
        if (game().setup != before.setup || left_moves || (left_match && game().untouched()))
            use_new_file(continues_match(before));
        knows_setup_ = true;
        position_changed();
    }

    void next_game() {
        using text::tr;
        leave_game(arbiter_.next_game_swaps()     ? tr("New game, with colours swapped.")
                   : arbiter_.next_game_repeats() ? tr("This game of the match starts again.")
                                                  : tr("New game."),
                   [this] { return arbiter_.next_game(chance_); });
    }

    /// Leaves this game for one that begins after the `given` moves.
    void start(const game::Plan<G>& plan, const std::vector<typename G::Move>& given,
               const std::string& note) {
        leave_game(note, [=, this] { return arbiter_.start(plan, chance_, given); });
    }

    /// Resumes the saved game with this id, or with no id the latest unfinished game.
    void resume(const std::string& id) {
        step_aside();
        store::Problems notes;
        const store::SavedGame saved = autosave_.look_up(id, notes);
        if (saved.path == autosave_.path()) {
            shell_.return_to(*this);
            return shell_.say(text::tr("That game is the one on the board."));
        }
        if (!saved.resumable && !extras_.study_other) enforce(game::Objection::GameOver);
        if (!saved.resumable)
            return extras_.study_other(*this, store::game_of<G>(saved.content), id);
        shell_.return_to(*this);
        arbiter_ = store::arbiter_of<G>(autosave_.take_over(saved.path));
        notes.push_back(autosave_.is_copy()
                            ? text::tr("That game is open elsewhere, so this is a copy of it.")
                            : text::tr("Resumed game {}.", text::printable(saved.id())));
        shell_.say(text::join(notes, "\n"));
        saved_clock_ = game().clock;
        ++games_begun_;
        forget_position();
        pause_if_timed();
    }

    void require_turn() const {
        if (game().outcome()) enforce(game::Objection::GameOver);
        if (!awaits_move()) throw base::Refusal(text::tr("Wait for the computer's move."));
    }

    shell::Commands commands() override {
        shell::Commands all = play_commands(*this);
        shell::append(all, BoardMode<G>::commands());
        if (opponent_) shell::append(all, opponent_->commands());
        shell::append(all, table_commands(*this));
        for (const auto& more : extras_.commands) shell::append(all, more(*this));
        game::Plan<G> unused;
        for (const auto& option : all_options(extras_, unused))
            all.push_back(pointer_to_set(option));
        return all;
    }

    shell::Help help() const override { return View::describe(game()).help; }

    std::optional<shell::Farewell> farewell() const override {
        const auto id = text::printable(scoreboard().goes_on() ? autosave_.id() : "");
        const auto saved = text::tr("Saved as {}. To go on, start again and type resume.", id);
        return shell::Farewell{game().outcome() ? status().announcement : "",
                               id.empty() ? "" : saved, View::describe(game()).farewell};
    }

    const Game& game() const override { return arbiter_.game(); }
    const game::Arbiter<G>& arbiter() const { return arbiter_; }
    const store::Autosave& autosave() const { return autosave_; }
    const std::string& study_id() { return autosave_.study_id(); }
    const Extras<G>& extras() const { return extras_; }

    game::Random& random() { return chance_.random; }
    Opponent<G>* opponent() const { return opponent_.get(); }
    int games_begun() const { return games_begun_; }
    void note_setup_seen() { knows_setup_ = true; }

    /// The side of the person at the keyboard.
    game::Side person() const {
        return game().computer_to_move() ? other(game().mover()) : game().mover();
    }

private:
    using BoardMode<G>::shell_;

    void position_changed() {
        forget_position();
        save();
    }

    void forget_position() {
        if (opponent_) opponent_->stop();
        this->cancel_picking();
    }

    void save() {
        autosave_.save(store::snapshot_of(arbiter_), scoreboard(), [copy = game()] {
            return text::join({words::pairing(copy.scoreboard()), View::describe(copy).farewell,
                               copy.outcome() ? View::ending(copy) : ""},
                              "\n");
        });
        saved_clock_ = game().clock;
    }

    /// Whether the game on the board carries on the match that `before` was part of.
    bool continues_match(const Game& before) const {
        return before.match_before.length > 0 && game().match_before.length > 0 &&
               game().match_before.played() == before.match().played();
    }

    void use_new_file(bool continues_match) {
        autosave_.begin_new_game(continues_match);
        ++games_begun_;
    }

    /// Calls `begin_another`, after asking if this game is unfinished. This game stays saved.
    void leave_game(const std::string& note,
                    const std::function<game::MaybeObjection()>& begin_another) {
        enforce(arbiter_.why_not_leave(), text::tr("Finish this one, or resign it."));
        const auto leave = [=, this] {
            shell_.return_to(*this);
            step_aside();
            const Game before = game();
            enforce(begin_another());
            use_new_file(continues_match(before));
            position_changed();
            shell_.say(note);
        };
        if (game().outcome() || game().untouched()) return leave();
        shell_.confirm(text::tr("Leave this game for a new one?"), leave);
    }

    /// Plays the moves of a typed or pasted record. A record with its own players or a result opens
    /// on the study board instead. False if the text is no record.
    bool read_record(std::string_view text, bool pasted) {
        const auto paste =
            extras_.read_paste ? extras_.read_paste(text, game(), pasted) : std::nullopt;
        if (!paste) return false;
        if (const auto& other = paste->other; !other) {
            require_turn();
            play_moves(paste->moves);
        } else if (game().untouched() && !other->has_names() && !other->outcome_at(other->end)) {
            start(other->plan_under(game().afresh()), other->chosen_moves(), "");
        } else {
            extras_.study_other(*this, *other, "");
        }
        shell_.say(text::join({paste->note, shell_.reply().text}, "\n"));
        return true;
    }

    /// Pauses a running clock, so that nobody loses time while away from the keyboard.
    void pause_if_timed() {
        if (game().clock_runs() && shell_.surroundings.interactive) pause();
    }

    bool awaits_move() const override {
        const bool computer_moves = game().computer_to_move() && opponent_ && opponent_->can_move();
        return !game().outcome() && !computer_moves;
    }

    game::Scoreboard scoreboard() const override { return game().scoreboard(); }

    shell::Labels labels(const shell::Frame& frame, terminal::Look) const override {
        return this->move_list(game().at, look_at_)
            .labels(View::list_area(frame), shell::styles::strong);
    }

    game::Arbiter<G> arbiter_;
    game::Chance<G> chance_;
    store::Autosave autosave_;
    const Extras<G>& extras_;

    std::optional<game::Clock> saved_clock_;
    int games_begun_ = 0;
    bool knows_setup_ = game().has_names() || game().clock;
    std::unique_ptr<Opponent<G>> opponent_;

    /// What a click in the move list does. It is a member because `labels` is const.
    const std::function<void(game::NodeId)> look_at_ = [this](game::NodeId node) {
        if (extras_.study) extras_.study(*this, node);
    };
};

template <Playable G>
void mention_unfinished_game(PlayMode<G>& play) {
    if (const auto saved = play.autosave().unfinished_game())
        play.shell().say(unfinished_notice(*saved, play.autosave().archive().is_crowded()));
}

}  // namespace two_player
