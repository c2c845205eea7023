add_rules_library(onitama card.cpp decks.cpp game_impl.cpp notation.cpp perft.cpp rules.cpp)
