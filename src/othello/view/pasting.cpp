#include "othello/view/pasting.hpp"

#include "base/unicode.hpp"
#include "othello/records/read.hpp"
#include "othello/view/recording.hpp"

namespace othello::view {
namespace {

using Paste = modes::Paste<Othello>;

/// Whether it is squares as players type them, and nothing else.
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

/// A game that has the board's moves and more goes on from it too.
Paste as_game(const Reading& reading, const Game& game) {
    const auto& record = reading.games[0];
    const auto played = game.tree.moves_to(game.at);
    const bool goes_on = record.start() == game.setup.start && !played.empty() &&
                         record.moves().size() > played.size() &&
                         std::equal(played.begin(), played.end(), record.moves().begin());
    if (!goes_on) return {{}, game_of(record), reading.warnings};
    return {
        {record.moves().begin() + std::ssize(played), record.moves().end()}, {}, reading.warnings};
}

std::size_t moves_read(const Reading& reading) {
    return reading.games.empty() ? 0 : reading.games[0].moves().size();
}

}  // namespace

Reading::Reading(std::string_view text, const Position& start) {
    const auto take = [&](const records::Record& record, std::size_t) {
        if (fault.empty() && !record.problem.empty())
            fault = record.problem_in_place(text.find_first_of("\r\n") < text.size());
        if (games.size() < 2) games.push_back(record);
    };
    const auto warn = [&](const auto& warning) {
        warnings = text::join({warnings, warning}, "\n");
    };
    try {
        records::read_records(text, "", {take, warn, start, false, true});
    } catch (const records::NothingFound& error) {
        fault = error.what();
        found_nothing = true;
    } catch (const std::runtime_error& error) {
        fault = error.what();
    }
    if (fault.empty() && games.size() > 1)
        fault = text::tr("there are several games; put them in a file, and use othello open");
}

std::optional<Paste> View::read_paste(std::string_view text, const Game& game, bool pasted) {
    if (is_plain(text)) {
        auto moves = as_plain_moves(text, game);
        if (moves || !pasted) return moves;
    }
    // A wrapped game may break before a pass, which the board has made already.
    Position here = game.state();
    const Position before_pass{here.board, opponent(here.to_move)};
    if (must_pass(before_pass)) here = before_pass;
    const Reading onward(text, here);
    // A mistyped square or command is no game either.
    const bool is_typo = !pasted && moves_read(onward) == 0 && text.size() < 16;
    if (is_typo && !onward.fault.empty()) return std::nullopt;
    if (onward.games.empty() && (!pasted || onward.found_nothing)) return std::nullopt;
    const bool goes_on =
        onward.fault.empty() && onward.games[0].start() == here && moves_read(onward) > 0;
    if (goes_on && onward.games[0].black.empty())
        return Paste{onward.games[0].moves(), {}, onward.warnings};
    if (onward.fault.empty()) return as_game(onward, game);
    const Reading whole(text);
    if (pasted && whole.fault.empty() && moves_read(whole) > 1) return as_game(whole, game);
    const bool whole_is_closer =
        pasted && !whole.fault.empty() && moves_read(whole) > moves_read(onward);
    if (is_plain(text) && !whole_is_closer)
        Othello::parse(game.state(), text);  // It words the refusal best.
    throw base::Refusal(text::tr("Nothing was played: {}.",
                                 text::printable(whole_is_closer ? whole.fault : onward.fault)));
}

std::size_t View::lines_in_piece(std::span<const std::string> lines) {
    return records::lines_in_piece(lines);
}

}  // namespace othello::view
