set(weights ${CMAKE_CURRENT_BINARY_DIR}/weights.cpp)
add_custom_command(OUTPUT ${weights} DEPENDS weights.bin embed_weights.cmake
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${weights} -P embed_weights.cmake
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_source_files_properties(${weights} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

add_library(othello_engine STATIC
  engine.cpp patterns.cpp player.cpp table.cpp ${weights})
target_link_libraries(othello_engine PUBLIC othello::rules Threads::Threads)
# Even a build for debugging has to finish its searches.
target_compile_options(othello_engine PRIVATE $<$<NOT:$<CONFIG:Release>>:-O1>)
# GCC would make copies of small functions that it then fails to compile for AVX2.
target_compile_options(othello_engine PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-ipa-sra>)
