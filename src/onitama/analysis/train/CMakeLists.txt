add_executable(train_onitama EXCLUDE_FROM_ALL main.cpp model.cpp self_play.cpp)
set_target_properties(train_onitama PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(train_onitama PRIVATE onitama_engine)
target_compile_options(train_onitama PRIVATE -ffp-contract=off)
