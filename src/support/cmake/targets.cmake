include(CMakePackageConfigHelpers)

# ./run builds one game only, so installing first builds whatever else it needs.
function(build_before_installing)
  add_custom_target(installable)
  cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
  install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND \"${CMAKE_COMMAND}\"
                  --build \"${PROJECT_BINARY_DIR}\" --target installable --parallel ${cores})")
endfunction()

# A public library: its headers are in include/GAME, and others link it as GAME::rules.
function(add_rules_library game)
  add_library(${game}_rules STATIC ${ARGN})
  add_library(${game}::rules ALIAS ${game}_rules)
  set_target_properties(${game}_rules PROPERTIES EXPORT_NAME rules POSITION_INDEPENDENT_CODE ON)
  target_compile_features(${game}_rules PUBLIC cxx_std_20)
  target_include_directories(${game}_rules PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)

  set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/${game})
  write_basic_package_version_file(${game}ConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
  install(TARGETS ${game}_rules EXPORT ${game} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/${game} TYPE INCLUDE)
  install(EXPORT ${game} NAMESPACE ${game}:: FILE ${game}Config.cmake DESTINATION ${package_folder})
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${game}ConfigVersion.cmake DESTINATION ${package_folder})
endfunction()

# A library of all the sources in these folders. Players wait for the first build, so a release
# optimises each only as far as its `level`: code that waits on people needs little.
function(add_folders name level)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_library(${name} STATIC ${sources})
  target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:${level}>)
endfunction()

# A program that people play, built as build/GAME. The optimised libraries are named so that they
# are linked first, since the linker keeps the first copy of each template that it meets.
function(add_game_program game)
  list(TRANSFORM ARGN REPLACE ".+" "$<TARGET_OBJECTS:\\0>")
  add_executable(${game} main.cpp ${ARGN})
  set_target_properties(${game} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_libraries(${game} PRIVATE ${game}_extras)
  add_dependencies(${game} translations)
  install(TARGETS ${game})

  set(made ${PROJECT_BINARY_DIR}/completions)
  add_custom_command(OUTPUT ${made}/${game}.bash ${made}/_${game} DEPENDS ${game}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${made}
    COMMAND env LC_ALL=C $<TARGET_FILE:${game}> --completion bash > ${made}/${game}.bash
    COMMAND env LC_ALL=C $<TARGET_FILE:${game}> --completion zsh > ${made}/_${game})
  add_custom_target(${game}_completion ALL DEPENDS ${made}/${game}.bash)
  add_dependencies(installable ${game}_completion)
  install(FILES ${PROJECT_SOURCE_DIR}/docs/man/${game}.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
  install(FILES ${made}/${game}.bash RENAME ${game}
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(FILES ${made}/_${game} DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
endfunction()
