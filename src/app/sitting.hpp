#pragma once

#include "modes/games_list.hpp"
#include "modes/lessons.hpp"
#include "modes/puzzles.hpp"
#include "modes/record_file.hpp"
#include "modes/setup.hpp"
#include "modes/study.hpp"
#include "store/kept_review.hpp"

namespace app {

/// Wires the modes together for one sitting at a game. The players' game is at the bottom of the
/// stack, and knows of none of the others.
template <modes::Playable G>
class Sitting {
public:
    using Game = game::Game<G>;
    using Study = modes::StudyMode<G>;

    Sitting(shell::Surroundings surroundings, Game game, store::Autosave autosave,
            game::Random random, std::unique_ptr<modes::Coach<G>> coach)
        : coach_(std::move(coach)),
          random_(random),
          shell(std::move(surroundings)),
          play(shell.push<modes::PlayMode<G>>(std::move(game), std::move(autosave), random,
                                              *coach_)) {
        play.offers_before = {text::tr("setup")};
        play.offers_after = {text::tr("review")};
        play.take_text = [this](auto text, bool pasted) { return take_text(play, text, pasted); };
        play.on_replaced = [this] { notes_.reset(); };
        play.look_at = [this](game::NodeId node) { study_players_game(node); };
        std::ranges::move(modes::setup_commands(shell, play, options_),
                          std::back_inserter(play.commands));
        std::ranges::move(play_commands(), std::back_inserter(play.commands));
    }

    /// Tells new players of a game that they could go on with instead.
    void greet() {
        if (const auto saved = play.autosave().unfinished_game())
            shell.say(modes::unfinished_notice(*saved));
    }

    /// Puts a copy of `game` on the study board. Its line to `main_end` is the game itself.
    Study& study(Game game, game::NodeId main_end) {
        game.brief = play.game().brief;
        Study& board = shell.push<Study>(std::move(game), main_end, *coach_);
        std::ranges::move(study_commands(board), std::back_inserter(board.commands));
        board.take_text = [this, &board](auto text, bool pasted) {
            return take_text(board, text, pasted);
        };
        if (on_study) on_study(board);
        return board;
    }

    /// Adds what only one of the games has to each study board.
    std::function<void(Study&)> on_study;

    /// Lets the board use, and keep, the review of the saved game with this id.
    Study& study_saved(Game game, game::NodeId main_end, const std::string& id) {
        const auto place = play.autosave().archive().review_place(id);
        store::recall_review(place, game, main_end);
        Study& board = study(std::move(game), main_end);
        board.on_reviewed = [place, &board] {
            store::keep_review(place, board.game(), board.main_end());
        };
        return board;
    }

    /// Call before anything that brings the engine near a game in schedule. It may be refused.
    void look_away() {
        if (play.game().begun()) shell.say(play.use(game::Aid::Study, play.person()));
    }

    modes::PuzzleMode<G>& train(std::vector<analysis::Puzzle<G>> candidates, std::string_view name,
                                bool makes_more = true) {
        modes::PuzzleQueue<G> queue(std::move(candidates), coach_->puzzles,
                                    store::Schedule(play.autosave().archive().beside("puzzles")),
                                    std::string(name), store::current_time());
        modes::PuzzleSupply<G> supply(std::move(queue), *coach_, game::Random(random_()));
        supply.makes_more = makes_more;
        auto& puzzles = shell.push<modes::PuzzleMode<G>>(std::move(supply), *coach_,
                                                         modes::for_looking(play.game()));
        puzzles.study = [this](const Game& game) { study(game, game.end); };
        return puzzles;
    }

    modes::LessonMode<G>& learn(std::string_view number = "") {
        if (play.game().fair && play.game().begun() && !play.game().outcome())
            throw base::Refusal(text::tr("Not in a fair game."));
        return shell.push<modes::LessonMode<G>>(lessons_of(G()), number, play.game().brief);
    }

    const modes::Coach<G>& coach() const { return *coach_; }

private:
    using Trait = shell::Command::Trait;

