#pragma once

#include <cstddef>
#include <string>

/// All that differs between Linux and macOS.
namespace base {

/// The path of the running program, or a link to it.
std::string program_path();

/// How many cores this process is allowed to run on.
int usable_cores();

/// Asks for this memory to be in large pages, where the system has them.
void prefer_large_pages(void* memory, std::size_t bytes);

}  // namespace base
