#pragma once

#include <array>
#include <memory>

#include "extras/records/pgn/reading.hpp"
#include "othello/othello.hpp"
#include "play/game/game.hpp"

namespace othello::records {

using game::Result;
using Tree = game::GameTree<Othello>;

inline constexpr game::Side black_side = side_of(Color::Black);
inline constexpr game::Side white_side = side_of(Color::White);

/// A heading as a reader fills it in, with the players and what was not understood. Its date is as
/// 2021-03-11, 2021-03 or 2021, and its tags have their PGN names whatever the format.
struct Fields : game::Heading {
    std::string black;
    std::string white;
    std::string unclear_date;     ///< The date as written, if part of it was not understood.
    std::string unclear_result;   ///< The result as written, if it was not understood.
    std::size_t given_moves = 0;  ///< The length of an opening that the players did not choose.
};

/// A game from a file. Every reader builds one, and each move is replayed as it is added. The
/// first fault is kept as the `problem`, and the moves after it are ignored.
class Record : public Fields, public pgn::Faults {
public:
    Record() = default;
    explicit Record(const Position& start, Fields fields = {})
        : Fields(std::move(fields)), start_(start), end_(start) {}

    /// The tree of variations and notes, whose main line begins with the moves. Null if there are
    /// none, or none were wanted.
    std::shared_ptr<const Tree> annotations;

    struct TimeUsed {
        int moves = 0;
        double seconds = 0;
    };
    std::array<TimeUsed, 2> time_used{};  ///< The time that Black and White have used.

    /// Counts a move as GGF writes it, "f5/EVAL/SECONDS", towards its player's time.
    void charge(Color color, std::string_view written);

    void set_start(const Position& start);

    /// Adds a move. `by` is the colour that the file gives the move, if it gives one.
    void play(Move move, std::optional<Color> by = {});

    void fail_at_move(const std::string& why);
    void fail_not_a_square(std::string_view word);
    void fail_board_size(std::string_view size);

    /// Marks the record as not being Othello. This replaces any fault that was found before.
    void refuse(const std::string& why);

    /// Whether the game has a fault, with legal moves before the fault.
    bool is_cut_short() const { return !problem.empty() && !moves_.empty() && !refused_; }

    const Position& start() const { return start_; }
    const Position& end() const { return end_; }
    const std::vector<Square>& moves() const { return moves_; }

    /// The result that the moves lead to, or the stated one for an unfinished game or a forfeit. A
    /// game with a problem has none.
    std::optional<Result> result() const;

private:
    Position start_;
    Position end_;
    std::vector<Square> moves_;
    bool refused_ = false;
};

/// Reads "[[h:]m:]s", with either decimal mark.
double seconds_in(std::string_view face);

/// A time control as GGF spells it: "05:00/00:03".
std::string time_control_text(long seconds, long increment);

}  // namespace othello::records
