# Each folder uses only those listed before it.
add_library(play STATIC
  table/clock.cpp table/contest.cpp table/game.cpp table/match.cpp table/words.cpp
  saves/archive.cpp saves/autosave.cpp saves/games_list.cpp saves/save_format.cpp saves/timestamp.cpp
  session/command.cpp session/session.cpp
  screens/game_screen.cpp screens/grid.cpp screens/pager.cpp screens/picker.cpp screens/prompt.cpp
  screens/widgets.cpp
  loops/curses_loop.cpp loops/plain_loop.cpp
  program/launch.cpp program/options.cpp)
target_link_libraries(play PUBLIC terminal PRIVATE nlohmann_json::nlohmann_json)
