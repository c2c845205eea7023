add_library(base STATIC
  input.cpp file_lock.cpp json.cpp keywords.cpp strings.cpp translate.cpp unicode.cpp)
target_link_libraries(base PUBLIC fmt::fmt PRIVATE Intl::Intl nlohmann_json::nlohmann_json
                      PkgConfig::utf8proc)
# The slowest file by far: it compiles beside the rest, and more optimisation gains it little.
set_source_files_properties(json.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
file(RELATIVE_PATH installed_locale ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LOCALEDIR})
target_compile_definitions(base PRIVATE INSTALLED_LOCALE="${installed_locale}")
