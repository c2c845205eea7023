#pragma once

#include "extras/records/pgn/annotator.hpp"
#include "othello/records/read.hpp"

/// The reader of each format, and how its games are recognised.
namespace othello::records {

using Annotator = pgn::Annotator<Othello>;

Annotator annotator_from(const Position& start);

/// Plays a variation's move, or cuts the variation short and quotes what was `written`.
void play_if_legal(Annotator& annotator, std::optional<Square> move, std::string_view written);

/// Where a reader's findings go, and where in the file they are from.
class Context : public pgn::LineCounter {
public:
    Context(std::string_view text, const Listener& hearer, const Position& position = {})
        : LineCounter(text), listener(hearer), start(position) {}

    /// Checks a finished game and hands it to the listener. `rest` is the text still to be read.
    void give(Record& record, std::string_view rest);
    void warn(std::size_t line, const std::string& message) const;

    /// Gives the record what the annotator found, if anything, and warns of its fault.
    void annotate(Record& record, Annotator annotator, std::string_view game);
    bool found_any() const { return games_ > 0; }

    const Listener& listener;
    const Position start;  ///< Moves that come with no position are played from here.

private:
    void warn_of_result(const Record& record);

    std::size_t games_ = 0;
    bool warned_of_names_ = false;
    bool warned_of_date_ = false;
    bool warned_of_result_ = false;
};

/// The `take_` functions remove one game from the front of `rest`. A tree is a GGF or SGF game.
Record take_pgn_game(std::string_view& rest, Context& context);
bool begins_tree(std::string_view text);
Record take_tree_game(std::string_view& rest, Context& context);

/// Reads transcripts and positions. As a `last_resort`, it also reads links, and lone numbers as
/// squares.
void read_text(std::string_view content, Context& context, bool last_resort);

/// The one game or position in a cell of a spreadsheet, or a string of JSON.
Record read_cell(std::string_view cell);
std::string no_moves_in(std::string_view cell);  ///< The error message for a cell without moves.

/// Reads a spreadsheet of games. Returns false if `content` does not begin like one.
bool read_spreadsheet(std::string_view content, Context& context);

bool begins_json(std::string_view content);
void read_json(std::string_view content, Context& context);

void read_wthor(std::string_view content, const std::string& path, Context& context);

}  // namespace othello::records
