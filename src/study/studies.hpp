#pragma once

#include "study/study.hpp"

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

    StudyMode<G>& open(two_player::PlayMode<G>& play, Subject<G> subject) {
        return play.shell().template push<StudyMode<G>>(play, *this, std::move(subject));
    }

    /// At a node of its line. A fair game refuses this.
    StudyMode<G>& open_players_game(two_player::PlayMode<G>& play, game::NodeId node) {
        play.shell().say(play.use(game::Aid::Study));
        Game copy = with_notes(play);
        if (copy.tree[node].ply <= copy.ply()) copy.end = copy.at;
        copy.at = node;
        return open(play, {.game = std::move(copy),
                           .saved_id = play.autosave().id(),
                           .origin = Origin::PlayersGame});
    }

    /// The saved game with this id, or else a pasted one. It stands at its end.
    void open_other(two_player::PlayMode<G>& play, Game game, const std::string& id) {
        const auto note = play.use(game::Aid::Study);
        if (id.empty()) {
            game.at = game.end;
            open(play, {.game = std::move(game), .caption = text::tr("Study board: pasted")});
            return play.shell().say(note);
        }
        game.end = game.at;
        const auto match = two_player::words::match_result(game.scoreboard());
        open(play, {.game = std::move(game),
                    .caption = text::tr("Study board: game {}", text::printable(id)),
                    .saved_id = id,
                    .origin = Origin::Record});
        play.shell().say(text::join({match, note}, "\n"));
    }

    /// The players' game, with what they have tried and written on its study board.
    Game with_notes(const two_player::PlayMode<G>& play) const {
        Game copy = play.game();
        if (notes_ && notes_game_ == play.games_begun()) copy.tree.graft(*notes_);
        return copy;
    }

    void keep_notes(const two_player::PlayMode<G>& play, const game::GameTree<G>& tree) {
        notes_ = tree;
        notes_game_ = play.games_begun();
    }

    void add_to(two_player::Extras<G>& extras) {
        extras.study = [this](auto& play, game::NodeId node) { open_players_game(play, node); };
        extras.study_other = [this](auto& play, const Game& game, const std::string& id) {
            open_other(play, game, id);
        };
        extras.commands.push_back([this](auto& play) { return commands(play); });
    }

private:
    shell::Commands commands(two_player::PlayMode<G>& play) {
        using text::tr;
        const auto review = [this, &play](auto) {
            if (play.game().at == game::root)
                throw base::Refusal(tr("There is no move to review."));
            open_players_game(play, play.game().at).start_review();
        };
        return {
            {{"study", "estudar"},
             tr("study"),
             tr("try moves on a copy of the game"),
             [this, &play](auto) { open_players_game(play, play.game().at); }},
            review_command(review),
            shell::refused_command({"why", "porque", "values", "valores"},
                                   tr("That is for the study board. Type study or review first."))};
    }

    std::optional<game::GameTree<G>> notes_;
    int notes_game_ = 0;
};

}  // namespace study
