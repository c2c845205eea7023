#pragma once

#include "extras/study/commentary.hpp"
#include "extras/study/note_taker.hpp"
#include "play/two_player/play.hpp"

namespace study {

/// What a game provides for the study board.
template <class G>
concept Studiable =
    two_player::Playable<G> && analysis::Coached<G> && requires(shell::Frame frame) {
        { study_layout(G(), frame, terminal::Look()) } -> std::same_as<StudyLayout>;
    };

template <Studiable G>
class Studies;

/// Where a studied game came from. A Record's moves are printed if it is open at exit.
enum class Origin { PlayersGame, Record, Other };

/// What is put on a study board. The line that `game` is on is the main one.
template <Studiable G>
struct Subject {
    game::Game<G> game;
    std::string caption = text::tr("Study board");
    std::string saved_id;  ///< The id of the saved game or study, if it is one.
    Origin origin = Origin::Other;
};

/// The study board, for opened records, reviews and trying moves on a copy of a game. Variations,
/// comments and marks made here are saved in the notebook.
template <Studiable G>
class StudyMode final : public two_player::BoardMode<G> {
    using Base = two_player::BoardMode<G>;
    using Base::shell_;

public:
    StudyMode(shell::Shell& shell, two_player::PlayMode<G>& play, Studies<G>& studies,
              const Subject<G>& subject, Notebook<G>& notebook, std::size_t played)
        : Base(shell, play.extras().opening_name),
          play_(play),
          studies_(studies),
          browser_{subject.game, subject.game.end, [this] { this->cancel_picking(); }},
          notes_(shell, browser_, notebook, played),
          caption_(subject.caption),
          origin_(subject.origin),
          commentary_(shell, browser_, studies.coach,
                      play.autosave().archive().review_place(subject.saved_id)) {}

    const game::Game<G>& game() const override { return game_; }
    game::NodeId main_end() const { return browser_.main_end; }
    two_player::PlayMode<G>& play() const { return play_; }
    Studies<G>& studies() const { return studies_; }
    const Commentary<G>& commentary() const { return commentary_; }
    void start_review() { commentary_.start_review(); }

    void show_pane(std::unique_ptr<SidePane> pane) {
        pane_ = std::move(pane);
        commentary_.engine.tasks.values = false;
    }

    void enter(std::string_view line) override try {
        if (!awaits_move()) two_player::enforce(game::Objection::GameOver);
        play_moves(this->read(line, game_.at));
    } catch (const base::Refusal&) {
        if (!read_record(line, false)) throw;
    }

    bool paste(std::string_view text) override { return read_record(text, true); }

    void play_moves(typename Base::Moves moves) override {
        if (moves.empty()) return;
        const auto values = commentary_.engine.values();
        const game::NodeId first = game_.tree.add(game_.at, moves[0]);
        const auto* line = analysis::line_of(values, moves[0]);
        if (line && !game_.tree[first].value) game_.tree.set_value(first, line->value);
        const game::NodeId last = game_.tree.add(game_.at, moves);
        if (!pane_) notes_.keep_line(last);  // With a pane, moves only browse its games.
        browser_.show(last);
    }

    base::Timeout tick(base::Duration) override {
        commentary_.work();
        return std::nullopt;
    }

    void step_aside() override { commentary_.engine.interrupt(); }

