add_layer(store archive.cpp autosave.cpp kept_review.cpp schedule.cpp save_format.cpp standings.cpp timestamp.cpp)
target_link_libraries(store PUBLIC game)
