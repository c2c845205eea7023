#pragma once

#include "play/store/archive.hpp"

namespace store {

/// The file of one study: a game in the save format, with its variations and notes. One that cannot
/// be read is never written.
class StudyFile {
public:
    /// With an empty `id` there is no file, and no warning.
    StudyFile(Archive archive, std::string id) : archive_(std::move(archive)), id_(std::move(id)) {}

    /// Nothing if there is no file yet, or a warning. It must be of a game with this setup.
    std::optional<Snapshot> read(const Fields& setup);

    /// Writes what `edit` makes of the file as it is now. False if that failed.
    bool update(const Fields& setup,
                const std::function<Snapshot(const std::optional<Snapshot>&)>& edit);

    /// Empty while all is well.
    const std::string& warning() const { return warning_; }

    bool exists() const { return !id_.empty() && file().exists(); }
    const std::string& id() const { return id_; }
    const Kind& kind() const { return archive_.kind(); }

private:
    StoredFile file() const { return {archive_.study_place(id_)}; }
    Snapshot parse(std::string_view content, const Fields& setup) const;

    Archive archive_;
    std::string id_;
    std::string warning_;
};

/// An id for the study of a record or a position: the same for the same start, players and moves.
std::string study_id(const Snapshot& game);

/// Differs whenever anything in the game does.
std::string fingerprint(const Snapshot& game, const Kind& kind);

}  // namespace store
