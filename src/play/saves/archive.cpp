#include "play/saves/archive.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/input.hpp"
#include "base/unicode.hpp"

namespace play {
namespace {

namespace fs = std::filesystem;

constexpr const char* finished_folder = "finished";

void gather(const Path& folder, std::vector<Path>& paths, std::size_t most = SIZE_MAX) {
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator(folder, missing)) {
        if (entry.path().extension() == ".json" && entry.is_regular_file(missing))
            paths.push_back(entry);
        if (paths.size() == most) return;
    }
}

Path from_environment(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

}  // namespace

bool goes_on(const Contest& contest) {
    return !contest.outcome() || (contest.earlier.length > 0 && !contest.match().over());
}

Archive Archive::of_user(const GameKind& kind) {
    const Path state = from_environment("XDG_STATE_HOME");
    return {kind, (state.empty() ? from_environment("HOME") / ".local/state" : state) / kind.name};
}

Archive::Listing Archive::all() const {
    std::vector<Path> paths;
    gather(folder_, paths);
    gather(folder_ / finished_folder, paths);
    return list(paths);
}

Archive::Listing Archive::resumable() const {
    std::vector<Path> paths;
    gather(folder_, paths);
    auto listing = list(paths);
    std::erase_if(listing.games, [](const SavedGame& saved) { return !saved.resumable; });
    return listing;
}

bool Archive::has_resumable() const {
    std::vector<Path> paths;
    gather(folder_, paths, 8);
    return std::ranges::any_of(paths, [&](const Path& path) {
        return std::ranges::any_of(list({path}).games, &SavedGame::resumable);
    });
}

Archive::Listing Archive::list(const std::vector<Path>& paths) const {
    Listing listing;
    for (const Path& path : paths) {
        try {
            listing.games.push_back(read(path));
        } catch (const std::runtime_error& error) {
            listing.problems.push_back(text::printable(error.what()));
        }
    }
    std::ranges::sort(listing.games, std::greater(), &SavedGame::saved_at);
    std::ranges::sort(listing.problems);
    return listing;
}

std::optional<Path> Archive::find(const std::string& id) const {
    if (id.find('/') != std::string::npos) return std::nullopt;
    for (const bool finished : {false, true}) {
        if (std::error_code missing; fs::is_regular_file(place(id, finished), missing))
            return place(id, finished);
    }
    return std::nullopt;
}

SavedGame Archive::read(const Path& path) const {
    try {
        SavedGame saved{from_json(text::read_input(path, max_save_mebibytes), kind_), path};
        const bool put_away = path.parent_path() != folder_;
        saved.resumable = !saved.contest.outcome() || (goes_on(saved.contest) && !put_away);
        return saved;
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(path.string() + ": " + error.what());
    }
}

std::string Archive::unused_id() const {
    constexpr std::string_view symbols =
        "23456789bcdfghjkmnpqrstvwxz";  // No look-alikes, no words.
    std::random_device random;          // Not the game's generator: two games may share a --seed.
    std::string id;
    while (id.empty() || find(id)) {
        id.resize(6);
        for (char& symbol : id) symbol = symbols[random() % symbols.size()];
    }
    return id;
}

Path Archive::place(const std::string& id, bool finished) const {
    return (finished ? folder_ / finished_folder : folder_) / (id + ".json");
}

}  // namespace play
