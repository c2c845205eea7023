#pragma once

#include "othello/notation.hpp"
#include "othello/rules.hpp"

namespace othello::records {

struct Result {
    enum class By { Play, Resignation, Time };

    std::optional<Color> winner;  ///< Empty for a draw.
    std::optional<Score> score;
    By by = By::Play;

    static Result of(Score score);
    bool operator==(const Result&) const = default;
};

/// A game from a file. Every reader builds one, and each move is replayed as it is added. The
/// first fault is kept as the `problem`, and the moves after it are ignored.
class Record {
public:
    std::string black;
    std::string white;
    std::string event;
    std::string date;  ///< As 2021-03-11, 2021-03 or 2021 if it could be understood.
    std::optional<Result> stated_result;
    std::string problem;

    void set_start(const Position& start);

    /// `by` is the colour that the file gives the move, if it gives one.
    void play(Move move, std::optional<Color> by = {});

    void fail(const std::string& why);
    void fail_at_move(const std::string& why);
    void fail_not_a_square(std::string_view word);
    void fail_board_size(std::string_view size);

    const Position& start() const { return start_; }
    const Position& end() const { return end_; }
    const std::vector<Square>& moves() const { return moves_; }

    /// What the moves lead to. Only an unfinished game is believed about its result.
    std::optional<Result> result() const;

private:
    Position start_;
    Position end_;
    std::vector<Square> moves_;
};

}  // namespace othello::records
