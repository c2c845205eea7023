#include "othello/study/openings/explorer.hpp"

#include <algorithm>
#include <unordered_map>

#include "othello/rules/symmetry.hpp"
#include "support/base/strings.hpp"
#include "support/base/unicode.hpp"

namespace othello::openings {
namespace {

using records::PackedGames;
using Forms = std::array<Sides, symmetry_count>;

/// The symmetry under which a game reached the position after `ply` moves, if it did. Comparing the
/// filled squares first rules out most games without replaying them.
std::optional<int> form_reached(const records::PackedGame& game, std::size_t ply,
                                const Forms& forms, Color to_move) {
    Bits empties = game.start.board.empties().bits();
    for (const char move : game.moves().substr(0, ply)) empties ^= Square(move).bit();
    if (std::ranges::find(forms, empties, &Sides::empties) == forms.end()) return std::nullopt;
    Position position = Othello::start({game.start});
    for (const char move : game.moves().substr(0, ply))
        position = Othello::after(position, Square(move));
    if (fast::legal_moves(position).empty()) position.to_move = to_move;
    const auto* form = std::ranges::find(forms, Sides::of(position));
    if (form == forms.end() || position.to_move != to_move) return std::nullopt;
    return static_cast<int>(form - forms.begin());
}

void add(Tally& tally, const Tally& more) {
    tally = {tally.games + more.games, tally.black_wins + more.black_wins, tally.draws + more.draws,
             tally.white_wins + more.white_wins};
}

/// The moves that were played, most played first. Mirror images are counted under the commonest of
/// them.
std::vector<Continuation> merged(const std::array<Tally, square_count>& tallies,
                                 const Position& position) {
    const auto most_first = [](const Continuation& line) {
        return std::pair(SIZE_MAX - line.games, line.move.index());
    };
    const auto form = [&](const Continuation& line) {
        return in_standard_form(Sides::of(play(position, line.move)));
    };
    std::vector<Continuation> apart;
    for (const Square move : legal_moves(position)) {
        if (tallies[move.index()].games > 0) apart.push_back({tallies[move.index()], move});
    }
    std::ranges::sort(apart, {}, most_first);
    std::vector<Continuation> lines;
    for (const Continuation& line : apart) {
        const auto twin = std::ranges::find(lines, form(line), form);
        twin == lines.end() ? lines.push_back(line) : add(*twin, line);
    }
    std::ranges::sort(lines, {}, most_first);
    return lines;
}

/// Whether two headings may be of one game. Files differ in the order of a name's parts, and some
/// lack names or dates.
bool may_be_same(const records::Fields& one, const records::Fields& other) {
    const auto agree = [](const std::string& a, const std::string& b) {
        return text::has_words(a, text::replaced(b, ",", " ")) ||
               text::has_words(b, text::replaced(a, ",", " "));
    };
    return agree(one.black, other.black) && agree(one.white, other.white) &&
           agree(one.date.substr(0, 4), other.date.substr(0, 4));
}

}  // namespace

/// Players do repeat games, so a game in an earlier file cancels only one copy in each later file.
std::vector<std::size_t> distinct(const PackedGames& games,
                                  std::span<const std::size_t> file_starts) {
    std::vector<std::size_t> places;
    std::unordered_multimap<std::string_view, std::size_t> by_moves;
    std::vector<std::size_t> last_met_in(games.size());
    std::size_t file = 0;
    for (std::size_t index = 0; index < games.size(); ++index) {
        while (file + 1 < file_starts.size() && file_starts[file + 1] <= index) ++file;
        const auto& game = games.packed(index);
        const auto [first, last] = by_moves.equal_range(game.moves());
        const auto twin = std::find_if(first, last, [&](const auto& earlier) {
            return last_met_in[earlier.second] != file &&
                   games.packed(earlier.second).start == game.start &&
                   may_be_same(games.fields(earlier.second), games.fields(index));
        });
        last_met_in[twin == last ? index : twin->second] = file;
        if (twin != last) continue;
        places.push_back(index);
        if (file + 1 < file_starts.size()) by_moves.emplace(game.moves(), index);
    }
    return places;
}

std::vector<std::size_t> select(const PackedGames& games, std::vector<std::size_t> places,
                                const Filter& filter) {
    if (filter.player.empty() && !filter.since) return places;
    std::erase_if(places, [&](std::size_t index) {
        const auto tags = games.fields(index);
        if (filter.since && text::to_number(tags.date.substr(0, 4)).value_or(0) < *filter.since)
            return true;
        return (filter.as == Color::White || !text::has_words(tags.black, filter.player)) &&
               (filter.as == Color::Black || !text::has_words(tags.white, filter.player));
    });
    return places;
}

Findings explore(const PackedGames& games, std::span<const std::size_t> selected,
                 const Position& position) {
    Forms forms;
    for (int symmetry = 0; symmetry < symmetry_count; ++symmetry)
        forms[symmetry] = transformed(Sides::of(position), symmetry);
    std::array<Tally, square_count> tallies{};
    std::vector<Visit> visits;
    const int empties = position.board.empties().size();
    for (const std::size_t index : selected) {
        const auto& game = games.packed(index);
        const int ply = game.start.board.empties().size() - empties;
        if (ply < 0 || ply > std::ssize(game.moves())) continue;
        const auto symmetry = form_reached(game, ply, forms, position.to_move);
        if (!symmetry) continue;
        visits.push_back(
            {index, static_cast<std::uint8_t>(ply), static_cast<std::uint8_t>(*symmetry)});
        if (ply == std::ssize(game.moves())) continue;
        Tally& tally = tallies[transformed(Square(game.moves()[ply]), inverse(*symmetry)).index()];
        ++tally.games;
        if (!game.result) continue;
        const auto winner = game.result->winner;
        ++(!winner                         ? tally.draws
           : winner == records::black_side ? tally.black_wins
                                           : tally.white_wins);
    }
    return {merged(tallies, position), std::move(visits)};
}

records::Record game_of(const PackedGames& games, Visit visit) {
    records::Record game = games[visit.game];
    const Sides start = Sides::of(game.start());
    if (transformed(start, visit.symmetry) != start) return game;
    records::Record turned(game.start(), game);
    for (const Square move : game.moves()) turned.play(transformed(move, inverse(visit.symmetry)));
    if (!game.annotations) return turned;
    const records::Tree& tree = *game.annotations;
    records::Tree notes(tree[0].state);
    for (std::size_t id = 0; id < tree.size(); ++id) {
        if (id > 0)
            notes.add(tree[id].parent, transformed(*tree[id].move, inverse(visit.symmetry)));
        notes.notes(id) = tree[id].notes;
        if (tree[id].value) notes.set_value(id, *tree[id].value);
    }
    turned.annotations = std::make_shared<records::Tree>(std::move(notes));
    return turned;
}

}  // namespace othello::openings
