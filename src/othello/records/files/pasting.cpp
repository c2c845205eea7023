#include "othello/records/files/recording.hpp"

namespace othello::records {
namespace {

using Paste = two_player::Paste<Othello>;

/// Thrown through the reader, since the rest of the text cannot matter.
struct SeveralGames {};

/// Whether `text` holds only squares, as players type them.
bool is_plain(std::string_view text) try {
    return !parse_moves(text).empty();
} catch (const NotationError&) {
    return false;
}

std::optional<Paste> as_plain_moves(std::string_view text, const Game& game) try {
    return Paste{Othello::parse(game.state(), text)};
} catch (const base::Refusal&) {
    return std::nullopt;
}

std::size_t moves_read(const Reading& reading) {
    return reading.games.empty() ? 0 : reading.games[0].moves().size();
}

/// The position before a forced pass that the board has made already, since a pasted line may begin
/// with that pass.
Position before_any_pass(const Position& position) {
    const Position before{position.board, opponent(position.to_move)};
    return must_pass(before) ? before : position;
}

/// Turns a record into a Paste. A record without players that starts from the board, or repeats its
/// game, gives more moves for that game. Any other record is a game of its own.
Paste as_paste(const Reading& reading, const Game& game) {
    const Record& record = reading.games[0];
    const auto& moves = record.moves();
    const auto played = game.tree.moves_to(game.at);
    const bool has_players = !record.black.empty() || !record.white.empty();
    const bool begins_here = record.start() == before_any_pass(game.state()) && !moves.empty();
    const bool repeats_the_game = record.start() == game.setup.start && !played.empty() &&
                                  moves.size() > played.size() &&
                                  std::equal(played.begin(), played.end(), moves.begin());
    if (has_players || (!begins_here && !repeats_the_game))
        return {{}, Formats::game_of(record), reading.warnings};
    const auto known = begins_here ? 0 : std::ssize(played);
    return {{moves.begin() + known, moves.end()}, {}, reading.warnings};
}

[[noreturn]] void refuse(const Reading& reading) {
    throw base::Refusal(text::tr("Nothing was played: {}.", text::printable(reading.fault)));
}

}  // namespace

Reading::Reading(std::string_view text, const Position& start) {
    const auto take = [&](const Record& record, std::size_t) {
        if (fault.empty() && !record.problem.empty())
            fault = text.find_first_of("\r\n") < text.size() ? record.problem_with_line()
                                                             : record.problem;
        games.push_back(record);
        if (games.size() == 2) throw SeveralGames();
    };
    const auto warn = [&](const auto& warning) {
        constexpr std::size_t enough_to_read = 500;
        if (warnings.size() < enough_to_read) warnings = text::join({warnings, warning}, "\n");
    };
    try {
        read_records(text, "", {.game = take, .warning = warn, .wants_annotations = true}, start);
    } catch (const SeveralGames&) {
        if (fault.empty())
            fault = text::tr("there are several games; put them in a file, and use othello open");
    } catch (const NothingFound& error) {
        fault = error.what();
        found_nothing = true;
    } catch (const std::runtime_error& error) {
        fault = error.what();
    }
}

std::optional<Paste> Formats::read_paste(std::string_view text, const Game& game, bool pasted) {
    if (is_plain(text)) {
        if (!pasted) return std::nullopt;
        if (auto moves = as_plain_moves(text, game)) return moves;
    }
    const Reading onward(text, before_any_pass(game.state()));
    if (onward.fault.empty()) return as_paste(onward, game);
    // The text may be something other than a record: a mistyped square or command, or prose.
    if (onward.games.empty() && (onward.found_nothing || !pasted)) return std::nullopt;
    const bool is_typo = !pasted && moves_read(onward) == 0 && text.size() < 16;
    if (is_typo) return std::nullopt;
    if (pasted) {
        const Reading whole = game.state() == Position{} ? onward : Reading(text);
        if (whole.fault.empty() && moves_read(whole) > 1) return as_paste(whole, game);
        if (!whole.fault.empty() && moves_read(whole) > moves_read(onward)) refuse(whole);
    }
    if (is_plain(text)) Othello::parse(game.state(), text);  // This throws the clearest refusal.
    refuse(onward);
}

}  // namespace othello::records
