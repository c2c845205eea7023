#pragma once

#include "modes/board_commands.hpp"
#include "modes/helper.hpp"
#include "modes/pause.hpp"
#include "modes/view.hpp"
#include "store/autosave.hpp"
#include "store/snapshot.hpp"

namespace modes {

/// The two-player game. It alone saves, runs the clocks and moves for the computer, and nothing
/// else can change its game.
template <Playable G>
class PlayMode final : public shell::Mode {
public:
    using Game = game::Game<G>;
    using View = typename G::View;
    using Change = std::function<void(game::Plan<G>&)>;

    PlayMode(shell::Shell& shell, Game game, store::Autosave autosave, game::Random random,
             const Coach<G>& coach)
        : shell_(shell),
          game_(std::move(game)),
          autosave_(std::move(autosave)),
          random_(random),
          coach_(coach),
          helper_(coach, shell.surroundings.wake) {
        add_commands();
        help = View::rules();
        screen_help = View::pointing();
        farewell = [this] { return last_words(); };
        save();
    }

    const Game& game() const { return game_; }
    const store::Autosave& autosave() const { return autosave_; }

    /// Called when another game takes the place of this one.
    std::function<void()> on_replaced;

    /// The commands to offer before the first move and after the last, and what a click on a move
    /// of the list does.
    std::vector<std::string> offers_before;
    std::vector<std::string> offers_after;
    std::function<void(game::NodeId)> look_at;

    bool claims(std::string_view line) const override {
        return awaits_move() && view_.is_move(line, game_.state());
    }

    void enter(std::string_view line) override {
        require_turn();
        play(view_.read(line, game_.state(), shell_));
    }

    /// Plays legal moves that came from elsewhere than the prompt.
    void enter(const std::vector<typename G::Move>& moves) {
        require_turn();
        play(moves);
    }

    bool handle(const terminal::Event& event, const shell::Frame& frame) override {
        if (event.edits(shell_.typed())) return false;
        if (event.key == terminal::Key::Click && list(frame).click(event.where)) return true;
        if (!awaits_move()) return true;
        if (const auto move = view_.point(event, frame, game_, shell_)) {
            shell_.dismiss();
            play({*move});
        }
        return true;
    }

    base::Timeout tick(base::Duration elapsed) override {
        const bool clock_ran = game_.clock_runs();
        game_.spend(elapsed);
        if (clock_ran && game_.outcome()) {
            shell_.dismiss();
            changed();
        }
        if (!shell_.asking()) helper_.collect(elapsed);
        if (game_.computer_to_move() && !helper_.busy()) {
            helper_.find_move(game_, random_(), shell_.surroundings.interactive,
                              [this](const auto& best) { play({best.moves[0]}); });
        }
        if (!game_.clock_runs()) return helper_.patience();
        const auto face_changes = game::until_face_changes(game_.clock->left[game_.mover()]);
        return std::min(face_changes, helper_.patience().value_or(face_changes));
    }

    /// Time spent on the move in hand is the one thing that changes without being saved.
    void step_aside() override {
        helper_.cancel();
        if (autosave_.behind() || (game_.clock_runs() && game_.clock->left != saved_clocks_))
            save();
    }

    shell::Status status() const override {
        const auto board = game_.scoreboard();
        shell::Status status = view_.status(game_);
        status.caption = words::caption(board);
        if (status.prompt.empty()) status.prompt = words::prompt(board, choices_at_end());
        if (board.outcome) {
            status.announcement = text::join(
                {status.announcement, words::match_result(board), words::aids(board)}, "\n");
        }
        if (!game_.begun() && status.notice.empty() && !offers_before.empty())
            status.notice = text::tr("Type {} for names, a clock and more.", offers_before[0]);
        if (!awaits_move()) status.instructions.clear();
        if (awaits_move() && helper_.busy())
            status.instructions = text::tr("Looking for the best move...");
        std::ranges::move(offers(), std::back_inserter(status.offers));
        status.time_warning = words::time_warning(board);
        status.save_warning = autosave_.warning();
        status.clocks = words::clocks(board);
        status.busy = helper_.busy();
        return status;
    }

    void draw(terminal::Canvas& canvas, const shell::Frame& frame) const override {
        view_.draw(canvas, frame,
                   {game_, shell_.typed(), awaits_move() && !shell_.asking(), hint_});
        list(frame).draw(canvas);
    }

