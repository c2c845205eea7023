add_library(othello_ui STATIC
  board_view.cpp game.cpp panel.cpp record_file.cpp recording.cpp review_view.cpp review_words.cpp
  saving.cpp screen.cpp session.cpp session_computer.cpp session_study.cpp thinker.cpp words.cpp)
target_link_libraries(othello_ui PUBLIC othello_engine othello_records play)
