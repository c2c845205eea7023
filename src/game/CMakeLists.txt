add_layer(game clock.cpp match.cpp terms.cpp)
target_link_libraries(game PUBLIC base)
