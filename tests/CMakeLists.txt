find_package(Catch2 QUIET)
find_package(PkgConfig QUIET)
if(PkgConfig_FOUND)
  pkg_check_modules(vterm QUIET IMPORTED_TARGET vterm)
endif()
if(NOT Catch2_FOUND OR NOT vterm_FOUND)
  message(STATUS "No tests: they need Catch2, libvterm and pkg-config")
  return()
endif()

include_directories(.)
add_compile_definitions(SOURCE_DIR="${PROJECT_SOURCE_DIR}" BINARY_DIR="${PROJECT_BINARY_DIR}"
                        CMAKE_PROGRAM="${CMAKE_COMMAND}" CXX_COMPILER="${CMAKE_CXX_COMPILER}")

add_library(test_support STATIC support/files.cpp support/oracle.cpp support/program.cpp support/pty.cpp)
target_link_libraries(test_support PUBLIC othello::rules base PkgConfig::vterm util)
add_dependencies(test_support games)

add_executable(unit_tests
  support/main.cpp
  support/scripted_terminal.cpp
  e2e/engine_test.cpp
  e2e/install_test.cpp
  e2e/onitama_test.cpp
  e2e/othello_plain_test.cpp
  e2e/portuguese_test.cpp
  e2e/records_test.cpp
  e2e/saving_test.cpp
  e2e/terminal_test.cpp
  onitama/deck_file_test.cpp
  onitama/library_test.cpp
  onitama/play_test.cpp
  othello/engine_test.cpp
  othello/notation_test.cpp
  othello/records_test.cpp
  othello/rules_test.cpp
  othello/screen_test.cpp
  othello/session_test.cpp
  play/clock_test.cpp
  play/match_test.cpp
  play/saving_test.cpp
  terminal/canvas_test.cpp
  base/text_test.cpp
)
target_link_libraries(unit_tests PRIVATE test_support othello_ui onitama_ui Catch2::Catch2)
# Optimising the tests would cost more time than it saves.
target_compile_options(unit_tests PRIVATE -O0)

include(Catch)
catch_discover_tests(unit_tests PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED:" TIMEOUT 300)


find_package(benchmark QUIET)
if(benchmark_FOUND)
  add_executable(bench EXCLUDE_FROM_ALL
    bench/engine.cpp bench/gtp_match.cpp bench/onitama_perft.cpp
    bench/records.cpp bench/responsiveness.cpp bench/saved_games.cpp)
  set_target_properties(bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_libraries(bench PRIVATE test_support othello_ui onitama_ui benchmark::benchmark_main)
endif()

# It links only with clang's -fsanitize=fuzzer; see docs/architecture.md.
add_executable(fuzz_records EXCLUDE_FROM_ALL fuzz/records.cpp)
target_link_libraries(fuzz_records PRIVATE othello_records)
target_link_options(fuzz_records PRIVATE -fsanitize=fuzzer)
