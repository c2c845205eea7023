add_library(text STATIC input.cpp file_lock.cpp strings.cpp translate.cpp unicode.cpp)
target_include_directories(text SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
target_link_libraries(text PUBLIC fmt::fmt PRIVATE Intl::Intl)
