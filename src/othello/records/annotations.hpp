#pragma once

#include <string>
#include <vector>

#include "othello/rules.hpp"

namespace othello::records {

/// A game with its variations, comments and values, as a tree. Node 0 is the start.
struct Annotations {
    struct Node {
        Position position;  ///< After the move, and after a pass that it forces.
        Square move{0};
        std::size_t parent = 0;
        std::vector<std::size_t> children;  ///< The first is the main line.
        std::string comment;                ///< Printable, but for its newlines.
        std::optional<double> lead;         ///< Black's final margin, with best play from here.
    };

    explicit Annotations(const Position& start) : nodes{{skip_forced_pass(start)}} {}

    /// The node after `move`, which may be there already. Nothing if the move is not legal.
    std::optional<std::size_t> add(std::size_t parent, Square move);

    /// Adds to what the node has.
    void comment(std::size_t node, std::string_view words);

    /// Whether there is no more to it than one line of moves.
    bool is_bare() const;

    std::vector<Node> nodes;
};

/// Follows a reader through a game and its variations. The main line's faults are the record's
/// business; a variation with one is kept as far as it is sound.
class Annotator {
public:
    explicit Annotator(const Position& start) : tree_(start) {}

    /// `written` is for a message, in case `move` is no legal square.
    void play(std::optional<Square> move, std::string_view written);
    void comment(std::string_view words);
    void value(double lead);

    /// A variation goes on from here, or in PGN stands `in_place` of the last move.
    void open(bool in_place);
    void close();

    const Annotations& tree() const { return tree_; }

    /// The first move of a variation that could not be played, if any.
    const std::string& fault() const { return fault_; }

private:
    struct Place {
        std::size_t node = 0;
        bool lost = false;
        bool awaits_move = false;  ///< A comment here is for the variation's first move.
    };

    Annotations tree_;
    Place place_;
    std::vector<Place> outer_;
    std::string held_comment_;
    std::string fault_;
};

}  // namespace othello::records
