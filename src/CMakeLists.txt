# Text and files, which bulk reading spends its time in.
add_folders(base -O1 support/base)
target_link_libraries(base PUBLIC fmt::fmt nlohmann_json::nlohmann_json
  PRIVATE Intl::Intl PkgConfig::utf8proc)
file(RELATIVE_PATH installed_locale ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LOCALEDIR})
target_compile_definitions(base PRIVATE INSTALLED_LOCALE="${installed_locale}")

# The two-player game, for any rules.
add_folders(core -Og support/terminal support/shell play/game play/store play/two_player play/app)
target_link_libraries(core PUBLIC base PRIVATE PkgConfig::ncurses)
target_compile_definitions(core PUBLIC VERSION="${PROJECT_VERSION}"
  PRIVATE NCURSES_NOMACROS NCURSES_WIDECHAR=1)
# The macros of curses must reach no other file.
set_source_files_properties(support/terminal/curses_terminal.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# What the two games' record files share.
add_folders(pgn -O2 extras/records/pgn)
target_link_libraries(pgn PUBLIC core)

# The extras, for any rules.
add_folders(extras -O0 extras extras/analysis extras/computer extras/study
  extras/practice/puzzles extras/practice/progress extras/records/files)
target_link_libraries(extras PUBLIC core pgn Threads::Threads)

add_subdirectory(support/translations)
add_subdirectory(othello)
add_subdirectory(onitama)
