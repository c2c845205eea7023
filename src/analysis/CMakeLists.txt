add_layer(analysis analyst.cpp limits.cpp review.cpp)
target_link_libraries(analysis PUBLIC game Threads::Threads)
