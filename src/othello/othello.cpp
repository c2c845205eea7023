#include "othello/othello.hpp"

#include "othello/view/words.hpp"
#include "play/store/save_format.hpp"
#include "play/two_player/view.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace othello {
namespace {

std::vector<Move> read_line(std::string_view line) {
    if (text::is_keyword(text::trim(line), "pass")) return {std::nullopt};
    try {
        auto moves = parse_moves(text::normalised(line));
        if (!moves.empty()) return moves;
    } catch (const NotationError& error) {
        throw base::Refusal(view::words::not_a_square(error.text()));
    }
    throw base::Refusal(view::words::not_a_square(line));
}

}  // namespace

void Othello::prepare(Setup& setup, game::Rematch rematch, game::Random&) {
    if (rematch != game::Rematch::SwappedColors || !setup.handicap) return;
    Board& board = setup.start.board;
    for (const Square corner : SquareSet(0x8100000000000081)) {
        const Cell cell = board.at(corner);
        if (cell != Cell::Empty) board.set(corner, cell == Cell::Black ? Cell::White : Cell::Black);
    }
}

game::Fields Othello::save(const Setup& setup) {
    return {{"start", to_string(setup.start)}, {"handicap", setup.handicap ? "yes" : "no"}};
}

Othello::Setup Othello::load(const game::Fields& fields) {
    const Setup setup{parse_position(store::required(fields, "start")),
                      store::required_flag(fields, "handicap")};
    if (fields.contains("opening") && setup != Setup{})
        throw std::runtime_error(text::tr("\"opening\" needs the usual start"));
    return setup;
}

std::vector<Square> Othello::moves(const State& state) {
    std::vector<Square> squares;
    for (const Square square : fast::legal_moves(state)) squares.push_back(square);
    return squares;
}

game::Phase Othello::phase(const State& state) {
    const int empties = state.board.empties().size();
    return empties > 40   ? game::Phase::Opening
           : empties > 20 ? game::Phase::Middle
                          : game::Phase::End;
}

std::optional<game::Outcome> Othello::result(const State& state) {
    const auto ending = fast::legal_moves(state).empty() ? outcome(state) : std::nullopt;
    if (!ending) return std::nullopt;
    return ending->winner ? game::Outcome{side_of(*ending->winner)} : game::Outcome{};
}

game::PerSide<int> Othello::tie_break(const State& state, const game::Outcome& ending) {
    game::PerSide<int> discs;
    if (ending.reason != game::Outcome::Reason::Rules) {
        discs[*ending.winner] = square_count;
        return discs;
    }
    const auto [black, white] = outcome(state)->tournament;
    return {black, white};
}

std::vector<Square> Othello::parse(const State& state, std::string_view line) {
    const auto moves = read_line(line);
    std::vector<Square> squares;
    Position position = state;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const auto move = moves[i];
        if (!move && is_over(position)) continue;  // Some apps end on passes.
        // A line may begin with the pass that the game has already made by itself.
        if (!move && i == 0 && moves.size() > 1 &&
            must_pass({state.board, opponent(state.to_move)}))
            continue;
        try {
            position = move ? fast::play(fast::skip_forced_pass(position), *move) : pass(position);
        } catch (const IllegalMove& error) {
            throw two_player::words::refusal_in_line(
                i, moves.size(), view::words::refusal(error.reason(), move, position.board));
        }
        if (move) squares.push_back(*move);
    }
    return squares;
}

}  // namespace othello
