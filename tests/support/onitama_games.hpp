#pragma once

#include <string>
#include <vector>

#include "onitama/rules/notation.hpp"
#include "onitama/ui/game.hpp"

namespace support {

/// Blue moves first with this deal.
inline constexpr const char* starter_deal = "tiger,dragon,frog,rabbit,crab";

/// After these moves from this deal, Red is blocked.
inline constexpr const char* blocked_deal = "crab,tiger,dragon,rabbit,elephant";
inline constexpr const char* blocked_moves =
    "tiger:a1a3 rabbit:c5b4 elephant:d1e2 tiger:e5e3 crab:a3a4 dragon:e3c2 tiger:e1e3 "
    "elephant:b5c5 dragon:e3c4 tiger:a5a3 elephant:c1b2 crab:c5e5 tiger:b1b3 dragon:b4c5 crab:b3b4 "
    "tiger:c5c3 rabbit:b4c5 crab:d5d4 tiger:b2b4 elephant:a3b2 dragon:b4d5 tiger:e5e3 crab:e2e3 "
    "rabbit:c2d3 tiger:e3e5 dragon:d3e4 rabbit:a4b5 crab:d4b4 dragon:c4a5 rabbit:b4a3";

inline onitama::ui::Game onitama_game(const char* deal, std::string_view moves = "") {
    onitama::ui::Game game(onitama::ui::Dealer().pick(deal), {.shuffles = false});
    if (!moves.empty()) game.play(moves);
    return game;
}

/// The moves of a whole random game from the starter deal.
inline std::vector<std::string> random_onitama_moves(std::uint64_t seed) {
    play::Random random(seed);
    auto game = onitama_game(starter_deal);
    std::vector<std::string> moves;
    while (!game.outcome()) {
        auto steps = game.steps_fitting({});
        if (steps.empty()) steps.push_back({game.state().hand_of(game.state().to_move)[0]});
        moves.push_back(to_string(game.deal(), steps[random() % steps.size()]));
        game.play(moves.back());
    }
    return moves;
}

}  // namespace support
