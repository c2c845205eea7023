#include "harness/oracle.hpp"

#include "othello/rules/fast.hpp"

namespace harness {

using namespace othello;

SquareSet oracle_flips(const Position& position, Square square) {
    SquareSet flipped;
    if (position.board.at(square) != Cell::Empty) return flipped;
    for (int direction = 0; direction < 9; ++direction) {
        const auto next = [&](Square s) {
            return Square::at(s.row() + direction / 3 - 1, s.column() + direction % 3 - 1);
        };
        SquareSet with_line = flipped;
        auto at = next(square);
        for (; at && position.board.at(*at) == cell_of(opponent(position.to_move));
             at = next(*at)) {
            with_line.insert(*at);
        }
        if (at && position.board.at(*at) == cell_of(position.to_move)) flipped = with_line;
    }
    return flipped;
}

SquareSet oracle_moves(const Position& position) {
    SquareSet moves;
    for (const Square square : SquareSet::all()) {
        if (!oracle_flips(position, square).empty()) moves.insert(square);
    }
    return moves;
}

int oracle_margin(const Position& position, int alpha, int beta) {
    const SquareSet moves = fast::legal_moves(position);
    if (moves.empty()) {
        if (must_pass(position)) return -oracle_margin(pass(position), -beta, -alpha);
        const auto [black, white] = outcome(position)->tournament;
        return position.to_move == Color::Black ? black - white : white - black;
    }
    // Fewest replies first, or 16 empty squares would take minutes.
    for (int replies = 0, tried = 0; tried < moves.size() && alpha < beta; ++replies) {
        for (const Square move : moves) {
            const Position next = fast::play(position, move);
            if (alpha >= beta || fast::legal_moves(next).size() / 2 != replies) continue;
            alpha = std::max(alpha, -oracle_margin(next, -beta, -alpha));
            ++tried;
        }
    }
    return alpha;
}

std::vector<Square> play_randomly(Position& position, std::mt19937_64& random, int empties) {
    std::vector<Square> played;
    while (!is_over(position) && position.board.empties().size() > empties) {
        position = fast::skip_forced_pass(position);
        const SquareSet moves = fast::legal_moves(position);
        auto choice = moves.begin();
        for (auto skip = random() % moves.size(); skip > 0; --skip) ++choice;
        played.push_back(*choice);
        position = fast::play(position, *choice);
    }
    return played;
}

Position scattered_position(std::mt19937_64& random) {
    Position position{Board(), random() % 2 == 0 ? Color::Black : Color::White};
    for (const Square square : SquareSet::all())
        position.board.set(square, static_cast<Cell>(random() % 3));
    return position;
}

}  // namespace harness
