#pragma once

#include <map>
#include <optional>

#include "play/store/stored_file.hpp"
#include "support/base/file_lock.hpp"
#include "support/base/writer.hpp"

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
    /// each time. Solving it before it is due changes nothing.
    void note(base::Writer& writer, const std::string& name, const std::string& puzzle, bool solved,
              store::Timestamp now);

    /// Names the file and the cause, if it could not be read.
    const std::string& problem() const { return problem_; }

private:
    using Key = std::pair<std::string, std::string>;  ///< The person and the puzzle.
    using Repetitions = std::map<Key, Repetition>;

    static Repetitions parse(std::string_view content);
    static std::string to_json(const Repetitions& entries);

    store::StoredFile file_;
    Repetitions entries_;
    std::string problem_;
};

}  // namespace puzzles
