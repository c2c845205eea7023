add_library(base STATIC input.cpp file_lock.cpp keywords.cpp strings.cpp translate.cpp unicode.cpp)
target_link_libraries(base PUBLIC fmt::fmt PRIVATE Intl::Intl PkgConfig::utf8proc)
file(RELATIVE_PATH installed_locale ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LOCALEDIR})
target_compile_definitions(base PRIVATE INSTALLED_LOCALE="${installed_locale}")
