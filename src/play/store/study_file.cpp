#include "play/store/study_file.hpp"

#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace store {
namespace {

/// FNV-1a, since std::hash may change between releases.
std::string digest(std::string_view content) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const unsigned char byte : content) hash = (hash ^ byte) * 0x100000001b3;
    std::string symbols(8, ' ');
    for (char& symbol : symbols) {
        symbol = id_symbols[hash % id_symbols.size()];
        hash /= id_symbols.size();
    }
    return symbols;
}

/// The other fields say how the game came to have this start.
std::string start_of(const Fields& setup) {
    const auto field = setup.find(setup.contains("start") ? "start" : "cards");
    return field == setup.end() ? "" : field->second;
}

std::string not_saved(const std::string& cause) {
    return text::tr("Warning: this study is not being saved ({}).", text::printable(cause));
}

}  // namespace

bool StudyFile::exists() const {
    std::error_code missing;
    return !id_.empty() && std::filesystem::exists(archive_.study_place(id_), missing);
}

base::FileLock StudyFile::lock() const {
    return id_.empty() ? base::FileLock() : lock_folder_of(archive_.study_place(id_));
}

std::optional<Snapshot> StudyFile::read(const Fields& setup) try {
    if (std::exchange(unreadable_, false)) warning_.clear();
    if (!exists()) return std::nullopt;
    const Path path = archive_.study_place(id_);
    auto snapshot = archive_.read(path);
    if (start_of(snapshot.setup) != start_of(setup))
        throw std::runtime_error(path.string() + ": " + text::tr("it is of another game"));
    return snapshot;
} catch (const std::runtime_error& error) {
    unreadable_ = true;
    warning_ = not_saved(error.what());
    return std::nullopt;
}

bool StudyFile::write(Snapshot snapshot) try {
    if (id_.empty() || unreadable_) return false;
    snapshot.saved_at = current_time();
    snapshot.is_study = true;
    write_stored(archive_.study_place(id_), to_json(snapshot, kind()), max_study_mebibytes);
    warning_.clear();
    return true;
} catch (const std::runtime_error& error) {
    warning_ = not_saved(error.what());
    return false;
}

std::string study_id(const Snapshot& game) {
    const auto& seats = game.terms.seats;
    return digest(start_of(game.setup) + '\n' + game.moves + '\n' + seats.first.name + '\n' +
                  seats.second.name);
}

std::string fingerprint(const Snapshot& game, const Kind& kind) {
    return digest(to_json(game, kind));
}

}  // namespace store
