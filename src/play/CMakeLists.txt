add_library(play STATIC
  archive.cpp autosave.cpp clock.cpp command.cpp contest.cpp game_screen.cpp games_list.cpp grid.cpp
  launch.cpp match.cpp options.cpp pager.cpp picker.cpp plain_loop.cpp prompt.cpp save_format.cpp screen.cpp
  session.cpp timestamp.cpp widgets.cpp words.cpp)
target_link_libraries(play PUBLIC terminal PRIVATE nlohmann_json::nlohmann_json)
