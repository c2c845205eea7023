add_rules_library(othello fast.cpp notation.cpp rules.cpp)
