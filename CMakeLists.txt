cmake_minimum_required(VERSION 3.20)
project(othello VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Othello and Onitama for two people at one terminal")

option(BUILD_TESTING "Build the tests, if Catch2 and libvterm are installed" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Release or Debug" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)  # GCC bug 105329: false alarms inside std::string.
endif()
include_directories(src)
include(GNUInstallDirs)
include(src/cmake/targets.cmake)

add_subdirectory(src/othello/rules)

set(CURSES_NEED_WIDE ON)
set(CURSES_NEED_NCURSES ON)
find_package(Curses REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(Intl REQUIRED)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

add_subdirectory(src/text)
add_subdirectory(src/terminal)
add_subdirectory(src/play)
add_subdirectory(src/othello/ui)
add_subdirectory(src/othello/cli)
add_custom_target(games DEPENDS othello)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
