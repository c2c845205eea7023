#pragma once

#include <map>
#include <optional>

#include "play/store/stored_file.hpp"
#include "support/base/file_lock.hpp"

namespace puzzles {

/// Which puzzles each person has met, and when each is to come back. A file that cannot be read is
/// never written.
class Schedule {
public:
    struct Repetition {
        int streak = 0;  ///< How often it has been solved since it was last missed.
        store::Timestamp due;
    };

    explicit Schedule(base::Path path);

    std::optional<Repetition> find(const std::string& name, const std::string& puzzle) const;

    /// A missed puzzle is due at once. A solved one is after a day, and then three times as long
    /// each time.
    void note(const std::string& name, const std::string& puzzle, bool solved,
              store::Timestamp now);

    /// Empty while all is well.
    const std::string& warning() const { return warning_; }

private:
    using Repetitions = std::map<std::pair<std::string, std::string>, Repetition>;

    void parse(std::string_view content);
    std::string json() const;

    store::StoredFile file_;
    Repetitions entries_;
    Repetitions unsaved_;
    std::string warning_;
};

}  // namespace puzzles
