#pragma once

#include <string>

namespace othello::records {

struct Date {
    std::string known;     ///< As 2021-03-11, 2021-03, 2021 or nothing: as much as is certain.
    bool unclear = false;  ///< There was more, such as a day that could be the month.
};

/// Reads 2021.03.11, 2021.??.??, 11 March 2021, 25/03/2021 and seconds since 1970.
Date parse_date(std::string_view text);

}  // namespace othello::records
