add_library(play STATIC
  command.cpp contest.cpp game_screen.cpp grid.cpp launch.cpp options.cpp pager.cpp plain_loop.cpp prompt.cpp
  screen.cpp session.cpp widgets.cpp)
target_link_libraries(play PUBLIC terminal)
