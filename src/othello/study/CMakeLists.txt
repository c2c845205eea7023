add_layer(othello_study coach.cpp editor.cpp explorer_pane.cpp lessons.cpp reason_words.cpp reasons.cpp voice.cpp)
target_link_libraries(othello_study PUBLIC othello_view)
