add_layer(othello_view board_view.cpp options.cpp pasting.cpp ../othello.cpp recording.cpp view.cpp
  words.cpp)
target_link_libraries(othello_view PUBLIC modes othello_engine othello_openings othello_records)
