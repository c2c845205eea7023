#pragma once

#include <chrono>
#include <string>

namespace store {

using Timestamp = std::chrono::sys_time<std::chrono::milliseconds>;

Timestamp current_time();

/// `format` is strftime's, such as "%Y-%m-%d".
std::string local_time(Timestamp time, const char* format);

}  // namespace store
