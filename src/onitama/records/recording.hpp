#pragma once

#include "extras/records/files/formats.hpp"
#include "onitama/view/view.hpp"
#include "play/two_player/extras.hpp"
#include "support/shell/picker.hpp"

/// Writes Onitama's record files. Reads them, and the lines that `position` and leaving print.
namespace onitama::records {

using view::TableGame;

struct Record : pgn::Faults {
    std::optional<TableGame> game;  ///< Stands at its end. Of no use if there is a problem.

    /// A game with a wrong move is refused whole.
    static bool is_cut_short() { return false; }
};

/// See files::Recordable.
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

/// Each game stands at its end. Throws std::runtime_error, with the line and cause of any fault.
std::vector<TableGame> read_games(std::string_view content);

/// The game on a line such as "onitama --cards ... --moves ...", or of a deal and then its moves.
/// Nothing if the text has no such line. The `dealer` serves unless the line names a deck.
std::optional<TableGame> read_replay(std::string_view content, Dealer dealer);

}  // namespace onitama::records

namespace onitama {
records::Formats formats_of(Onitama);
}
