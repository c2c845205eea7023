cmake_minimum_required(VERSION 3.21)
project(othello VERSION 1.2.0 LANGUAGES CXX
        DESCRIPTION "Othello and Onitama for two people at one terminal")

option(BUILD_GAMES "Build the games. Without them, the two libraries need no package"
       ${PROJECT_IS_TOP_LEVEL})
option(BUILD_TESTING "Build the tests, if Catch2 and libvterm are installed" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Release or Debug" FORCE)
endif()
# Reading the standard headers is most of the cost of a file, so each library is compiled as one.
option(CMAKE_UNITY_BUILD "Compile each library as one file" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)  # Make need not finish one library before it starts the next.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-pipe -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)  # GCC bug 105329: false alarms inside std::string.
endif()
include_directories(src)
include(GNUInstallDirs)
include(src/support/cmake/targets.cmake)
if(BUILD_GAMES)
  build_before_installing()
endif()

add_subdirectory(src/othello/rules)
add_subdirectory(src/onitama/rules)
if(NOT BUILD_GAMES)
  return()
endif()

find_package(fmt REQUIRED)
find_package(Gettext REQUIRED)
find_package(Intl REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(ncurses REQUIRED IMPORTED_TARGET ncursesw)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

add_subdirectory(src)
add_custom_target(games DEPENDS othello onitama)
include(src/support/cmake/package.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
