#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace game {

/// Something that a record file says and this program has no use for. It is kept to be written
/// again. A name may come more than once.
struct Tag {
    std::string name;
    std::string value;

    bool operator==(const Tag&) const = default;
};

/// The marks 1 to 6, which judge a move.
inline constexpr std::array<std::string_view, 6> move_marks{"!", "?", "!!", "??", "!?", "?!"};

/// What people have written about a move, or about the start.
struct Notes {
    std::string comment;     ///< Printable, but for its newlines.
    std::vector<int> marks;  ///< As PGN numbers them, from 1 to 255: 1 is "!", and 4 is "??".
    std::vector<Tag> tags;   ///< Such as SGF's marks on the board.

    /// Adds the other's comment, marks and tags. Its judgement of the move replaces this one's.
    void merge(const Notes& other);

    /// Adds the lines that the comment does not have yet.
    void add_comment(std::string_view words);
    void erase_comment(const std::function<bool(std::string_view line)>& is_erased);

    /// Replaces the judgement of the move. A sign that is not in `move_marks` only erases it.
    void set_move_mark(std::string_view sign);

    /// The first mark that judges the move, such as "!?". Empty if there is none.
    std::string_view move_mark() const;

    bool operator==(const Notes&) const = default;
};

}  // namespace game
