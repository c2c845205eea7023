#include "play/store/timestamp.hpp"

#include <array>
#include <ctime>

namespace store {

using std::chrono::floor;
using std::chrono::milliseconds;
using std::chrono::seconds;
using std::chrono::system_clock;

Timestamp current_time() { return floor<milliseconds>(system_clock::now()); }

std::string local_time(Timestamp time, const char* format) {
    const std::time_t whole_seconds = floor<seconds>(time).time_since_epoch().count();
    std::tm parts{};
    localtime_r(&whole_seconds, &parts);
    std::array<char, 32> written{};
    return {written.data(), std::strftime(written.data(), written.size(), format, &parts)};
}

}  // namespace store
