#pragma once

#include <stdexcept>

namespace base {

/// Thrown when a player's request cannot be granted. The text tells them why.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace base
