#include "extras/records/pgn/reading.hpp"

#include "support/base/translate.hpp"

namespace pgn {

void Faults::fail(const std::string& why) {
    if (problem.empty()) problem = why;
}

std::string Faults::problem_with_line() const {
    return line > 0 ? text::tr("{} (line {})", problem, line) : problem;
}

std::size_t LineCounter::line_of(std::string_view part) {
    const auto at = static_cast<std::size_t>(part.data() - content.data());
    const auto ends_line = [&](std::size_t place) {
        return content[place] == '\n' ||
               (content[place] == '\r' && !content.substr(place).starts_with("\r\n"));
    };
    for (; counted_ > at; --counted_) line_ -= ends_line(counted_ - 1) ? 1 : 0;
    for (; counted_ < at; ++counted_) line_ += ends_line(counted_) ? 1 : 0;
    return line_;
}

void GameReader::read_game(Faults& faults, LineCounter& lines) {
    using enum Piece::Kind;
    while (!rest.empty() && !ended) {
        const Piece piece = take_piece(rest);
        const bool is_tag = piece.kind == Tag;
        const std::string_view from_piece(is_tag ? rest.begin() : piece.text.begin(), rest.end());
        if ((is_tag && in_moves) || begins_another_game(piece, from_piece)) {
            rest = from_piece;
            break;
        }
        if (piece.kind == Open) check_depth(++depth);
        if (piece.kind == Close && depth > 0) --depth;
        if (piece.kind == Word)
            read_word(piece.text);
        else if (is_tag)
            read_tag(take_tag(rest));
        else if (piece.kind == UnclosedComment)
            faults.fail(text::tr("a comment is never closed"));
        else
            read_note(piece);
        if (faults.line == 0 && !faults.problem.empty()) faults.line = lines.line_of(rest);
    }
    if (depth > 0) faults.fail(text::tr("a variation is never closed"));
}

}  // namespace pgn
