#pragma once

#include "othello/records/readers.hpp"

namespace othello::records {

/// Builds a record from the properties along the main line of a GGF or SGF game.
class TreeGame {
public:
    /// `name` is in capitals, and `value` is as the file has it. A node's notes are not for here.
    void apply(std::string_view name, std::string_view value);

    Record finish();

private:
    void read_move(Color color, std::string_view value);
    bool read_setup(std::string_view name, std::string_view value);
    void read_type(std::string_view value);
    bool read_time(std::string_view name, std::string_view value);
    void read_board(std::string_view value);
    void set_cells(Cell cell, std::string_view value);
    void fix_start(std::optional<Color> first_mover);
    void finish_ggf();

    Record record_;
    std::string kind_;  ///< GM: "othello" in GGF and "2" in SGF.
    Board board_ = Board::standard();
    SquareSet cells_given_;
    std::optional<Color> to_move_;
    bool started_ = false;
};

/// One node's move and notes, which may come in any order.
class NodeNotes {
public:
    /// GGF has all its moves in one node, so a second move hands the first on.
    void take_move(Color color, std::string_view value, Annotator& annotator);
    void take_note(std::string_view name, std::string_view value);

    /// And starts afresh.
    void hand_to(Annotator& annotator);

private:
    std::string_view move_;
    Color color_ = Color::Black;
    std::vector<game::Tag> properties_;
};

}  // namespace othello::records
