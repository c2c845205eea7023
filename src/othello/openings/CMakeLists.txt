add_library(othello_openings STATIC explorer.cpp names.cpp)
target_link_libraries(othello_openings PUBLIC othello_records)
