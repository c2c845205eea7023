#pragma once

// The cheapest header that has fmt::format, which left core.h in version 11.
#include <fmt/core.h>
#if FMT_VERSION >= 110000
#include <fmt/format.h>
#endif
