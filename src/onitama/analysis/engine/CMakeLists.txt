add_library(onitama_engine STATIC endgames.cpp engine.cpp network.cpp prover.cpp)
target_link_libraries(onitama_engine PUBLIC onitama_view extras)
set(weights ${CMAKE_CURRENT_SOURCE_DIR}/weights.bin)
set_source_files_properties(network.cpp PROPERTIES
  COMPILE_DEFINITIONS WEIGHTS_FILE="${weights}" OBJECT_DEPENDS ${weights})
target_compile_options(onitama_engine PRIVATE
  $<IF:$<CONFIG:Release>,-O2,-O1> $<$<CXX_COMPILER_ID:GNU>:-fno-ipa-sra>)
