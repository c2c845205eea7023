add_executable(train EXCLUDE_FROM_ALL main.cpp model.cpp self_play.cpp)
set_target_properties(train PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(train PRIVATE othello_engine)
target_compile_options(train PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-ipa-sra> -ffp-contract=off)
