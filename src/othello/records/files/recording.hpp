#pragma once

#include "extras/records/files/library.hpp"
#include "othello/records/packed_games.hpp"
#include "othello/records/read.hpp"
#include "othello/view/view.hpp"
#include "play/two_player/extras.hpp"
#include "support/shell/picker.hpp"

/// Converts between the program's games and the games of record files.
namespace othello::records {

using view::Game;

/// Othello's record formats: see files::Recordable.
struct Formats {
    using Record = records::Record;
    using Records = PackedGames;

    static constexpr std::size_t max_mebibytes = 256;
    static constexpr std::array<std::string_view, 9> extensions{
        ".wtb", ".pgn", ".ggf", ".sgf", ".txt", ".csv", ".tsv", ".json", ".obf"};

    static void read(std::string_view content, const std::string& path, const Listener& listener) {
        read_records(content, path, listener);
    }
    static Record read_save(const store::Snapshot& save);
    static Game game_of(const Record& record);

    /// A record's caption, as "Result: 34-30. World Championship, 1977".
    static std::string caption_of(const Record& record);

    /// A list of the games. Rows are made when shown, so `games` and `numbers` must outlive it.
    static shell::Choices list(const std::string& title, const PackedGames& games,
                               const std::vector<std::size_t>& numbers, bool full_screen);
    static std::string write_line(const Game& game, game::NodeId end, const std::string& extension);
    static std::string write_tree(const Game& game, game::NodeId end, const std::string& extension);
    static std::optional<two_player::Paste<Othello>> read_paste(std::string_view text,
                                                                const Game& game, bool pasted);
    static constexpr auto lines_in_piece = records::lines_in_piece;
};

/// The record of the line that leads to `end`. A game without a date gets the date of `when`.
Record record_of(const Game& game, game::NodeId end, store::Timestamp when);

/// The result of reading a text that should hold one game or position.
struct Reading {
    std::vector<Record> games;  ///< The games found. Reading stops at two.
    std::string warnings;
    std::string fault;  ///< What is wrong, unless the text holds one valid game.
    bool found_nothing = false;

    /// Moves that come with no position are played from `start`.
    explicit Reading(std::string_view text, const Position& start = {});
};

}  // namespace othello::records

namespace othello {
records::Formats formats_of(Othello);
using Library = files::Library<Othello>;
}  // namespace othello
