add_layer(app command_line.cpp completion.cpp launch.cpp usage.cpp)
target_link_libraries(app PUBLIC modes)
target_compile_definitions(app PUBLIC VERSION="${PROJECT_VERSION}")
