#pragma once

#include "modes/games_list.hpp"
#include "modes/record_file.hpp"
#include "modes/setup.hpp"
#include "modes/study.hpp"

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
          shell(std::move(surroundings)),
          play(shell.push<modes::PlayMode<G>>(std::move(game), std::move(autosave), random,
                                              coach_.get())) {
        play.offers_before = {text::tr("setup")};
        play.offers_after = {coach_ ? text::tr("review") : text::tr("study")};
        play.take_text = [this](auto text, bool pasted) { return take_text(play, text, pasted); };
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
    Study& study(const Game& game, game::NodeId main_end) {
        Study& board = shell.push<Study>(game, main_end, coach_.get());
        std::ranges::move(study_commands(board), std::back_inserter(board.commands));
        board.take_text = [this, &board](auto text, bool pasted) {
            return take_text(board, text, pasted);
        };
        return board;
    }

private:
    using Trait = shell::Command::Trait;

    Study& study_players_game(game::NodeId node) {
        shell.say(play.use(game::Aid::Study, play.person()));
        Game copy = play.game();
        if (copy.tree[node].ply <= copy.ply()) copy.end = copy.at;
        const game::NodeId main_end = copy.end;
        copy.at = node;
        return study(copy, main_end);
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
        study_players_game(play.game().at).review();
    }

    /// The players keep their clock, marks and computer, and take the names on the study board.
    void play_from(const Game& studied) {
        if (G::result(studied.state())) throw base::Refusal(text::tr("The game is over."));
        game::Plan<G> plan{play.with_changes(play.game()).afresh(false),
                           G::without_opening(studied.setup)};
        plan.earlier = {};
        for (const auto side : game::both_sides) plan.seats[side].name = studied.seats[side].name;
        play.start(plan, studied.tree.moves_to(studied.at),
                   text::tr("This is a new game from here on."));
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

    shell::Commands play_commands() {
        using text::tr;
        const auto games = [this](auto) {
            modes::choose_game(shell, play.autosave().archive(),
                               [this](const auto& id) { play.resume(id); });
        };
        shell::Commands commands{
            {{"games", "jogos"}, tr("games"), tr("choose a saved game"), games, Trait::Anywhere},
            {{"study", "estudar"},
             tr("study"),
             tr("try moves on a copy of the game"),
             [this](auto) { study_players_game(play.game().at); },
             coach_ ? 0U : Trait::Basic},
            {{"go", "ir"},
             tr("go N"),
             tr("jump to move N"),
             [this](auto number) { go(number); },
             Trait::TakesArgument},
            {{"back", "voltar"}, "", "", [](auto) { throw modes::nothing_to_go_back_to(); }},
            save_command(play.game(), false)};
        if (coach_) commands.push_back(review_command([this](auto) { review(); }));
        return commands;
    }

    shell::Commands study_commands(Study& board) {
        shell::Commands commands{{{"play", "jogar"},
                                  text::tr("play"),
                                  text::tr("start a new game from this position"),
                                  [this, &board](auto) { play_from(board.game()); },
                                  Trait::Basic},
                                 save_command(board.game(), true)};
        if (coach_) commands.push_back(review_command([&board](auto) { board.review(); }));
        return commands;
    }

    static shell::Command review_command(const std::function<void(std::string_view)>& run) {
        return {{"review", "revisar", "revisao"},
                text::tr("review"),
                text::tr("see where the game was won and lost"),
                run,
                Trait::Basic};
    }

    std::unique_ptr<modes::Coach<G>> coach_;
    modes::Options<G> options_ = G::View::options();

public:
    shell::Shell shell;
    modes::PlayMode<G>& play;
};

}  // namespace app
