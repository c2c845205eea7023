add_library(othello_engine STATIC engine.cpp features.cpp levels.cpp weights.cpp)
target_link_libraries(othello_engine PUBLIC othello::rules analysis)
set(weights ${CMAKE_CURRENT_SOURCE_DIR}/weights.bin)
set_source_files_properties(weights.cpp PROPERTIES
  COMPILE_DEFINITIONS WEIGHTS_FILE="${weights}" OBJECT_DEPENDS ${weights})
# Even a build for debugging has to finish its searches.
target_compile_options(othello_engine PRIVATE $<$<NOT:$<CONFIG:Release>>:-O1>)
# GCC would make copies of small functions that it then fails to compile for AVX2, and would pass a
# position's two words through memory to pair them.
target_compile_options(othello_engine PRIVATE
  $<$<CXX_COMPILER_ID:GNU>:-fno-ipa-sra> $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
# A fused multiply-add would give some processors other estimates than the rest.
target_compile_options(othello_engine PRIVATE -ffp-contract=off)
