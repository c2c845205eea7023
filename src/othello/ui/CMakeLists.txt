add_library(othello_ui STATIC board_view.cpp game.cpp panel.cpp saving.cpp screen.cpp session.cpp words.cpp)
target_link_libraries(othello_ui PUBLIC othello::rules play)
