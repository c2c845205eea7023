#include "othello/ui/game.hpp"

#include "othello/engine/player.hpp"
#include "othello/ui/saving.hpp"
#include "othello/ui/words.hpp"

namespace othello::ui {
namespace {

std::vector<Move> read_line(std::string_view line) {
    try {
        auto moves = parse_moves(line);
        if (!moves.empty()) return moves;
    } catch (const NotationError& error) {
        throw play::Refusal(words::not_a_square(error.text()));
    }
    throw play::Refusal(words::not_a_square(line));
}

/// Each square of the line, with the position that it leads to.
std::vector<std::pair<Square, Position>> check_line(Position position,
                                                    const std::vector<Move>& moves) {
    std::vector<std::pair<Square, Position>> steps;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const Move move = moves[i];
        try {
            position = move ? othello::play(skip_forced_pass(position), *move) : pass(position);
        } catch (const IllegalMove& error) {
            if (!move && error.reason() == MoveError::GameOver)
                continue;  // Some apps end on passes.
            throw play::refusal_in_line(i, moves.size(), words::refusal(error.reason(), move));
        }
        if (move) steps.emplace_back(*move, skip_forced_pass(position));
    }
    return steps;
}

Position with_corners_swapped(Position position) {
    for (const Square corner : SquareSet(0x8100000000000081)) {
        const Cell cell = position.board.at(corner);
        if (cell != Cell::Empty)
            position.board.set(corner, cell == Cell::Black ? Cell::White : Cell::Black);
    }
    return position;
}

}  // namespace

Game::Game(const Position& start, Settings settings)
    : start_(start), settings_(std::move(settings)), history_(skip_forced_pass(start)) {}

void Game::draw_opening(play::Random& random) {
    settings_.opening = transcript({}, engine::balanced_opening(random));
    play(settings_.opening);
}

std::optional<play::Outcome> Game::outcome() const {
    const auto result = othello::outcome(position());
    if (!result) return std::nullopt;
    return result->winner ? play::Outcome{side_of(*result->winner)} : play::Outcome{};
}

void Game::play(std::string_view line) {
    const auto steps = check_line(position(), read_line(line));
    for (const auto& [square, after] : steps) history_.push(square, after);
}

play::PerSide<int> Game::tie_break() const {
    return {position().board.count(Color::Black), position().board.count(Color::White)};
}

play::Setup Game::setup() const { return describe_setup(start_, settings_); }

std::unique_ptr<play::Game> Game::rematch(play::Round round, play::Random& random) const {
    Settings settings = settings_;
    if (round.swaps_colors) settings.marks = settings.marks.swapped();
    if (round.swaps_colors && settings.computer) settings.computer = other(*settings.computer);
    const bool corners_swap = round.swaps_colors && settings.handicap;
    auto game =
        std::make_unique<Game>(corners_swap ? with_corners_swapped(start_) : start_, settings);
    if (settings.opening.empty()) return game;
    const bool return_game = round.games_played % 2 == 1 || !round.swaps_colors;
    return_game ? game->play(settings.opening) : game->draw_opening(random);
    return game;
}

std::string Game::color_name(play::Side side) const { return words::color(color_of(side)); }

std::optional<Square> Game::last_move() const {
    if (ply() == 0) return std::nullopt;
    return history_.move(ply() - 1);
}

SquareSet Game::last_flips() const {
    return ply() == 0 ? SquareSet() : flips(history_.before(ply() - 1), *last_move());
}

bool Game::passed_before(std::size_t ply) const {
    return ply == 0 ? mover(0) != side_of(start_.to_move) : mover(ply) == mover(ply - 1);
}

SquareSet Game::marks() const {
    return settings_.marks[to_move()] ? legal_moves(position()) : SquareSet();
}

}  // namespace othello::ui