    /// Counts and words a player's use of an aid, or refuses it in a fair game.
    std::string use(game::Aid aid, game::Side side) {
        if (game_.outcome() && aid != game::Aid::TakeBack) return "";
        if (game_.fair) throw base::Refusal(text::tr("Not in a fair game."));
        ++game_.seats[side].uses(aid);
        return words::aid_used(game_.scoreboard(), side, aid);
    }

    /// Whoever is at the keyboard.
    game::Side person() const {
        return game_.computer_to_move() ? other(game_.mover()) : game_.mover();
    }

    /// Moves along the game's line. Going back, or out of a result, is a take-back.
    void go_to(game::NodeId node) {
        const auto ended = game_.outcome();
        if (ended || game_.tree[node].ply < game_.ply()) {
            const bool forfeited = game_.forfeit && ended->winner;
            const auto taken =
                use(game::Aid::TakeBack,
                    forfeited ? other(*ended->winner) : G::mover(game_.tree[node].state));
            shell_.say(
                text::join({taken, ended ? text::tr("The result is taken back.") : ""}, " "));
        }
        game_.forfeit.reset();
        game_.go_to(node);
        changed();
    }

    void resume(std::string_view id) {
        step_aside();
        const auto [snapshot, note] = autosave_.resume(std::string(id));
        shell_.return_to(*this);
        shell_.say(note);
        if (!snapshot) return;
        const bool brief = game_.brief;
        game_ = store::game_of<G>(*snapshot);
        game_.brief = brief;
        replaced();
        saved_clocks_ = game_.clock ? game_.clock->left : saved_clocks_;
        forget_position();
    }

    /// Leaves this game, which stays saved, for one that begins after the `given` moves.
    void start(const game::Plan<G>& plan, typename Game::Moves given, const std::string& note) {
        const auto begin = [this, plan, note, moves = std::vector(given.begin(), given.end())] {
            shell_.return_to(*this);
            step_aside();
            autosave_.begin_new_game(plan.earlier.length > 0 && game_.earlier.length > 0);
            game_ = Game::begin(plan, random_, moves);
            replaced();
            shell_.say(note);
            changed();
        };
        if (game_.outcome() || game_.tree.size() == 1) return begin();
        if (game_.fair && game_.earlier.length > 0)
            throw base::Refusal(text::tr("Not in a fair game.") + " " +
                                text::tr("Finish this one, or resign it."));
        shell_.confirm(text::tr("Leave this game for a new one?"), begin);
    }

    /// An ending that the rules do not bring about.
    void end_with(game::Outcome outcome) {
        game_.forfeit = {outcome, game_.at};
        changed();
    }

    /// The plan with every change that has been asked for.
    game::Plan<G> with_changes(game::Plan<G> plan) const {
        for (const Change& change : pending_) change(plan);
        return plan;
    }

    /// Changes a name or the like in mid-game.
    void change_now(const Change& change) {
        change(game_);
        save();
    }

    /// Changes the terms. False if that has to wait for the next game.
    bool change_terms(const Change& change) {
        auto plan = with_changes(game_);
        change(plan);  // Whatever it refuses, it refuses now.
        if (game_.begun()) {
            pending_.push_back(change);
            return false;
        }
        if (game_.end != game_.at) autosave_.begin_new_game(game_.earlier.length > 0);
        game_ = Game::begin({plan.afresh(false), plan.setup}, random_);
        replaced();
        changed();
        return true;
    }

private:
    bool awaits_move() const { return !game_.outcome() && !game_.computer_to_move(); }

    shell::Labels list(const shell::Frame& frame) const {
        shell::Labels labels;
        move_list(game_, game_.at, look_at).add_to(labels, View::list_area(frame));
        return labels;
    }

    void require_turn() const {
        if (game_.outcome()) throw base::Refusal(text::tr("The game is over."));
        if (!awaits_move()) throw base::Refusal(text::tr("Wait for the computer's move."));
    }

    void play(const std::vector<typename G::Move>& moves) {
        if (moves.empty()) return;
        game_.play(moves);
        changed();
    }

    void replaced() {
        pending_.clear();
        if (on_replaced) on_replaced();
    }

    void changed() {
        forget_position();
        save();
    }

    void forget_position() {
        helper_.cancel();
        hint_.reset();
        view_.forget();
    }

    void save() {
        autosave_.save(store::snapshot_of(game_), game_.scoreboard());
        if (game_.clock) saved_clocks_ = game_.clock->left;
    }

    bool is_persons_turn(game::NodeId node) const {
        return !game_.seats[G::mover(game_.tree[node].state)].computer;
    }

