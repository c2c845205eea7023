#pragma once

#include "evening/ledger.hpp"
#include "harness/files.hpp"

namespace evening {

/// The test's own account of the comments of an evening. Each is a word that comes only once: a
/// player's begin with "note", and those in the club's record file with "remark".
class NotesLedger {
public:
    /// The comments that the players have seen on a board, and not erased.
    std::set<std::string> written;

    /// A command that erases notes was given since the last check.
    bool may_have_erased = false;

    /// Call while no warning stands. Throws a Violation.
    void check(const std::filesystem::path& studies) {
        std::string all;
        std::error_code missing;
        for (const auto& file : std::filesystem::directory_iterator(studies, missing))
            all += harness::read_file(file);
        if (all.find("remark") != std::string::npos)
            throw Violation("the store keeps no copy of a file", "a study holds its remark");
        const auto is_gone = [&](const std::string& note) {
            return all.find(note) == std::string::npos;
        };
        if (std::exchange(may_have_erased, false)) std::erase_if(written, is_gone);
        for (const std::string& note : written) {
            if (is_gone(note)) throw Violation("what was written is on disk", note);
        }
    }
};

}  // namespace evening
