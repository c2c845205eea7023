#pragma once

#include <chrono>

#include "harness/pty.hpp"

namespace bench {

inline double seconds_until(harness::Pty& program, std::string_view keys, std::string_view text) {
    const auto start = std::chrono::steady_clock::now();
    program.type(keys);
    program.see(text);
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

inline double status_field(const harness::Pty& program, const std::string& name) {
    const auto status = harness::read_file("/proc/" + std::to_string(program.id()) + "/status");
    return std::stod(status.substr(status.find("\n" + name) + name.size() + 1));
}

}  // namespace bench
