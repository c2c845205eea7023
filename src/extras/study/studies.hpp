#pragma once

#include "extras/study/study.hpp"

namespace study {

/// Opens study boards over the players' game, and holds what they all share.
template <Studiable G>
class Studies {
public:
    using Game = game::Game<G>;
    using MoreCommands = std::function<shell::Commands(StudyMode<G>&)>;

    /// `more_commands` are what the other extras add to each study board.
    Studies(const analysis::Coach<G>& engine, MoreCommands more)
        : coach(engine), more_commands(std::move(more)) {}

    const analysis::Coach<G>& coach;
    const MoreCommands more_commands;

    /// Opens a study board, with whatever was written on this game before.
    StudyMode<G>& open(two_player::PlayMode<G>& play, const Subject<G>& subject) {
        const store::Archive& archive = play.autosave().archive();
        const Game& game = subject.game;
        const bool is_record = subject.origin != Origin::PlayersGame && subject.saved_id.empty();
        const bool is_study =
            archive.find(subject.saved_id) == archive.study_place(subject.saved_id);
        Game at_end = game;
        at_end.at = game.end;
        const auto id = subject.origin == Origin::PlayersGame ? play.study_id()
                        : is_record ? study_id(archive, store::snapshot_of(at_end))
                                    : subject.saved_id;
        Notebook<G>& notebook = notebook_of(play, id);
        // A saved study's variations come only from its notebook, or deleted ones would come back.
        notebook.open(is_study ? line_alone(game) : game);
        const std::size_t played = is_record || is_study ? 0 : game.tree.size();
        return play.shell().template push<StudyMode<G>>(play, *this, subject, notebook, played);
    }

    /// Opens a copy of the players' game at `node`. Throws base::Refusal in a fair game.
    StudyMode<G>& open_players_game(two_player::PlayMode<G>& play, game::NodeId node) {
        play.shell().say(play.use(game::Aid::Study));
        Game copy = play.game();
        if (copy.tree[node].ply <= copy.ply()) copy.end = copy.at;
        copy.at = node;
        return open(play, {.game = std::move(copy),
                           .saved_id = play.autosave().id(),
                           .origin = Origin::PlayersGame});
    }

    /// Opens the saved game `id`, or a pasted game if `id` is empty, at its last move.
    void open_other(two_player::PlayMode<G>& play, Game game, const std::string& id) {
        play.refuse_in_fair_game();
        if (id.empty()) {
            game.at = game.end;
            open(play, {.game = std::move(game), .caption = text::tr("Study board: pasted")});
            return;
        }
        game.end = game.at;
        const auto match = two_player::words::match_result(game.scoreboard());
        open(play, {.game = std::move(game),
                    .caption = text::tr("Study board: {}", text::printable(id)),
                    .saved_id = id,
                    .origin = Origin::Record});
        play.shell().say(text::join({match, play.shell().reply().text}, "\n"));
    }

    /// The players' game, with what they have tried and written on its study board.
    Game with_notes(two_player::PlayMode<G>& play) {
        Game copy = play.game();
        Notebook<G>& notebook = notebook_of(play, play.study_id());
        notebook.open(copy);
        copy.tree = notebook.tree();
        return copy;
    }

    void add_to(two_player::Extras<G>& extras) {
        extras.study = [this](auto& play, game::NodeId node) { open_players_game(play, node); };
        extras.study_other = [this](auto& play, const Game& game, const std::string& id) {
            open_other(play, game, id);
        };
        extras.commands.push_back([this](two_player::PlayMode<G>& play) {
            using text::tr;
            const auto review = [this, &play](auto) {
                if (play.game().at == game::root)
                    throw base::Refusal(tr("There is no move to review."));
                open_players_game(play, play.game().at).start_review();
            };
            shell::Commands all{{"study", tr("try moves on a copy of the game"),
                                 [this, &play](auto) { open_players_game(play, play.game().at); }},
                                review_command(review)};
            const auto elsewhere = tr("That is for the study board. Type study or review first.");
            for (const char* name : {"why", "values", "comment", "mark", "delete", "promote"})
                all.push_back(
                    shell::refused_command(name, elsewhere, shell::Command::TakesArgument));
            return all;
        });
    }

private:
    static Game line_alone(Game game) {
        game.tree.keep_only(Game{game.plan()}.after(game.tree.moves_to(game.end)).tree);
        for (const game::NodeId id : game.line()) game.tree.notes(id) = {};
        return game;
    }

    /// The notebook of the game `id`, which is empty for a game that is never saved. A notebook
    /// is kept after its board closes, so that notes that could not be saved are not lost.
    Notebook<G>& notebook_of(const two_player::PlayMode<G>& play, const std::string& id) {
        const auto key = id.empty() ? std::to_string(play.games_begun()) : id;
        return notebooks_.try_emplace(key, play.autosave().archive(), id, play.shell().writer)
            .first->second;
    }

    std::map<std::string, Notebook<G>> notebooks_;
};

}  // namespace study
