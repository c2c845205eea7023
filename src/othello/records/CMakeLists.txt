add_library(othello_records STATIC
  fields.cpp move_word.cpp pgn_reader.cpp read.cpp record.cpp transcript_line.cpp
  transcript_reader.cpp tree_game.cpp tree_reader.cpp write.cpp wthor_reader.cpp)
target_link_libraries(othello_records PUBLIC othello::rules base)
