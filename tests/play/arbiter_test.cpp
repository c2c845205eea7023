#include "play/game/arbiter.hpp"

#include "harness/catch.hpp"
#include "harness/oracle.hpp"
#include "onitama/onitama.hpp"
#include "othello/othello.hpp"
#include "play/store/snapshot.hpp"

namespace arbiter_test {

using namespace std::chrono_literals;
using game::Objection;
using game::Side;
using othello::Othello;

template <class G>
struct Players {
    explicit Players(const game::Terms& terms, std::uint64_t seed = 1)
        : chance{game::Random(seed)}, arbiter({terms}, chance) {}

    game::MaybeObjection play(const char* line) {
        return arbiter.play(G::parse(game().state(), line));
    }

    template <class Change>
    game::MaybeObjection set(Change change) {
        auto plan = arbiter.next_plan();
        change(plan);
        return arbiter.change(plan, chance);
    }
    game::MaybeObjection set_match(int length) {
        return set([&](auto& plan) { plan.match_before.length = length; });
    }

    const game::Game<G>& game() const { return arbiter.game(); }
    std::string file() const { return to_json(store::snapshot_of(arbiter), store::kind_of<G>()); }

    void quit_and_resume() {
        arbiter = store::arbiter_of<G>(store::from_json(file(), store::kind_of<G>()));
    }

    game::MaybeObjection do_anything();

