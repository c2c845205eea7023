#pragma once

#include <string>
#include <string_view>

namespace pgn {

struct Date {
    std::string known;     ///< The certain part: 2021-03-11, 2021-03, 2021 or nothing.
    bool unclear = false;  ///< Part of the date was unclear, such as a day that could be the month.
};

/// Reads 2021.03.11, 2021.??.??, 11 March 2021, 11 de março de 2021, 25/03/2021 and seconds since
/// 1970.
Date parse_date(std::string_view text);

}  // namespace pgn
