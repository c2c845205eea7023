add_layer(onitama_view board_view.cpp card_view.cpp ../onitama.cpp options.cpp picking.cpp
  recording.cpp view.cpp words.cpp)
target_link_libraries(onitama_view PUBLIC modes onitama_decks)
