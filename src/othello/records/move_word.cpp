#include "othello/records/move_word.hpp"

namespace othello::records {

std::optional<Square> leading_square(std::string_view word) {
    if (word.size() < 2 || word[0] < 'A' || word[1] > '8') return std::nullopt;
    return parse_square(word.substr(0, 2));
}

bool take_move(std::string_view& word, Move& move) {
    move = leading_square(word);
    const auto spelling = word.substr(0, !move && is_pass(word.substr(0, 4)) ? 4 : 2);
    if (!move && !is_pass(spelling)) return false;
    word.remove_prefix(spelling.size());
    if (word.starts_with('-') && leading_square(word.substr(1))) word.remove_prefix(1);  // f5-d6
    return true;
}

void play_word(Record& record, std::string_view word) {
    if (word.size() == 3) return record.fail_not_a_square(word);  // a10 is not a1.
    auto rest = word;
    for (Move move; take_move(rest, move);) record.play(move);
    if (!rest.empty()) record.fail_not_a_square(word.size() <= 4 ? word : rest);
}

}  // namespace othello::records
