#pragma once

#include <memory>

#include "onitama/decks.hpp"
#include "onitama/game.hpp"

namespace onitama {

/// The implementation of Game. A copy is a separate game, so moves can be tried on one.
class GameImpl final : public Game {
public:
    /// These constructors shuffle the starter deck or `deck`. They throw as `check_deck` does.
    GameImpl();
    GameImpl(const std::string& red_name, const std::string& blue_name);
    GameImpl(const std::string& red_name, const std::string& blue_name, const Deck& deck);

    /// These constructors use the cards of `deal`, without shuffling.
    explicit GameImpl(const Deal& deal);
    GameImpl(const std::string& red_name, const std::string& blue_name, const Deal& deal);

    // Declared so that a move copies too, and leaves the source a valid game.
    GameImpl(const GameImpl&) = default;
    GameImpl& operator=(const GameImpl&) = default;

    Spot spot(Position position) const override;
    Card table_card() const override;
    Player red_player() const override;
    Player blue_player() const override;
    Color turn() const override;
    std::vector<Move> legal_moves() const override;
    using Game::make_move;
    void make_move(const Card& card, Position offset, Position from) override;
    void pass(const Card& card) override;
    bool has_won(Color color) const override;
    void print_board(std::ostream& out) const override;

private:
    struct Setup;
    struct Moment;

    std::shared_ptr<const Setup> setup_;
    std::shared_ptr<const Moment> now_;
};

}  // namespace onitama
