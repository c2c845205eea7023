#pragma once

#include <map>
#include <optional>

#include "base/file_lock.hpp"
#include "store/timestamp.hpp"

namespace puzzles {

/// Which puzzles each name has met, and when each is to come back.
class Schedule {
public:
    struct Entry {
        int streak = 0;  ///< How often it has been solved since it was last missed.
        store::Timestamp due;
    };

    explicit Schedule(base::Path path);

    std::optional<Entry> find(const std::string& name, const std::string& puzzle) const;

    /// A missed puzzle is due at once. A solved one is after a day, and then three times as long
    /// each time.
    void note(const std::string& name, const std::string& puzzle, bool solved,
              store::Timestamp now);

private:
    using Entries = std::map<std::pair<std::string, std::string>, Entry>;

    Entries read() const;

    base::Path path_;
    Entries entries_;
};

}  // namespace puzzles
