add_library(othello_ui STATIC
  board_view.cpp game.cpp panel.cpp record_file.cpp recording.cpp saving.cpp screen.cpp session.cpp
  words.cpp)
target_link_libraries(othello_ui PUBLIC othello_records play)
