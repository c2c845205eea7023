#pragma once

#include <array>
#include <string_view>
#include <utility>

namespace othello::records {

/// GGF has no way to escape, and its readers end a value at the first ]. These stand in for the
/// characters that could mislead one. They are applied in this order and undone in reverse.
inline constexpr std::array<std::pair<std::string_view, std::string_view>, 5> ggf_escapes{
    {{"%", "%25"}, {"[", "%5B"}, {"]", "%5D"}, {"\\", "%5C"}, {";", "%3B"}}};

}  // namespace othello::records
