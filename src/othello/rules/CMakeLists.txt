add_rules_library(othello board.cpp notation.cpp perft.cpp rules.cpp)
