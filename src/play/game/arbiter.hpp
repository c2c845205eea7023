#pragma once

#include <functional>

#include "play/game/game.hpp"
#include "play/game/terms.hpp"

namespace game {

/// The sources of random deals and openings, and of the computer's automatic level.
template <Rules G>
struct Chance {
    Random random;
    std::vector<typename G::Move> (*balanced_opening)(Random&) = nullptr;
    std::function<int(const Terms&)> fitting_level;
};

/// Decides all that may happen to a game in progress, to its clocks and to its match. Each request
/// is carried out whole, or is refused and changes nothing.
template <Rules G>
class Arbiter {
public:
    using Moves = typename Game<G>::Moves;

    /// The game stands after the plan's opening and then the `given` moves, which take no time.
    Arbiter(Plan<G> plan, Chance<G>& chance, Moves given = {})
        : game_(set_up(std::move(plan), Rematch::No, chance, given)), next_(game_.plan()) {}

    /// Continues a saved game. If the game already has a result, that result is final.
    static Arbiter resume(Game<G> saved, const std::optional<Plan<G>>& next = {}) {
        return Arbiter(std::move(saved), next);
    }

    const Game<G>& game() const { return game_; }

    /// The terms as the players last set them, for the next game.
    const Plan<G>& next_plan() const { return next_; }

    /// Plays a person's moves. A line that was undone stays in the tree.
    MaybeObjection play(Moves moves) {
        if (const auto objection = why_not_play(moves)) return objection;
        const bool for_computer = moves_for_computer(game_, moves);
        if (for_computer && game_.fair) return Objection::ComputersMove;
        if (for_computer) game_.moved_for_computer = true;
        for (const auto& move : moves) make(move);
        return {};
    }

    /// Plays the move that the computer itself has chosen.
    MaybeObjection play_computers(const typename G::Move& move) {
        if (const auto objection = why_not_play({&move, 1})) return objection;
        make(move);
        return {};
    }

    /// Charges a running clock to the side to move, who loses when it is used up.
    void spend(Duration time) {
        if (!game_.clock_runs()) return;
        Duration& left = game_.clock->left[game_.mover()];
        left = std::max(Duration(0), left - time);
        if (left == Duration(0)) end({other(game_.mover()), Outcome::Reason::Time});
    }

    MaybeObjection resign(Side side) {
        return game_.outcome() ? Objection::GameOver
                               : end({other(side), Outcome::Reason::Resignation});
    }

    /// Why a draw cannot be agreed now, if it cannot. As a house rule, a draw may be agreed after a
    /// third repetition, since such games could go on for ever.
    MaybeObjection why_no_draw() const
        requires Cycles<G>
    {
        if (game_.outcome()) return Objection::GameOver;
        for (const NodeId node : game_.tree.path(game_.at)) {
            if (game_.occurrences(node) >= 3) return {};
        }
        return Objection::NoRepetition;
    }

    MaybeObjection agree_draw()
        requires Cycles<G>
    {
        if (const auto objection = why_no_draw()) return objection;
        return end({{}, Outcome::Reason::Agreement});
    }

    MaybeObjection undo(int count) {
        const NodeId target = undo_target(count);
        return target == game_.at && !game_.forfeit ? Objection::NothingToUndo : jump(target);
    }

    bool can_undo() const {
        return !game_.fair && !result_stands_ && (game_.forfeit || undo_target(1) != game_.at);
    }

    MaybeObjection redo(int count) {
        if (game_.forfeit || game_.at == game_.end) return Objection::NothingToRedo;
        const auto line = game_.line();
        auto ply = game_.ply();
        while (count > 0 && line[ply] != game_.end) {
            ++ply;
            if (is_persons_turn(line[ply])) --count;
        }
        return jump(line[ply]);
    }

    /// Goes to a node of the game's line, and sets the clocks as they were there. Going back counts
    /// as a take-back, and so does cancelling a resignation.
    MaybeObjection jump(NodeId node) {
        if (game_.fair) return Objection::FairGame;
        if (result_stands_) return Objection::ResultStands;
        if (node == game_.at && !game_.forfeit) return {};
        // The take-back is charged to the player who forfeited, or else to who moves there.
        const auto winner = game_.forfeit ? game_.forfeit->outcome.winner : std::nullopt;
        const Side taker = winner ? other(*winner) : G::mover(game_.tree[node].state);
        if (game_.forfeit || game_.tree[node].ply < game_.ply())
            ++game_.seats[taker].uses(Aid::TakeBack);
        game_.forfeit.reset();
        game_.at = node;
        if (game_.clock) game_.clock->left = game_.tree[node].clocks;
        return {};
    }