    Study& study_players_game(game::NodeId node) {
        shell.say(play.use(game::Aid::Study, play.person()));
        Game copy = with_notes();
        if (copy.tree[node].ply <= copy.ply()) copy.end = copy.at;
        const game::NodeId main_end = copy.end;
        copy.at = node;
        Study& board = study_saved(copy, main_end, play.autosave().id());
        board.on_left = [this, &board] { notes_ = board.game().tree; };
        return board;
    }

    /// The players' game, with what they have tried and written on its study board.
    Game with_notes() const {
        Game copy = play.game();
        if (notes_) copy.tree.graft(*notes_);
        return copy;
    }

    template <class Mode>
    bool take_text(Mode& mode, std::string_view text, bool pasted) {
        const auto paste = G::View::read_paste(text, mode.game(), pasted);
        if (!paste) return false;
        if (paste->other)
            open_pasted(mode, *paste->other);
        else
            mode.enter(paste->moves);
        shell.say(text::join({paste->note, shell.reply().text}, "\n"));
        return true;
    }

    void open_pasted(modes::PlayMode<G>&, const Game& game) {
        if (play.game().begun() || play.game().end != play.game().at) {
            shell.say(play.use(game::Aid::Study, play.person()));
            return show_pasted(game);
        }
        game::Plan<G> plan{play.game().afresh(false), game.setup};
        for (const auto side : game::both_sides) {
            if (plan.seats[side].name.empty()) plan.seats[side].name = game.seats[side].name;
        }
        play.start(plan, game.tree.moves_to(game.end), "");
    }

    void open_pasted(Study&, const Game& game) { show_pasted(game); }

    void show_pasted(Game game) {
        game.at = game.end;
        study(game, game.end).caption = text::tr("Study board: pasted");
    }

    /// Looking must not wake the computer or undo a result.
    void go(std::string_view number) {
        const Game& game = play.game();
        const auto line = game.line();
        const game::NodeId node = line[modes::parse_move_number(number, line.size() - 1)];
        if (game.outcome() || game.seats[G::mover(game.tree[node].state)].computer)
            study_players_game(node);
        else
            play.go_to(node);
    }

    void review() {
        if (play.game().at == game::root)
            throw base::Refusal(text::tr("There is no move to review."));
        study_players_game(play.game().at).start_review();
    }

    /// The players keep their clock, marks and computer, and take the names on the study board.
    void play_from(const Game& studied) {
        if (G::result(studied.state())) throw base::Refusal(text::tr("The game is over."));
        game::Plan<G> plan{play.with_changes(play.game()).afresh(false),
                           G::without_opening(studied.setup)};
        plan.earlier = {};
        for (const auto side : game::both_sides) plan.seats[side].name = studied.seats[side].name;
        const bool leaves_match = play.game().earlier.length > 0 &&
                                  play.game().scoreboard().goes_on() &&
                                  !play.autosave().id().empty();
        play.start(
            plan, studied.tree.moves_to(studied.at),
            text::join(
                {text::tr("This is a new game from here on."),
                 leaves_match ? text::tr("The match stays saved; resume goes on with it.") : ""},
                " "));
    }

    /// `whole` also writes the moves after the board's position.
    shell::Command save_command(const Game& game, bool whole) {
        const auto content = [&game, whole](const std::string& extension) {
            return G::View::record(game, whole ? game.end : game.at, extension);
        };
        return {{"save", "salvar"},
                text::tr("save FILE"),
                text::tr("write the game to a file"),
                [this, content](auto file) {
                    modes::save_record(shell, file, {content, G::View::count_games});
                },
                Trait::TakesArgument};
    }

    void add_export(shell::Commands& commands, const std::function<Game()>& game,
                    const std::function<game::NodeId()>& main_end) {
        if constexpr (requires { G::View::annotated_record; }) {
            const auto content = [this, game, main_end](const std::string& extension) {
                return G::View::annotated_record(modes::annotated(*coach_, game(), main_end()),
                                                 main_end(), extension);
            };
            commands.push_back(
                {{"export", "exportar"},
                 text::tr("export FILE"),
                 text::tr("write it with variations, values and comments"),
                 [this, content](auto file) {
                     modes::save_record(
                         shell, file,
                         {content,
                          G::View::count_games,
                          {{".ggf", text::tr("GGF has no place for comments or variations.")}}});
                 },
                 Trait::TakesArgument});
        }
    }

