add_game_program(othello main.cpp perft.cpp play.cpp)
