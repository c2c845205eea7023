add_library(othello_engine STATIC
  engine.cpp features.cpp levels.cpp portable_worker.cpp root.cpp weights.cpp worker.cpp)
target_link_libraries(othello_engine PUBLIC othello::rules extras)
set(weights ${CMAKE_CURRENT_SOURCE_DIR}/weights.bin)
set_source_files_properties(weights.cpp PROPERTIES
  COMPILE_DEFINITIONS WEIGHTS_FILE="${weights}" OBJECT_DEPENDS ${weights})
# A search spends nearly all its time in a worker, so only that is fully optimised; on x86-64, only
# the workers for AVX2 and AVX-512. Even a build for debugging needs -O1 to finish its searches.
target_compile_options(othello_engine PRIVATE -O1)
set(hot_sources worker.cpp)
if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|amd64")
  list(APPEND hot_sources portable_worker.cpp)
endif()
set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
# GCC would make copies of small functions that it then fails to compile for AVX2, and would pass a
# position's two words through memory to pair them.
target_compile_options(othello_engine PRIVATE
  $<$<CXX_COMPILER_ID:GNU>:-fno-ipa-sra> $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
# A fused multiply-add would give some processors other estimates than the rest.
target_compile_options(othello_engine PRIVATE -ffp-contract=off)
