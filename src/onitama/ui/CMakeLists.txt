add_library(onitama_ui STATIC
  board_view.cpp card_view.cpp deck_file.cpp game.cpp move_text.cpp saving.cpp screen.cpp
  session.cpp words.cpp)
target_link_libraries(onitama_ui PUBLIC onitama::rules play)
