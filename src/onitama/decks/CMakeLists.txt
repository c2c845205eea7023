add_layer(onitama_decks card_names.cpp deck_file.cpp move_text.cpp)
target_link_libraries(onitama_decks PUBLIC base onitama::rules)