    /// Why the engine and other games are barred now, if they are: a fair game allows neither.
    MaybeObjection why_no_aid() const {
        if (game_.fair && !game_.outcome()) return Objection::FairGame;
        return {};
    }

    /// Counts a hint, or a look at this game on the study board. Nothing counts after the game.
    MaybeObjection use(Aid aid, Side side) {
        if (const auto objection = why_no_aid()) return objection;
        if (!game_.outcome() && (aid == Aid::Hint || !game_.untouched()))
            ++game_.seats[side].uses(aid);
        return {};
    }

    /// Applies `wanted`, an edited `next_plan`. Marks change at once, and names as `rename` allows.
    /// Any other change restarts a game that has no move yet, or else waits for the next game.
    MaybeObjection change(Plan<G> wanted, Chance<G>& chance) {
        if (const auto objection = why_not(wanted)) return objection;
        if (!game_.begun() && changes_terms(wanted)) {
            wanted.match_before = game_.carry_score(game_.match_before, wanted);
            *this = Arbiter(wanted, chance);
            // A person whom the computer displaces can still come back.
            next_.seats = wanted.seats;
            return {};
        }
        rename(wanted);
        for (const Side side : both_sides) game_.seats[side].marks = wanted.seats[side].marks;
        if (!game_.fair) game_.threats = wanted.threats;  // In a fair game, both must agree first.
        next_ = wanted;
        if (game_.untouched()) next_.level = fit_level(game_, chance);
        next_.match_before = game_.match_before;
        next_.match_before.length = wanted.match_before.length;
        return {};
    }

    /// Why this game cannot be left, if it cannot: a game of a fair match must be played out.
    MaybeObjection why_not_leave() const {
        const bool must_finish = game_.fair && game_.match_before.length > 0;
        if (must_finish && game_.begun() && !game_.outcome()) return Objection::FairGame;
        return {};
    }

    /// Whether this game is to be played again, as a match game is if it has not yet counted.
    bool next_game_repeats() const { return game_.match_before.length > 0 && !game_.is_scored(); }

    bool next_game_swaps() const { return !next_game_repeats() && !chooses_colors(game_, next_); }

    MaybeObjection next_game(Chance<G>& chance) {
        if (const auto objection = why_not_leave()) return objection;
        const bool swaps = next_game_swaps();
        Plan<G> plan = next_;
        plan.match_before = game_.carry_score(game_.match(), next_);
        if (swaps) plan.swap_colors_after(game_);
        // Each balanced opening is played from both sides.
        if (!next_game_repeats() && plan.match_before.played() % 2 == 0) plan.opening.clear();
        const bool swaps_setup = swaps && plan.setup == game_.setup;
        const auto rematch = swaps_setup ? Rematch::SwappedColors : Rematch::SameColors;
        *this = resume(set_up(std::move(plan), rematch, chance, {}));
        return {};
    }

    /// Leaves this game for one that begins after the `given` moves.
    MaybeObjection start(Plan<G> plan, Chance<G>& chance, Moves given) {
        if (const auto objection = why_not_leave()) return objection;
        *this = Arbiter(std::move(plan), chance, given);
        return {};
    }

private:
    Arbiter(Game<G> saved, const std::optional<Plan<G>>& next)
        : game_(std::move(saved)),
          next_(next.value_or(game_.plan())),
          result_stands_(game_.outcome().has_value()) {}

    /// Sets the computer's automatic level, and returns it. A match keeps the level it began with.
    static int fit_level(Terms& terms, const Chance<G>& chance) {
        const bool in_match = terms.match_before.length > 0 && terms.match_before.played() > 0;
        if (terms.level_follows && terms.has_computer() && !in_match && chance.fitting_level) {
            const Terms before = terms;
            terms.level = chance.fitting_level(terms);
            terms.match_before = before.carry_score(before.match_before, terms);
        }
        return terms.level;
    }