    game::Chance<G> chance;
    game::Arbiter<G> arbiter;
};

template <class G>
game::MaybeObjection Players<G>::do_anything() {
    const auto any = [&](std::size_t count) { return chance.random() % count; };
    const auto moves = G::moves(game().state());
    const auto side = static_cast<Side>(any(2));
    switch (any(24)) {
        case 0: return arbiter.undo(1 + static_cast<int>(any(3)));
        case 1: return arbiter.redo(1 + static_cast<int>(any(3)));
        case 2: return arbiter.jump(game().line()[any(game().line().size())]);
        case 3: return arbiter.jump(game().at);
        case 4: return any(3) == 0 ? arbiter.resign(side) : game::MaybeObjection();
        case 5: return arbiter.use(static_cast<game::Aid>(any(2)), side);
        case 6: return set_match(static_cast<int>(any(7)));
        case 7: return set([&](auto& plan) { plan.fair = any(8) > 0; });
        case 8:
            return set([&](auto& plan) {
                plan.clock = game::Clock{{{1min, 1s}, {any(2) ? 1min : 2min}}};
            });
        case 9: return set([&](auto& plan) { plan.seats[side].name = any(2) ? "Ana" : "Bo"; });
        case 10: return set([&](auto& plan) { plan.seats = {{.computer = any(2) == 0}, {}}; });
        case 11:
        case 12: return arbiter.next_game(chance);
        case 13: quit_and_resume(); return {};
        case 14:
        case 15: arbiter.spend(game::Duration(any(20'000))); return {};
        default:
            if (moves.empty()) return {};
            const auto move = moves[any(moves.size())];
            return game().computer_to_move() ? arbiter.play_computers(move)
                                             : arbiter.play({&move, 1});
    }
}

/// Each player's wins, whatever their colours.
std::tuple<int, int, int> score_of(const game::Match& match) {
    return {match.wins[match.player_one], match.wins[other(match.player_one)], match.draws};
}

template <class G>
void check_fair_game(const game::Game<G>& before, const game::Game<G>& after) {
    REQUIRE(after.fair);
    REQUIRE(after.tree.text_to(after.at).starts_with(before.tree.text_to(before.at)));
    REQUIRE((!before.outcome() || after.outcome() == before.outcome()));
    for (const Side side : game::both_sides) {
        REQUIRE(after.seats[side].aids == std::array{0, 0, 0});
        if (!before.clock) continue;
        const bool moved = after.ply() > before.ply() && before.mover() == side;
        const auto earned = moved ? before.clock->controls[side].increment : 0ms;
        REQUIRE(after.clock->left[side] <= before.clock->left[side] + earned);
    }
}

template <class G>
void check_fair_match(const game::Game<G>& before, const game::Game<G>& after) {
    REQUIRE(after.fair);
    REQUIRE(after.match_before.length >= before.match_before.length);
    const bool just_ended = after.outcome() && !before.outcome();
    REQUIRE(score_of(just_ended ? after.match_before : after.match()) == score_of(before.match()));
    REQUIRE((after.begun() || before.outcome() || !before.begun()));
}

/// Returns how many steps were taken in a fair game, and in a fair match.
template <class G>
std::pair<int, int> play_at_random(std::uint64_t seed) {
    Players<G> players({.clock = {{{{1min, 1s}, {1min}}}}, .match_before = {3}, .fair = true},
                       seed);
    std::pair<int, int> checked;
    for (int step = 0; step < 600; ++step) {
        const auto before = players.game();
        const auto file = players.file();
        if (players.do_anything()) REQUIRE(players.file() == file);
        const auto& after = players.game();
        if (before.fair && before.begun() && after.tree.size() > 1) {
            check_fair_game(before, after);
            ++checked.first;
        }
        const bool under_way = before.begun() || before.match_before.played() > 0;
        if (before.fair && under_way && before.match_before.length > 0 &&
            !before.match().decided()) {
            check_fair_match(before, after);
            ++checked.second;
        }
    }
    return checked;
}

TEST_CASE("Whatever is asked in a fair game, no time, move, result or score comes back") {
    const auto seed = GENERATE(1, 2, 3, 4);
    for (const auto& [in_game, in_match] :
         {play_at_random<Othello>(seed), play_at_random<onitama::Onitama>(seed)}) {
        CHECK(in_game > 100);
        CHECK(in_match > 50);
    }
}

TEST_CASE("The arbiter plays a line whole or not at all") {
    Players<Othello> players({});
    const std::array moves{othello::Square(37), othello::Square(0)};
    CHECK(players.arbiter.play(moves) == Objection::IllegalMove);
    CHECK(players.game().tree.size() == 1);
    players.play(harness::wipe_out);
    CHECK(players.arbiter.play(moves) == Objection::GameOver);
}

TEST_CASE("A jump to the present move gives no time back") {
    Players<Othello> players({.clock = {{{{1min}, {1min}}}}});
    players.play("f5");
    players.arbiter.spend(20s);
    CHECK(!players.arbiter.jump(players.game().at));
    CHECK(players.game().clock->left.second == 40s);
}

TEST_CASE("Only the game that has just ended can be taken back") {
    Players<Othello> players({.match_before = {3}});
    players.play(harness::wipe_out);
    CHECK(players.arbiter.can_undo());
    players.quit_and_resume();
    CHECK(players.arbiter.undo(1) == Objection::ResultStands);
    players.arbiter.next_game(players.chance);
    players.play("f5");
    CHECK(!players.arbiter.undo(1));
}

TEST_CASE("A match keeps its score when its length changes, and cannot be cut below it") {
    Players<Othello> players({.match_before = {3}});
    players.play(harness::wipe_out);
    CHECK(players.set_match(1) == Objection::MatchTooShort);
    const bool set_before_new = GENERATE(true, false);
    if (set_before_new) players.set_match(5);
    players.arbiter.next_game(players.chance);
    if (!set_before_new) players.set_match(5);
    CHECK(players.game().match_before == game::Match{5, {0, 1}, 0, {0, 64}, Side::Second});
}

TEST_CASE("A match is decided once its leader cannot be caught, on games or on discs") {
    CHECK(game::Match{3, {2, 0}}.decided());
    CHECK(!game::Match{3, {1, 0}, 1}.decided());
    CHECK(!game::Match{2, {1, 0}, 0, {64, 0}}.decided());
    CHECK(game::Match{4, {2, 1}, 0, {159, 33}}.decided());
    CHECK(!game::Match{4, {2, 1}, 0, {128, 64}}.decided());
    CHECK(!game::Match{0, {9, 0}}.decided());
}

}  // namespace arbiter_test
