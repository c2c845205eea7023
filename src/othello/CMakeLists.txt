add_folders(othello_view -Og view)
target_sources(othello_view PRIVATE othello.cpp)
target_link_libraries(othello_view PUBLIC core othello::rules)

add_subdirectory(analysis/engine)
add_subdirectory(analysis/train)

add_folders(othello_records -O2 records study/openings)
target_link_libraries(othello_records PUBLIC pgn othello::rules PRIVATE Iconv::Iconv)

add_folders(othello_extras -O0 analysis computer study practice records/files cli)
target_sources(othello_extras PRIVATE extras.cpp)
target_link_libraries(othello_extras PUBLIC extras othello_view othello_engine othello_records)

add_game_program(othello othello_records base othello_view othello_engine core)
