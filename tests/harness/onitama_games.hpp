#pragma once

#include <string>
#include <vector>

#include "onitama/onitama.hpp"
#include "onitama/rules/notation.hpp"

namespace harness {

/// Blue moves first with this deal.
inline constexpr const char* starter_deal = "tiger,dragon,frog,rabbit,crab";

/// After these moves from this deal, Red is blocked.
inline constexpr const char* blocked_deal = "crab,tiger,dragon,rabbit,elephant";
inline constexpr const char* blocked_moves =
    "tiger:a1a3 rabbit:c5b4 elephant:d1e2 tiger:e5e3 crab:a3a4 dragon:e3c2 tiger:e1e3 "
    "elephant:b5c5 dragon:e3c4 tiger:a5a3 elephant:c1b2 crab:c5e5 tiger:b1b3 dragon:b4c5 crab:b3b4 "
    "tiger:c5c3 rabbit:b4c5 crab:d5d4 tiger:b2b4 elephant:a3b2 dragon:b4d5 tiger:e5e3 crab:e2e3 "
    "rabbit:c2d3 tiger:e3e5 dragon:d3e4 rabbit:a4b5 crab:d4b4 dragon:c4a5 rabbit:b4a3";

inline onitama::Situation onitama_start(const char* deal) {
    return onitama::Onitama::start({{}, onitama::Dealer().pick(deal)});
}

/// The moves of a whole random game from the starter deal.
inline std::vector<std::string> random_onitama_moves(std::uint64_t seed) {
    using onitama::Onitama;
    game::Random random(seed);
    std::vector<std::string> moves;
    for (auto state = onitama_start(starter_deal); !Onitama::result(state);) {
        const auto steps = Onitama::moves(state);
        const auto step = steps[random() % steps.size()];
        moves.push_back(Onitama::text(state, step));
        state = Onitama::after(state, step);
    }
    return moves;
}

}  // namespace harness
