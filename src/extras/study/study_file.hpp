#pragma once

#include "play/store/archive.hpp"

/// The parts of a study's file that need no move type.
namespace study {

/// Eight characters that stand for a text, and are the same in every release.
std::string digest(std::string_view content);

/// The id of the study of a record or a position. It depends on the start and the moves alone.
std::string study_id(const store::Archive& archive, const store::Snapshot& game);

/// Throws std::runtime_error if the content is damaged, or is of a game with another start.
store::Snapshot parse_study(std::string_view content, const store::Kind& kind,
                            const game::Fields& setup);

/// The fingerprint that a study of format 3 kept of this record.
std::string format_3_fingerprint(const store::Snapshot& record, const store::Kind& kind);

std::string not_saved(const std::string& cause);

/// The edits, a line each, for a player who must copy them by hand.
std::string in_words(const std::vector<store::Edit>& edits);

}  // namespace study
