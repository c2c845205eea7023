add_game_program(othello convert.cpp main.cpp open.cpp perft.cpp play.cpp source.cpp)
