add_game_program(onitama main.cpp records.cpp)
