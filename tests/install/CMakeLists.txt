# An outside project. It builds the example on each library's page, so that those stay true.
cmake_minimum_required(VERSION 3.21)
project(outside LANGUAGES CXX)

foreach(game othello onitama)
  find_package(${game} 1.0 REQUIRED)
  file(READ ../../docs/${game}-library.md page)
  string(REGEX MATCH "```cpp\n([^`]*)```" block "${page}")
  file(WRITE ${PROJECT_BINARY_DIR}/${game}.cpp "${CMAKE_MATCH_1}")
  add_executable(${game}_example ${PROJECT_BINARY_DIR}/${game}.cpp)
  target_link_libraries(${game}_example PRIVATE ${game}::rules)
endforeach()
