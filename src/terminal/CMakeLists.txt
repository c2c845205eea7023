add_layer(terminal
  canvas.cpp curses_terminal.cpp key_decoder.cpp line_reader.cpp process.cpp progress.cpp)
target_compile_definitions(terminal PRIVATE NCURSES_NOMACROS NCURSES_WIDECHAR=1)
target_link_libraries(terminal PUBLIC base PRIVATE PkgConfig::ncurses)
# The macros of curses must reach no other file.
set_source_files_properties(curses_terminal.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
