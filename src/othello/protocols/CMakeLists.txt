add_layer(othello_protocols gtp.cpp nboard.cpp)
target_compile_definitions(othello_protocols PRIVATE VERSION="${PROJECT_VERSION}")
target_link_libraries(othello_protocols PRIVATE othello_engine othello_records terminal)
