add_library(othello_records STATIC
  annotations.cpp board_text.cpp dates.cpp fields.cpp json_reader.cpp move_line.cpp pgn_reader.cpp read.cpp
  record.cpp shelf.cpp spreadsheet_reader.cpp text_reader.cpp tokens.cpp tree_game.cpp
  tree_reader.cpp write.cpp wthor_reader.cpp)
target_link_libraries(othello_records PUBLIC othello::rules base PRIVATE Iconv::Iconv)