    void train_on_saved_games(std::string_view name) {
        look_away();
        train(analysis::candidates(store::latest_games<G>(play.autosave().archive()),
                                   coach_->puzzles),
              name);
    }

    /// "Find the better move", at each of a review's key moves.
    void train_on_review(const Study& board, std::string_view name) {
        if (!board.wants_review()) return train_on_saved_games(name);
        if (!board.review() || board.review()->rough)
            throw base::Refusal(text::tr("Wait a moment."));
        const auto puzzles = analysis::key_puzzles(board.game(), board.main_end(), *board.review());
        if (puzzles.empty())
            throw base::Refusal(text::tr("This game has no mistake to learn from."));
        train(puzzles, name, false);
    }

    shell::Commands play_commands() {
        using text::tr;
        const auto games = [this](auto words) {
            modes::choose_game(shell, play.autosave().archive(), words,
                               [this](const auto& id) { play.resume(id); });
        };
        shell::Commands commands{
            {{"games", "jogos"},
             tr("games [NAME]"),
             tr("choose a saved game"),
             games,
             Trait::Anywhere | Trait::TakesArgument},
            {{"learn", "tutorial", "lessons", "tips", "aprender", "licoes"},
             tr("learn"),
             tr("take a few short lessons"),
             [this](auto number) { learn(number); },
             Trait::Basic | Trait::TakesArgument},
            {{"study", "estudar"},
             tr("study"),
             tr("try moves on a copy of the game"),
             [this](auto) { study_players_game(play.game().at); }},
            {{"go", "ir"},
             tr("go N"),
             tr("jump to move N"),
             [this](auto number) { go(number); },
             Trait::TakesArgument},
            shell::refused_command({"why", "porque", "values", "valores"},
                                   tr("That is for the study board. Type study or review first.")),
            shell::refused_command({"play", "jogar"},
                                   tr("Type a move to play it, or new for a new game.")),
            shell::refused_command({"back", "voltar"}, modes::nothing_to_go_back_to().what()),
            save_command(play.game(), false)};
        commands.push_back(review_command([this](auto) { review(); }));
        commands.push_back(puzzles_command([this](auto name) { train_on_saved_games(name); }));
        add_export(commands, [this] { return with_notes(); }, [this] { return play.game().at; });
        return commands;
    }

    shell::Commands study_commands(Study& board) {
        shell::Commands commands{{{"play", "jogar"},
                                  text::tr("play"),
                                  text::tr("start a new game from this position"),
                                  [this, &board](auto) { play_from(board.game()); },
                                  Trait::Basic},
                                 save_command(board.game(), true)};
        commands.push_back(review_command([&board](auto) { board.start_review(); }));
        commands.push_back(
            puzzles_command([this, &board](auto name) { train_on_review(board, name); }));
        add_export(
            commands, [&board] { return board.game(); }, [&board] { return board.main_end(); });
        return commands;
    }

    static shell::Command puzzles_command(const std::function<void(std::string_view)>& run) {
        return {{"puzzles", "puzzle", "problemas"},
                text::tr("puzzles [NAME]"),
                text::tr("find the moves that were missed"),
                run,
                Trait::TakesArgument};
    }

    static shell::Command review_command(const std::function<void(std::string_view)>& run) {
        return {{"review", "revisar", "revisao"},
                text::tr("review"),
                text::tr("see where the game was won and lost"),
                run,
                Trait::Basic};
    }

    std::unique_ptr<modes::Coach<G>> coach_;
    game::Random random_;
    std::optional<game::GameTree<G>> notes_;
    modes::Options<G> options_ = G::View::options();

public:
    shell::Shell shell;
    modes::PlayMode<G>& play;
};

}  // namespace app
