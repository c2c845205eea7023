#pragma once

#include "extras/records/files/formats.hpp"
#include "onitama/view/view.hpp"
#include "play/two_player/extras.hpp"
#include "support/shell/picker.hpp"

/// Writes Onitama's record files. Reads them, and the lines that `position` and leaving print.
namespace onitama::records {

using view::TableGame;

struct Record : pgn::Faults {
    std::optional<TableGame> game;  ///< The game, at its last move. Invalid if there is a problem.

    /// Always false, since an Onitama game with an illegal move is refused whole.
    static bool is_cut_short() { return false; }
};

/// Onitama's record formats: see files::Recordable.
struct Formats {
    using Record = records::Record;
    using Records = std::vector<Record>;

    static constexpr std::size_t max_mebibytes = 16;
    static constexpr std::array<std::string_view, 2> extensions{".pgn", ".txt"};

    static void read(std::string_view content, const std::string& path,
                     const pgn::Listener<Record>& listener);
    static Record read_save(const store::Snapshot& save);
    static TableGame game_of(const Record& record);
    static std::string caption_of(const Record&) { return text::tr("Study board"); }
    static shell::Choices list(const std::string& title, const Records& games,
                               const std::vector<std::size_t>& numbers, bool full_screen);
    static std::string write_line(const TableGame& game, game::NodeId end,
                                  const std::string& extension);
    static std::string write_tree(const TableGame& game, game::NodeId end,
                                  const std::string& extension);
    static std::optional<two_player::Paste<Onitama>> read_paste(std::string_view text,
                                                                const TableGame& game, bool pasted);
    static std::size_t lines_in_piece(std::span<const std::string> lines);
};

/// Reads all games, each set at its last move. Throws std::runtime_error with a fault's line.
std::vector<TableGame> read_games(std::string_view content);

/// Reads a game from a line such as "onitama --cards ... --moves ...", or from a deal and moves.
/// Returns nothing if there is no such line. `dealer` is used unless the line names a deck.
std::optional<TableGame> read_replay(std::string_view content, Dealer dealer);

}  // namespace onitama::records

namespace onitama {
records::Formats formats_of(Onitama);
}
