add_layer(modes board_commands.cpp games_list.cpp options.cpp pause.cpp record_file.cpp review_pane.cpp
  review_words.cpp study_panes.cpp view.cpp widgets.cpp
  words.cpp)
target_link_libraries(modes PUBLIC analysis shell store)
