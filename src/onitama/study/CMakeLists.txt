add_layer(onitama_study card_sheet.cpp coach.cpp lessons.cpp reasons.cpp voice.cpp)
target_link_libraries(onitama_study PUBLIC onitama_view onitama_engine)
