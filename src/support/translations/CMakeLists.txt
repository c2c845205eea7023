set(folder ${PROJECT_BINARY_DIR}/locale/pt_BR/LC_MESSAGES)
add_custom_command(OUTPUT ${folder}/othello.mo DEPENDS pt_BR.po
  COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
  COMMAND ${GETTEXT_MSGFMT_EXECUTABLE} --check -o ${folder}/othello.mo ${CMAKE_CURRENT_SOURCE_DIR}/pt_BR.po)
add_custom_target(translations DEPENDS ${folder}/othello.mo)
install(DIRECTORY ${PROJECT_BINARY_DIR}/locale/ TYPE LOCALE)
