add_layer(othello_view board_view.cpp coach.cpp options.cpp pasting.cpp othello.cpp recording.cpp
  review_view.cpp review_words.cpp view.cpp words.cpp)
target_link_libraries(othello_view PUBLIC modes othello_engine othello_records)