    /// A resignation or a fallen flag is a step of its own. The computer's moves are stepped over.
    void undo(int count) {
        game::NodeId target = game_.at;
        count -= game_.forfeit ? 1 : 0;
        for (game::NodeId node = game_.at; count > 0 && node != game::root;) {
            node = game_.tree[node].parent;
            if (!is_persons_turn(node)) continue;
            target = node;
            --count;
        }
        if (target == game_.at && !game_.forfeit)
            throw base::Refusal(text::tr("There is no move to undo."));
        go_to(target);
    }

    void redo(int count) {
        if (game_.forfeit || game_.at == game_.end)
            throw base::Refusal(text::tr("There is no move to redo."));
        const auto line = game_.line();
        auto ply = game_.ply();
        while (count > 0 && line[ply] != game_.end) count -= is_persons_turn(line[++ply]) ? 1 : 0;
        go_to(line[ply]);
    }

    void next_game() {
        start(with_changes(game_.rematch()), {},
              game_.rematch_swaps() ? text::tr("New game, with colours swapped.")
                                    : text::tr("This game of the match starts again."));
    }

    void resign() {
        if (game_.outcome()) throw base::Refusal(text::tr("The game is over."));
        const game::Side side = person();
        shell_.confirm(text::tr("Resign the game for {}?", G::colors()[side]), [this, side] {
            end_with({other(side), game::Outcome::Reason::Resignation});
        });
    }

    void hint() {
        require_turn();
        const auto note = use(game::Aid::Hint, game_.mover());
        save();
        helper_.find_hint(game_, [this, note](const auto& best) {
            hint_ = best.moves[0];
            shell_.say(note + "\n" + text::tr("Hint: {}.", G::shown(game_.state(), best.moves[0])) +
                       " " + coach_.voice.outlook(game_.mover(), best.value));
        });
    }

    std::vector<std::string> choices_at_end() const {
        auto choices = offers_after;
        choices.push_back(text::tr("new"));
        if (!game_.fair) choices.push_back(text::tr("undo"));
        choices.push_back(text::tr("quit"));
        return choices;
    }

    std::vector<std::string> offers() const {
        auto words = game_.outcome() ? offers_after
                     : game_.begun() ? std::vector<std::string>()
                                     : offers_before;
        if (game_.outcome()) words.push_back(text::tr("new"));
        words.push_back(text::tr("help"));
        if (game_.begun() && !game_.fair) words.push_back(text::tr("undo"));
        words.push_back(text::tr("quit"));
        return words;
    }

    shell::Farewell last_words() const {
        const auto id = game_.scoreboard().goes_on() ? autosave_.id() : "";
        return {game_.outcome() ? status().announcement : "",
                id.empty() ? autosave_.warning() : words::saved_as(id), View::farewell(game_)};
    }

    void add_commands() {
        using text::tr;
        using enum shell::Command::Trait;
        commands = {{{"undo", "u", "desfazer"},
                     tr("undo (u)"),
                     tr("take back a move; undo 2 takes back two"),
                     [this](auto count) { undo(parse_count(count)); },
                     Basic | TakesArgument},
                    {{"redo", "r", "refazer"},
                     tr("redo (r)"),
                     tr("play it again"),
                     [this](auto count) { redo(parse_count(count)); },
                     Basic | TakesArgument},
                    {{"new", "novo", "nova"},
                     tr("new"),
                     tr("start the next game, with colours swapped"),
                     [this](auto) { next_game(); },
                     Basic | Anywhere},
                    {{"resign", "desistir", "abandonar"},
                     tr("resign"),
                     tr("give up this game"),
                     [this](auto) { resign(); },
                     Basic},
                    {{"pause", "pausar", "pausa"},
                     tr("pause"),
                     tr("stop the clocks and hide the board"),
                     [this](auto) { shell_.push<PauseMode>(words::clocks(game_.scoreboard())); },
                     Anywhere},
                    {{"resume", "continuar", "retomar"},
                     tr("resume"),
                     tr("go back to the latest unfinished game"),
                     [this](auto id) { resume(id); },
                     Anywhere | TakesArgument}};
        std::ranges::move(board_commands(shell_, game_), std::back_inserter(commands));
        commands.push_back(
            {{"hint", "dica"}, tr("hint"), tr("mark the best move"), [this](auto) { hint(); }});
    }

    shell::Shell& shell_;
    Game game_;
    store::Autosave autosave_;
    game::Random random_;
    const Coach<G>& coach_;
    View view_;
    std::vector<Change> pending_;  ///< Terms for the next game.
    game::PerSide<base::Duration> saved_clocks_;
    std::optional<typename G::Move> hint_;
    Helper<G> helper_;
};

}  // namespace modes
