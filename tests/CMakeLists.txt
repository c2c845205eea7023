find_package(Catch2 QUIET)
pkg_check_modules(vterm QUIET IMPORTED_TARGET vterm)
if(NOT Catch2_FOUND OR NOT vterm_FOUND)
  message(STATUS "No tests: they need Catch2 and libvterm")
  return()
endif()

include_directories(.)
add_compile_definitions(SOURCE_DIR="${PROJECT_SOURCE_DIR}" BINARY_DIR="${PROJECT_BINARY_DIR}"
                        CMAKE_PROGRAM="${CMAKE_COMMAND}" CXX_COMPILER="${CMAKE_CXX_COMPILER}")

add_library(harness STATIC harness/files.cpp harness/oracle.cpp harness/program.cpp harness/pty.cpp)
target_link_libraries(harness PUBLIC othello::rules core PkgConfig::vterm util)
add_dependencies(harness games)

add_executable(bare_othello bare/main.cpp)
target_link_libraries(bare_othello PRIVATE othello_view)
target_compile_options(bare_othello PRIVATE -O0)

add_executable(unit_tests harness/main.cpp harness/scripted_terminal.cpp evening/ledger.cpp)
# A folder's tests are compiled as one file. The two games' namespaces would clash.
set_target_properties(unit_tests PROPERTIES UNITY_BUILD_MODE GROUP)
function(add_tests group)
  list(TRANSFORM ARGN APPEND /*_test.cpp)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  target_sources(unit_tests PRIVATE ${sources})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
endfunction()
add_tests(programs e2e)
add_tests(evening evening)
add_tests(onitama onitama)
add_tests(othello othello support play extras)
target_link_libraries(unit_tests PRIVATE harness othello_extras onitama_extras Catch2::Catch2)
# Optimising the tests would cost more time than it saves.
target_compile_options(unit_tests PRIVATE -O0)

add_dependencies(unit_tests bare_othello train train_onitama)
include(Catch)
catch_discover_tests(unit_tests PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED:" TIMEOUT 300)


find_package(benchmark QUIET)
if(benchmark_FOUND)
  add_executable(bench EXCLUDE_FROM_ALL
    bench/engine.cpp bench/matches.cpp bench/onitama.cpp bench/probcut.cpp
    bench/records.cpp bench/responsiveness.cpp bench/reviews.cpp bench/ruler.cpp bench/saved_games.cpp)
  target_compile_options(bench PRIVATE -O1)
  set_target_properties(bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_libraries(bench PRIVATE harness othello_extras onitama_extras benchmark::benchmark_main)
endif()

# It links only with clang's -fsanitize=fuzzer; see docs/architecture.md.
add_executable(fuzz_records EXCLUDE_FROM_ALL fuzz/records.cpp)
target_link_libraries(fuzz_records PRIVATE othello_records onitama_extras)
target_link_options(fuzz_records PRIVATE -fsanitize=fuzzer)
