add_layer(app command_line.cpp completion.cpp launch.cpp usage.cpp)
target_link_libraries(app PUBLIC modes PRIVATE CLI11::CLI11)
target_compile_definitions(app PUBLIC VERSION="${PROJECT_VERSION}")
set_source_files_properties(command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
