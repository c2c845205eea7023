#include <fmt/core.h>

#include <algorithm>

#include "base/strings.hpp"
#include "othello/records/move_word.hpp"
#include "othello/records/readers.hpp"
#include "othello/records/transcript_line.hpp"

namespace othello::records {
namespace {

constexpr std::size_t max_line_bytes = 65'536;

/// More squares than a wrapped line of 80 columns holds.
constexpr int whole_game = 41;

/// Removes a position from the front of `line`, if one is there, and begins a record with it.
std::optional<Record> take_start(std::string_view& line) {
    const auto cells = line.substr(0, line.find_first_not_of("XOxo*-. \t"));
    const auto marks = cells.size() - std::ranges::count(cells, ' ');
    if (marks < 56 || cells.find_first_of("XOxo") == std::string_view::npos) return std::nullopt;
    line.remove_prefix(cells.size());
    if (line.find(':') != std::string_view::npos) line = "";  // The scores of an .obf problem.
    Record record;
    try {
        record.set_start(parse_position(cells));
    } catch (const NotationError& error) {
        record.fail(error.what());
    }
    return record;
}

/// A file has a game on each line, or a game over many. The rules tell which.
class TranscriptReader {
public:
    TranscriptReader(std::string_view content, bool read_links, const Listener& listener)
        : rest_(content), read_links_(read_links), listener_(listener) {}

    /// False if there was no game.
    bool read() {
        for (; !rest_.empty(); ++line_number_) read_line(text::trim(text::take_line(rest_)));
        const bool found = lines_ > 0;
        begin_game({});
        return found;
    }

private:
    void read_line(std::string_view text) {
        if (text.starts_with('%')) return;
        if (text.size() > max_line_bytes) {
            begin_game({});
            return game_.fail(fmt::format("line {} is longer than 65,536 bytes", line_number_));
        }
        const auto start = take_start(text);
        const TranscriptLine line(text, read_links_);
        if (start) return begin_game(line.played_after(*start));
        const bool in_mid_game = lines_ > 0 && game_.problem.empty() && !is_over(game_.end());
        if (line.squares() > 0 &&
            (!line.may_be_title() || (in_mid_game && !line.begins_with_text())))
            add(line);
    }

    void add(const TranscriptLine& line) {
        Record alone = line.played_after({});
        if (lines_ == 0 || is_over(game_.end())) return begin_game(std::move(alone));
        Record joined = line.played_after(game_);
        if (!goes_on(line, alone, joined)) return begin_game(std::move(alone));
        if (lines_++ == 1) separately_ = {game_};
        separately_.push_back(alone);
        if (!alone.problem.empty() || !joined.problem.empty() || separately_.size() != lines_)
            separately_.clear();
        game_ = std::move(joined);
    }

    bool goes_on(const TranscriptLine& line, const Record& alone, const Record& joined) const {
        if (joined.problem.empty()) return !alone.problem.empty() || !line.has_heading();
        if (line.squares() >= whole_game || line.has_heading()) return false;
        if (!game_.problem.empty())
            return alone.moves().empty() ||
                   (lines_ > 1 && separately_.empty() && line.squares() <= 2);
        // It is bad either way, so it goes where more of it is legal.
        const auto gained = joined.moves().size() - game_.moves().size();
        const bool looks_wrapped = lines_ > 1 || line.squares() <= 2;
        return !alone.problem.empty() && gained + (looks_wrapped ? 1 : 0) > alone.moves().size();
    }

    /// Hands over the game before, if there is one.
    void begin_game(Record record) {
        if (!separately_.empty()) {
            listener_.warning(fmt::format(
                "{} lines before line {} could also be one game; they are read as a game each",
                lines_, line_number_));
            for (Record& game : separately_) listener_.game(game, rest_.size());
        } else if (lines_ > 0) {
            listener_.game(game_, rest_.size());
        }
        game_ = std::move(record);
        separately_.clear();
        lines_ = 1;
    }

    std::string_view rest_;
    bool read_links_;
    const Listener& listener_;
    std::size_t line_number_ = 1;
    Record game_;
    std::size_t lines_ = 0;           ///< That `game_` was read from.
    std::vector<Record> separately_;  ///< Those lines, for as long as each is a game by itself too.
};

}  // namespace

bool begins_transcript(std::string_view text) {
    const auto square_at = [&](std::size_t at) {
        return leading_square(text.substr(at)).has_value();
    };
    return text.size() >= 6 && square_at(0) && square_at(2) && square_at(4);
}

void read_transcripts(std::string_view content, const Listener& listener) {
    // A link often repeats the moves beside it, so it is read only when there is nothing else.
    if (!TranscriptReader(content, false, listener).read())
        TranscriptReader(content, true, listener).read();
}

}  // namespace othello::records
