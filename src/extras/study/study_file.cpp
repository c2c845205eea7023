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

/// The starting position or deal. The other fields of a setup only say how it came about.
std::string start_of(const Fields& setup) {
    const auto field = setup.find(setup.contains("start") ? "start" : "cards");
    return field == setup.end() ? "" : field->second;
}

std::string not_saved(const std::string& cause) {
    return text::tr("Warning: this study is not being saved ({}).", text::printable(cause));
}

}  // namespace

Snapshot StudyFile::parse(std::string_view content, const Fields& setup) const {
    auto snapshot = kind().replay(from_json(content, kind())).content;
    if (start_of(snapshot.setup) != start_of(setup))
        throw std::runtime_error(text::tr("it is of another game"));
    return snapshot;
}

std::optional<Snapshot> StudyFile::read(const Fields& setup) try {
    std::optional<Snapshot> kept;
    if (!id_.empty()) file().read([&](auto content) { kept = parse(content, setup); });
    return kept;
} catch (const std::runtime_error& error) {
    warning_ = not_saved(error.what());
    return std::nullopt;
}

bool StudyFile::update(const Fields& setup,
                       const std::function<Snapshot(const std::optional<Snapshot>&)>& edit) try {
    if (id_.empty()) return false;
    std::optional<Snapshot> kept;
    file().update([&](auto content) { kept = parse(content, setup); },
                  [&] {
                      Snapshot snapshot = edit(kept);
                      snapshot.saved_at = current_time();
                      snapshot.is_study = true;
                      return to_json(snapshot, kind());
                  });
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
