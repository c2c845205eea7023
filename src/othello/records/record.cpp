#include "othello/records/record.hpp"

#include <algorithm>

#include "support/base/format.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace othello::records {

namespace {

std::string refusal(MoveError reason, Move move) {
    if (!move) return text::tr("a pass is not allowed while there is a legal move");
    if (reason == MoveError::GameOver)
        return text::tr("{} comes after the end of the game", to_string(*move));
    return reason == MoveError::Occupied ? text::tr("{} is occupied", to_string(*move))
                                         : text::tr("{} flips no disc", to_string(*move));
}

}  // namespace

void Record::set_start(const Position& start) {
    if (!moves_.empty()) return fail_at_move(text::tr("the board is set up again in mid-game"));
    start_ = end_ = start;
}

void Record::play(Move move, std::optional<Color> by) {
    if (!problem.empty() || (!move && fast::is_over(end_))) return;  // Some apps end on passes.
    // A move that flips something is legal, and shows that no pass is due. Reading spends most of
    // its time here, so those flips are used and not worked out again.
    SquareSet gained = move && (!by || by == end_.to_move) ? fast::flips(end_, *move) : SquareSet();
    if (!gained.empty()) {
        gained.insert(*move);
        end_.board.place(gained, end_.to_move);
        end_.to_move = opponent(end_.to_move);
        return moves_.push_back(*move);
    }
    const Position before = move ? fast::skip_forced_pass(end_) : end_;
    if (by && by != before.to_move && !is_over(before))
        return fail_at_move(text::tr("{} moves out of turn", color_name(*by)));
    try {
        end_ = move ? fast::play(before, *move) : fast::pass(before);
        if (move) moves_.push_back(*move);
    } catch (const IllegalMove& error) {
        fail_at_move(refusal(error.reason(), move));
    }
}

void Record::charge(Color color, std::string_view written) {
    TimeUsed& used = time_used[static_cast<int>(color)];
    used.moves += is_pass(written.substr(0, written.find('/'))) ? 0 : 1;
    if (std::ranges::count(written, '/') != 2) return;
    const double seconds = seconds_in(written.substr(written.rfind('/') + 1));
    if (seconds > 0 && seconds < 1e7) used.seconds += seconds;
}

void Record::fail_at_move(const std::string& why) {
    fail(text::tr("move {}: {}", moves_.size() + 1, why));
}

void Record::fail_not_a_square(std::string_view word) {
    if (problem.empty()) fail_at_move(text::tr("\"{}\" is not a square", text::excerpt(word)));
}

void Record::fail_board_size(std::string_view size) {
    refuse(text::tr("the board size is {}, and only 8x8 is played here", text::excerpt(size)));
}

void Record::refuse(const std::string& why) {
    problem = why;
    refused_ = true;
}

std::optional<Result> Record::result() const {
    if (!problem.empty()) return std::nullopt;
    const auto played_out = outcome(end_);
    const bool forfeit = stated_result && stated_result->by != Result::By::Rules;
    if (!played_out || forfeit) return stated_result;
    return Result::of({played_out->tournament.black, played_out->tournament.white});
}

double seconds_in(std::string_view face) {
    double seconds = 0;
    for (const auto part : text::split(face, ":"))
        seconds =
            60 * seconds + text::to_number<double>(text::replaced(part, ",", ".")).value_or(0);
    return seconds;
}

std::string time_control_text(long seconds, long increment) {
    const auto face = [](long time) {
        return time < 3600 ? fmt::format("{:02}:{:02}", time / 60, time % 60)
                           : fmt::format("{}:{:02}:{:02}", time / 3600, time / 60 % 60, time % 60);
    };
    return increment > 0 ? face(seconds) + "/" + face(increment) : face(seconds);
}

}  // namespace othello::records