    shell::Commands commands() override {
        using text::tr;
        using enum shell::Command::Trait;
        const auto undo = [this](auto count) {
            if (game_.at == game::root) two_player::enforce(game::Objection::NothingToUndo);
            browser_.step(-two_player::parse_count(count));
        };
        const auto redo = [this](auto count) {
            if (game_.at == game_.end) two_player::enforce(game::Objection::NothingToRedo);
            browser_.step(two_player::parse_count(count));
        };
        const auto toggle = [this](auto) {
            commentary_.engine.interrupt();
            bool& shown = commentary_.engine.tasks.values;
            shown = !shown;
            if (!shown) shell_.say(tr("Values are hidden. Type values to show them."));
        };
        shell::Commands all{{"undo (u)", tr("step back"), undo, Basic | TakesArgument},
                            {"redo (r)", tr("step forward"), redo, Basic | TakesArgument},
                            {"go N", tr("jump to move N"), [this](auto n) { go(n); }, Basic},
                            shell::back_command([this] { back(); })};
        shell::append(all, notes_.commands(commentary_.subject()));
        shell::append(all, Base::commands());
        shell::append(all, {why_command([this](auto) { commentary_.why(); }),
                            {"values", tr("show or hide the value of every move"), toggle, Basic},
                            {"play", tr("start a new game from this position"),
                             [this](auto) { play_from_here(); }, Basic},
                            review_command([this](auto) { start_review(); })});
        shell::append(all, studies_.more_commands(*this));
        if (pane_) shell::append(all, pane_->commands());
        return all;
    }

    shell::Help help() const override {
        if (pane_)
            return {
                text::tr("A move chooses which games are shown, and is not kept. A line is kept "
                         "once you write a comment or a mark on it.")};
        return {
            text::tr("This is a copy of the game, so nothing here changes it. A move of your own "
                     "adds a variation, which is kept with your comments."),
            text::tr("The list marks it with +, and Up and Down change between the lines there. "
                     "Left and Right step through the moves, and so does a click in the list.")};
    }

    /// An opened record is printed when the program ends, unless the players have begun a game.
    std::optional<shell::Farewell> farewell() const override {
        if (origin_ != Origin::Record || !play_.game().untouched()) return std::nullopt;
        return shell::Farewell{.record = G::View::describe(game_).farewell};
    }

    shell::Status status() const override {
        shell::Status status = Base::status();
        status.caption = caption_;
        auto scoreboard = this->scoreboard();
        scoreboard.match = {};
        if (status.prompt.empty())
            status.prompt = two_player::words::prompt(
                scoreboard, {text::shown_keyword(shell_.can_go_back() ? "back" : "undo"),
                             text::shown_keyword("quit")});
        // A view that offers a command, such as `draw`, announces it for the players' game only.
        if (!status.offers.empty()) status.announcement.clear();
        commentary_.add_to(status);
        auto [branches, links] = browser_.branches({});
        for (const shell::Label& link : links) branches += " " + link.text;
        status.situation =
            text::join({status.situation, branches, pane_ ? pane_->text() : ""}, "\n");
        status.offers = {text::shown_keyword("why"),
                         text::shown_keyword(commentary_.reviewing() ? "puzzles" : "review"),
                         text::shown_keyword("play"), text::shown_keyword("help"),
                         text::shown_keyword(shell_.can_go_back() ? "back" : "quit")};
        return status;
    }

private:
    bool awaits_move() const override { return !G::result(game_.state()); }
    void mark(two_player::Scene<G>& scene) const override { commentary_.mark(scene); }

    shell::Labels labels(const shell::Frame& frame, terminal::Look look) const override {
        const StudyLayout layout = study_layout(G(), frame, look);
        shell::Labels all;
        if (commentary_.reviewing()) {
            const ReviewPane pane{*commentary_.review(), studies_.coach.wording, layout,
                                  game_.ply(), show_ply_};
            pane.add_to(all, look);
        } else if (pane_) {
            pane_->add_to(all, layout.list);
        } else {
            all =
                this->move_list(game_.end, show_node_).labels(layout.list, shell::styles::selected);
        }
        const auto [heading, links] = browser_.branches(show_node_);
        add_links(all, layout.branches, heading, links);
        if (!browser_.on_detour() && (links.empty() || layout.branches.y != layout.best_line.y))
            add_links(all, layout.best_line, text::tr("Best line:"), best_line_links());
        commentary_.legend().add_to(all, layout, look);
        return all;
    }

