#pragma once

#include "onitama/rules/rules.hpp"

/// What Onitama says to its players, in their language.
namespace onitama::view::words {

std::string color(Color color);
std::string not_a_move(std::string_view typed);

/// Says why a move is illegal. `cards` are those that the typed move may have meant.
std::string refusal(MoveError reason, const Deal& deal, const std::vector<CardId>& cards,
                    Step step);

/// The mover's hand, as "Tiger or Crab".
std::string either_card(const Deal& deal, const State& state);

/// The steps in words, as "Tiger a1a3 b1b3; Crab a1a2."
std::string steps(const Deal& deal, const std::vector<Step>& steps);

/// Which way each offset goes on the screen, for plain mode.
std::string card_in_words(const Card& card, Color holder);

std::string last_move(const Deal& deal, const State& before, Step step);
std::string victory(const State& state);

}  // namespace onitama::view::words
