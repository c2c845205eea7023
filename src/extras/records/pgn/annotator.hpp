#pragma once

#include <utility>

#include "extras/records/pgn/comments.hpp"
#include "extras/records/pgn/syntax.hpp"
#include "play/game/tree.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace pgn {

/// A game's variations are left out once it has this many moves in all.
inline constexpr std::size_t max_tree_moves = 100'000;

/// The most tags that a game, or one move, may have.
inline constexpr std::size_t max_tags = 1000;

/// Converts the value of the move to `id` between its mover's point of view and the first side's.
template <game::Rules G>
game::Value for_first(const game::GameTree<G>& tree, game::NodeId id, game::Value value) {
    if (G::mover(tree.before(id)) == game::Side::Second) value.score = -value.score;
    return value;
}

/// Builds the tree as a reader goes through a game and its variations. A line with a fault is kept
/// as far as it is sound.
template <game::Rules G>
class Annotator {
public:
    /// A move's value that is larger than `most_units` is kept as an ordinary tag.
    Annotator(const typename G::State& start, int most_units)
        : tree(start), most_units_(most_units) {}

    game::GameTree<G> tree;
    std::string fault;  ///< The first thing that could not be kept, in words.

    const typename G::State& state() const { return tree[place_.node].state; }
    game::NodeId node() const { return place_.node; }

    /// Adds a move, which must be legal, to the current line.
    void play(typename G::Move move) {
        if (!outer_.empty() && tree.size() > max_tree_moves)
            lose_line(
                text::tr("variations are left out past the limit of 100,000 moves in a game"));
        if (place_.lost) return;
        place_ = {tree.add(place_.node, move)};
        release_held();
    }

    /// Leaves out the rest of this line.
    void lose_line(const std::string& why) {
        if (!std::exchange(place_.lost, true) && fault.empty()) fault = why;
    }

    void comment(std::string_view words) {
        if (!place_.lost && !add_lines(notes().comment, words)) report_cut_comment();
    }

    void mark(std::optional<int> number) {
        if (!place_.lost && number > 0 && std::ranges::count(notes().marks, *number) == 0)
            notes().marks.push_back(*number);
    }

    void tag(const game::Tag& tag) {
        if (place_.lost) return;
        const bool on_move = !place_.awaits_move && place_.node != game::root;
        const auto value = on_move && tag.name == value_tag ? parse_value(tag.value) : std::nullopt;
        if (value && std::abs(value->score) <= most_units_ * game::Value::per_unit)
            tree.set_value(place_.node, for_first(tree, place_.node, *value));
        else if (notes().tags.size() < max_tags)
            notes().tags.push_back({tag.name, text::printable(tag.value)});
        else if (fault.empty())
            fault = text::tr("a move's tags are left out past the limit of 1,000");
    }

    /// Begins a variation. It follows the last move, as in SGF, or replaces it if `in_place`, as in
    /// PGN.
    void open(bool in_place) {
        outer_.push_back(place_);
        check_depth(static_cast<int>(outer_.size()));
        if (in_place && !place_.awaits_move) place_ = {tree[place_.node].parent, place_.lost, true};
    }

    void close() {
        if (outer_.empty()) return;
        place_ = outer_.back();
        outer_.pop_back();
        if (!place_.awaits_move) release_held();  // The variation had notes but no move.
    }

    /// Takes a mark, a comment or a bracket.
    void read(Piece piece) {
        if (piece.kind == Piece::Kind::Open) open(true);
        if (piece.kind == Piece::Kind::Close) close();
        if (piece.kind == Piece::Kind::Mark) mark(mark_number(piece.text));
        if (piece.kind != Piece::Kind::Comment) return;
        if (const auto more = continuation_in(piece.text)) {
            if (!place_.lost && !extend_line(notes().comment, *more)) report_cut_comment();
            return;
        }
        const auto tags = take_comment_tags(piece.text);
        for (const game::Tag& one : tags) tag(one);
        if (tags.empty() || !piece.text.empty()) comment(unwrapped(piece.text));
    }

private:
    struct Place {
        game::NodeId node = game::root;
        bool lost = false;
        bool awaits_move = false;  ///< Notes are held until the variation's first move.
    };

    game::Notes& notes() { return place_.awaits_move ? held_ : tree.notes(place_.node); }

    void report_cut_comment() {
        if (fault.empty()) fault = text::tr("a comment is cut at the limit of 65,536 bytes");
    }

    void release_held() {
        const auto held = std::exchange(held_, {});
        if (!held.comment.empty()) comment(held.comment);
        for (const int number : held.marks) mark(number);
        for (const game::Tag& one : held.tags) tag(one);
    }

    int most_units_;
    Place place_;
    std::vector<Place> outer_;
    game::Notes held_;
};

}  // namespace pgn
