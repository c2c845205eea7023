add_game_program(othello
  convert.cpp gtp.cpp main.cpp open.cpp perft.cpp review.cpp solve.cpp source.cpp)
