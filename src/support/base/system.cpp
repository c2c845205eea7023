#include "support/base/system.hpp"

#include <algorithm>
#include <thread>

#ifdef __APPLE__

#include <mach-o/dyld.h>

#include <array>
#include <climits>

std::string base::program_path() {
    std::array<char, PATH_MAX> path{};
    std::uint32_t size = path.size();
    return _NSGetExecutablePath(path.data(), &size) == 0 ? path.data() : "";
}

int base::usable_cores() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void base::prefer_large_pages(void*, std::size_t) {}

#else

#include <sched.h>
#include <sys/mman.h>

std::string base::program_path() { return "/proc/self/exe"; }

int base::usable_cores() {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void base::prefer_large_pages(void* memory, std::size_t bytes) {
    madvise(memory, bytes, MADV_HUGEPAGE);
}

#endif
