set(locale ${PROJECT_BINARY_DIR}/locale)
set(messages ${CMAKE_CURRENT_SOURCE_DIR}/pt.po)
# English needs a catalogue too, or LANGUAGE=en:pt would go on to Portuguese.
add_custom_command(OUTPUT ${locale}/pt/LC_MESSAGES/othello.mo DEPENDS pt.po VERBATIM
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${locale}
  COMMAND ${CMAKE_COMMAND} -E make_directory ${locale}/pt/LC_MESSAGES ${locale}/en/LC_MESSAGES
  COMMAND sed -e [[s/^\(msgstr[^ ]*\) .*/\1 ""/]] -e "s/Language: pt/Language: en/" ${messages}
          | msgen - | ${GETTEXT_MSGFMT_EXECUTABLE} -o ${locale}/en/LC_MESSAGES/othello.mo -
  COMMAND ${GETTEXT_MSGFMT_EXECUTABLE} --check -o ${locale}/pt/LC_MESSAGES/othello.mo ${messages})
add_custom_target(translations DEPENDS ${locale}/pt/LC_MESSAGES/othello.mo)
install(DIRECTORY ${locale}/ TYPE LOCALE)
