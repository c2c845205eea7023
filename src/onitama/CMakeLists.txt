add_folders(onitama_view -O1 decks view)
target_sources(onitama_view PRIVATE onitama.cpp)
target_link_libraries(onitama_view PUBLIC core onitama::rules)

add_subdirectory(analysis/engine)
add_subdirectory(analysis/train)

add_folders(onitama_extras -O0 analysis study practice records cli)
target_sources(onitama_extras PRIVATE extras.cpp)
target_link_libraries(onitama_extras PUBLIC extras onitama_view onitama_engine)

add_game_program(onitama base onitama_view onitama_engine core)
