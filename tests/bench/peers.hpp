#pragma once

#include <cstdlib>
#include <stdexcept>

#include "harness/program.hpp"

namespace bench {

/// A peer is run in its own folder, where its data is. The variable `name` gives its path.
inline harness::Arguments peer(const char* name, const std::string& options) {
    const char* path = std::getenv(name);
    if (!path) throw std::runtime_error(std::string("set ") + name + " to the peer's path");
    return {"sh", "-c", R"sh(cd "$(dirname "$0")" && exec "$0" )sh" + options, path};
}

}  // namespace bench