    /// The moves of the best line. A click on one plays the line that far.
    std::vector<shell::Label> best_line_links() const {
        const auto lines = commentary_.values();
        auto state = game_.state();
        std::vector<shell::Label> links;
        for (std::size_t ply = 0; !lines.empty() && ply < lines[0].moves.size(); ++ply) {
            links.push_back(
                {.text = G::shown(state, lines[0].moves[ply]),
                 .on_click = std::bind_front(play_moves_, beginning(lines[0], ply + 1))});
            state = G::after(state, lines[0].moves[ply]);
        }
        return links;
    }

    /// Leaves the answer to `why` for the position where it was asked.
    void leave_answer() {
        const game::NodeId move = browser_.detour->subject;
        const bool in_review = commentary_.review() && browser_.detour->end_before == main_end();
        browser_.leave_detour(in_review ? game_.tree[move].parent : move);
    }

    void go(std::string_view number) {
        if (browser_.on_detour()) leave_answer();
        const auto move = two_player::parse_move_number(number, game_.tree[game_.end].ply);
        browser_.show(game_.line()[commentary_.reviewing() && move > 0 ? move - 1 : move]);
    }

    void next_key_move() {
        const auto keys = commentary_.review()->key_moves();
        const auto from =
            browser_.on_detour() ? game_.tree[browser_.detour->subject].parent : game_.at;
        const auto next = std::ranges::upper_bound(keys, game_.tree[from].ply);
        if (!keys.empty()) browser_.show_main(next == keys.end() ? keys[0] : *next);
    }

    bool browse(const terminal::Event& event) override {
        using terminal::Key;
        if (this->picking()) return false;
        if (event.key == Key::Escape)
            browser_.on_detour() ? leave_answer() : back();
        else if (event.key == Key::Tab && commentary_.review())
            next_key_move();
        else if (event.arrow().y != 0 && browser_.nearest_branch())
            browser_.change_line(event.arrow().y);
        else if (event.arrow().y != 0)
            shell_.say(text::tr("There is only one line so far. Make a move to add one."));
        else if (const int moves = shell::scroll_step(event, 10) + event.arrow().x)
            browser_.step(moves);
        else
            return false;
        return true;
    }

    /// Closes the study board. If the program began on this board, it only ends the review.
    void back() {
        if (shell_.can_go_back()) return shell_.pop();
        if (!commentary_.wants_review())
            throw base::Refusal(two_player::words::nothing_to_go_back_to());
        commentary_.end_review();
    }

    bool read_record(std::string_view text, bool pasted) {
        const auto paste = play_.extras().read_paste(text, game_, pasted);
        if (!paste) return false;
        if (paste->other)
            studies_.open_other(play_, *paste->other, "");
        else
            play_moves(paste->moves);
        shell_.say(text::join({paste->note, shell_.reply().text}, "\n"));
        return true;
    }

    /// Starts a game from this position for the players at the keyboard, not those of the record.
    void play_from_here() {
        using text::tr;
        if (!awaits_move()) two_player::enforce(game::Objection::GameOver);
        auto plan = play_.arbiter().next_plan();
        plan.start_from(game_.setup);
        plan.match_before = {};

        const auto scoreboard = play_.game().scoreboard();
        const bool leaves_match =
            scoreboard.match.length > 0 && scoreboard.goes_on() && !play_.autosave().id().empty();
        const auto match = leaves_match ? tr("The match stays saved; resume goes on with it.") : "";
        play_.start(plan, game_.tree.moves_to(game_.at),
                    text::join({tr("This is a new game from here on."), match}, " "));
    }

    two_player::PlayMode<G>& play_;
    Studies<G>& studies_;
    Browser<G> browser_;
    game::Game<G>& game_ = browser_.game;

    NoteTaker<G> notes_;
    std::string caption_;
    Origin origin_;
    Commentary<G> commentary_;
    std::unique_ptr<SidePane> pane_;

    // What clicks do. These are members because `labels` is const.
    const std::function<void(game::NodeId)> show_node_ = [this](auto id) { browser_.show(id); };
    const std::function<void(std::size_t)> show_ply_ = [this](auto n) { browser_.show_main(n); };
    const std::function<void(typename Base::Moves)> play_moves_ = [this](auto moves) {
        play_moves(moves);
    };
};

}  // namespace study
