#pragma once

#include <stdexcept>

namespace base {

/// Something a player asked for and cannot have. The text tells them why.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace base