    static Game<G> set_up(Plan<G> plan, Rematch rematch, Chance<G>& chance, Moves given) {
        G::prepare(plan.setup, rematch, chance.random);
        if (plan.balanced && plan.opening.empty() && chance.balanced_opening)
            plan.opening = chance.balanced_opening(chance.random);
        for (const Side side : both_sides) {
            if (plan.seats[side].computer) plan.seats[side].name.clear();
        }
        fit_level(plan, chance);
        Game<G> game{std::move(plan)};
        if (game.clock) game.tree.set_clocks(root, game.clock->left);
        for (const auto& move : game.opening) step(game, move);
        game.moved_for_computer = moves_for_computer(game, given);
        for (const auto& move : given) step(game, move);
        if (game.clock) game.clock->first_ply = game.ply();
        return game;
    }

    static void step(Game<G>& game, const typename G::Move& move) {
        game.end = game.at = game.tree.add(game.at, move);
        if (game.clock) game.tree.set_clocks(game.at, game.clock->left);
    }

    /// Whether `moves` has a new move for the computer. Replaying an undone move does not count.
    static bool moves_for_computer(Game<G> game, Moves moves) {
        for (const auto& move : moves) {
            if (game.computer_to_move() && !game.tree.child(game.at, move)) return true;
            step(game, move);
        }
        return false;
    }

    /// Why `moves` cannot be played, if they cannot. This guards moves from every source.
    MaybeObjection why_not_play(Moves moves) const {
        if (game_.outcome()) return Objection::GameOver;
        auto state = game_.state();
        for (const auto& move : moves) {
            if (std::ranges::count(G::moves(state), move) == 0) return Objection::IllegalMove;
            state = G::after(state, move);
        }
        return {};
    }

    void make(const typename G::Move& move) {
        if (auto& clock = game_.clock) {
            clock->first_ply = std::min(clock->first_ply, game_.ply());
            clock->left[game_.mover()] += clock->controls[game_.mover()].increment;
        }
        step(game_, move);
    }

    /// Whether `wanted` differs in more than names, marks and warnings.
    bool changes_terms(Plan<G> wanted) const {
        for (const Side side : both_sides) {
            wanted.seats[side].name = next_.seats[side].name;
            wanted.seats[side].marks = next_.seats[side].marks;
        }
        if (!next_.fair) wanted.threats = next_.threats;
        return wanted != next_;
    }

    /// Applies the names in `wanted`. A finished game keeps its players, as does a fair game or a
    /// match game that has begun. Otherwise a new person sits down at once, and the score restarts.
    void rename(const Terms& wanted) {
        game_.correct_names(wanted);
        const bool is_binding = game_.fair || game_.match_before.length > 0;
        if (game_.outcome() || (is_binding && game_.begun())) return;
        Terms seated = game_;
        for (const Side side : both_sides) {
            const Seat& seat = wanted.seats[side];
            if (seat.computer != game_.seats[side].computer) return;
            if (!seat.computer && seat.name != next_.seats[side].name)
                seated.seats[side].name = seat.name;
        }
        game_.match_before = game_.carry_score(game_.match_before, seated);
        game_.seats = seated.seats;
    }

    MaybeObjection end(Outcome outcome) {
        game_.forfeit = {outcome, game_.at};
        return {};
    }

    bool is_persons_turn(NodeId node) const {
        return !game_.seats[G::mover(game_.tree[node].state)].computer;
    }

    /// Where `count` undos lead. Cancelling a resignation or a loss on time takes one undo, and the
    /// computer's moves take none.
    NodeId undo_target(int count) const {
        NodeId target = game_.at;
        if (game_.forfeit) --count;
        for (NodeId node = game_.at; count > 0 && node != root;) {
            node = game_.tree[node].parent;
            if (!is_persons_turn(node)) continue;
            target = node;
            --count;
        }
        return target;
    }

    MaybeObjection why_not(const Plan<G>& wanted) const {
        const Match match = game_.match();
        const int games_begun = game_.match_before.played() + (game_.begun() ? 1 : 0);
        const int length = wanted.match_before.length;
        if (match.length == 0 || games_begun == 0 || match.over()) return {};
        if (game_.fair && breaks_fair_match(match, game_, wanted)) return Objection::FairGame;
        const bool goes_on = games_begun < match.length;
        if (goes_on && length > 0 && length <= games_begun) return Objection::MatchTooShort;
        return {};
    }

    Game<G> game_;
    Plan<G> next_;
    bool result_stands_ = false;
};

}  // namespace game
