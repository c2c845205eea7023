#pragma once

#include "othello/records/move_line.hpp"
#include "othello/records/readers.hpp"

namespace othello::records {

/// Joins lines of moves into games. A file may have a game on each line, or one game over many
/// lines, and the rules tell which.
class GameJoiner {
public:
    GameJoiner(Context& context, const std::string_view& rest) : context_(context), rest_(rest) {}

    std::size_t line_number = 0;
    bool has_remarks = false;  ///< Whether any game so far had remarks.

    /// Adds a line of moves to the game, or begins another game with it. Returns false for a title.
    /// A line is `glued_on` if its first square began on the line before.
    bool take(const MoveLine& line, bool glued_on) {
        const bool wrapped =
            in_mid_game() && (lines_ > 1 || game_.moves().size() <= 2) && !awaits_side_;
        if (line.may_be_title && (!wrapped || line.has_heading)) return false;
        add(line, glued_on);
        return true;
    }

    /// Whether the line's first move could begin a game, or go on with this one.
    bool has_legal_move(const MoveLine& line) const {
        return !line.played_after(Record(context_.start)).moves().empty() ||
               (in_mid_game() && line.played_after(game_).moves().size() > game_.moves().size());
    }

    /// Begins a game from a board whose side to move is still to come.
    void begin_position(const Position& start) {
        begin(Record(start));
        awaits_side_ = true;
    }

    bool awaits_side() const { return awaits_side_; }
    Color to_move() const {
        return skip_forced_pass(in_mid_game() ? game_.end() : context_.start).to_move;
    }

    /// Sets who moves first on the board just read. Returns false if that was already settled.
    bool set_side(Color side) {
        if (awaits_side_) game_.set_start({game_.start().board, side});
        return std::exchange(awaits_side_, false);
    }

    /// Where a field such as "Black: Ana" goes: to the game above it, or to the next game if the
    /// file had a field before its first game.
    Fields& fields() {
        fields_lead_ = fields_lead_ || lines_ == 0;
        return fields_lead_ ? next_fields_ : game_;
    }

    void extend(const MoveLine& line) {
        assume_side();
        const bool sound = game_.problem.empty();
        game_ = line.played_after(std::move(game_));
        if (sound && !game_.problem.empty()) game_.line = line_number;
    }

    void begin_with_fault(const std::string& why) {
        Record record;
        record.fail(why);
        begin(std::move(record));
    }

    /// Gives the game so far to the listener.
    void hand_over() {
        assume_side();
        if (!separately_.empty())
            context_.warn(
                game_.line,
                text::tr("{} lines from here could also be one game; they are read as a game each",
                         lines_));
        game_.has_unread_text = has_remarks;
        if (separately_.empty() && lines_ > 0) context_.give(game_, rest_);
        for (Record& game : std::exchange(separately_, {})) context_.give(game, rest_);
    }

private:
    /// A line with this many moves is a whole game: a wrapped line of 80 columns holds fewer.
    static constexpr int whole_game = 41;

    bool in_mid_game() const {
        return lines_ > 0 && game_.problem.empty() && !is_over(game_.end());
    }

    void assume_side() {
        if (!awaits_side_) return;
        const Color side =
            game_.start().board.empties().size() % 2 == 0 ? Color::Black : Color::White;
        set_side(side);
        context_.warn(game_.line,
                      text::tr("no side to move is given; by the number of discs it is {}",
                               color_name(side)));
    }

    void add(const MoveLine& line, bool glued_on) {
        assume_side();
        if (glued_on && lines_ > 0) {
            ++lines_;
            separately_.clear();
            return extend(line);
        }
        Record alone = line.played_after(Record(context_.start));
        if (lines_ == 0 || is_over(game_.end())) return begin(std::move(alone));
        const Record joined = line.played_after(game_);
        if (!goes_on(line, alone, joined)) return begin(std::move(alone));
        if (lines_++ == 1) separately_ = {game_};
        separately_.push_back(alone);
        separately_.back().line = line_number;
        if (!alone.problem.empty() || !joined.problem.empty() || separately_.size() != lines_)
            separately_.clear();
        extend(line);
    }

    /// Whether `line` continues the game, judged by reading it `alone` and `joined` to the game.
    bool goes_on(const MoveLine& line, const Record& alone, const Record& joined) const {
        if (joined.problem.empty()) return !alone.problem.empty() || !line.has_heading;
        if (line.moves >= whole_game || line.has_heading) return false;
        if (!game_.problem.empty()) return alone.moves().empty() || (lines_ > 1 && line.moves <= 2);
        // The line has a fault either way, so it goes where more of its moves are legal.
        const auto gained = joined.moves().size() - game_.moves().size();
        const bool looks_wrapped = lines_ > 1 || line.moves <= 2;
        return !alone.problem.empty() && gained + (looks_wrapped ? 1 : 0) > alone.moves().size();
    }

    void begin(Record record) {
        hand_over();
        game_ = std::move(record);
        game_.line = line_number;
        static_cast<Fields&>(game_) = std::exchange(next_fields_, {});
        lines_ = 1;
    }

    Context& context_;
    const std::string_view& rest_;  ///< The text that is still to be read.
    Record game_;
    std::size_t lines_ = 0;           ///< How many lines `game_` was read from.
    std::vector<Record> separately_;  ///< Those lines as games, while each is a valid game alone.
    Fields next_fields_;
    bool fields_lead_ = false;
    bool awaits_side_ = false;
};

}  // namespace othello::records
