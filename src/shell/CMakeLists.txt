add_layer(shell chrome.cpp command.cpp curses_loop.cpp form.cpp frame.cpp grid.cpp label.cpp pager.cpp
  picker.cpp plain_loop.cpp prompt.cpp shell.cpp)
target_link_libraries(shell PUBLIC terminal)
