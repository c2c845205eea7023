add_game_program(othello
  analyze.cpp convert.cpp explore.cpp main.cpp open.cpp review.cpp solve.cpp source.cpp
  library.cpp)
target_link_libraries(othello PRIVATE othello_protocols)
