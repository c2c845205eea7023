#include "play/store/archive.hpp"

#include <algorithm>
#include <cstdlib>
#include <iostream>

#include "support/base/input.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace store {
namespace {

namespace fs = std::filesystem;

constexpr const char* finished_folder = "finished";

std::vector<Path> files_in(const Path& folder, std::size_t most = SIZE_MAX) {
    std::vector<Path> paths;
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator(folder, missing)) {
        if (entry.path().native().ends_with(".json") && entry.is_regular_file(missing))
            paths.push_back(entry);
        else
            base::remove_if_abandoned(entry);
        if (paths.size() == most) break;
    }
    return paths;
}

void keep_newest(std::vector<Path>& paths, std::size_t count) {
    if (paths.size() <= count) return;
    std::vector<std::pair<fs::file_time_type, std::size_t>> ages;
    ages.reserve(paths.size());
    std::error_code gone;
    for (const Path& path : paths) ages.emplace_back(fs::last_write_time(path, gone), ages.size());
    std::ranges::sort(ages, std::greater());
    std::vector<Path> newest;
    while (newest.size() < count) newest.push_back(paths[ages[newest.size()].second]);
    paths = std::move(newest);
}

std::optional<SavedGame> first_resumable(const std::vector<SavedGame>& games) {
    const auto found = std::ranges::find_if(games, &SavedGame::resumable);
    return found == games.end() ? std::nullopt : std::optional(*found);
}

/// The XDG specification has a path that is not absolute count as not set.
std::optional<Path> base_folder(const char* name) {
    const char* value = std::getenv(name);
    return value && *value == '/' ? std::optional<Path>(value) : std::nullopt;
}

}  // namespace

base::FileLock write_stored(const Path& path, const std::string& content,
                            std::size_t max_mebibytes) try {
    if (!path.has_parent_path()) throw std::runtime_error(text::tr("HOME names no folder"));
    if (content.size() > max_mebibytes << 20)
        throw std::system_error(make_error_code(std::errc::file_too_large));
    base::make_private_folders(path.parent_path());
    return base::FileLock::write_atomically(path, content);
} catch (const std::system_error& error) {
    throw std::runtime_error(error.code().message());
}

base::FileLock lock_folder_of(const Path& path) try {
    if (path.empty()) return {};
    base::make_private_folders(path.parent_path());
    return base::FileLock::wait_for(path.parent_path());
} catch (const std::system_error&) {
    return {};  // The write that follows will fail too, and say why.
}

Archive Archive::of_user(const Kind& kind) {
    if (const auto state = base_folder("XDG_STATE_HOME")) return {kind, *state / kind.name};
    if (const auto home = base_folder("HOME")) return {kind, *home / ".local/state" / kind.name};
    return {kind, {}};
}

std::vector<Path> Archive::all_files() const {
    if (folder_.empty()) return {};
    auto paths = files_in(folder_);
    std::ranges::move(files_in(folder_ / finished_folder), std::back_inserter(paths));
    return paths;
}

Archive::Listing Archive::all() const {
    forget_reviews_of_deleted_games();
    auto paths = all_files();
    for (const Path& study : files_in(beside(""))) {
        if (find(study.stem()) == study) paths.push_back(study);
    }
    return list(paths);
}

void Archive::forget_reviews_of_deleted_games() const {
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator(beside(""), missing)) {
        const Path& path = entry.path();
        if (path.extension() == ".review" && !find(path.stem())) fs::remove(path, missing);
    }
}

std::vector<Snapshot> Archive::newest(std::size_t count, std::vector<std::string>& problems) const {
    auto paths = all_files();
    keep_newest(paths, count);
    const auto listing = list(paths);
    problems = listing.problems;
    std::vector<Snapshot> snapshots;
    snapshots.reserve(listing.games.size());
    for (const SavedGame& saved : listing.games) snapshots.push_back(read(saved.path));
    return snapshots;
}

std::vector<SavedGame> Archive::against_computer() const {
    auto paths = all_files();
    // Searching a file for the key is far quicker than replaying its game.
    std::erase_if(paths, [](const Path& path) {
        try {
            return text::read_input(path, max_save_mebibytes).find("\"computer\"") ==
                   std::string::npos;
        } catch (const std::runtime_error&) {
            return true;
        }
    });
    auto games = list(paths).games;
    std::erase_if(games, [](const SavedGame& saved) { return !saved.scoreboard.has_computer(); });
    return games;
}

int Archive::complain_of(const std::vector<std::string>& problems) const {
    for (const auto& problem : problems) std::cerr << kind_.name << ": " << problem << '\n';
    return problems.empty() ? 0 : 1;
}

std::optional<SavedGame> Archive::latest(const std::vector<Path>& skip,
                                         std::vector<std::string>& problems) const {
    auto paths = files_in(folder_);
    for (const Path& path : skip) std::erase(paths, path);
    const auto listing = list(paths);
    problems = listing.problems;
    return first_resumable(listing.games);
}

std::optional<Archive::Glance> Archive::glance(const Path& skip) const {
    constexpr std::size_t most_names = 100;
    auto paths = files_in(folder_, most_names);
    const bool saw_all = paths.size() < most_names;
    std::erase(paths, skip);
    keep_newest(paths, 4);
    const auto found = first_resumable(list(paths).games);
    return found ? std::optional(Glance{*found, saw_all}) : std::nullopt;
}

Archive::Listing Archive::list(const std::vector<Path>& paths) const {
    Listing listing;
    for (const Path& path : paths) {
        try {
            listing.games.push_back(load(path).second);
        } catch (const std::runtime_error& error) {
            listing.problems.push_back(text::printable(error.what()));
        }
    }
    std::ranges::sort(listing.games, std::greater(), &SavedGame::saved_at);
    std::ranges::sort(listing.problems);
    return listing;
}

std::optional<Path> Archive::find(const std::string& id) const {
    if (folder_.empty() || id.find('/') != std::string::npos) return std::nullopt;
    for (const Path& path : {place(id, false), place(id, true), study_place(id)}) {
        if (std::error_code missing; fs::is_regular_file(path, missing)) return path;
    }
    return std::nullopt;
}

std::optional<Path> Archive::named_by(const std::string& argument) const {
    std::error_code unreachable;
    return fs::exists(argument, unreachable) ? std::nullopt : find(argument);
}

std::pair<Snapshot, SavedGame> Archive::load(const Path& path) const try {
    const bool is_study = path == study_place(path.stem());
    const auto limit = is_study ? max_study_mebibytes : max_save_mebibytes;
    auto snapshot = from_json(text::read_input(path, limit), kind_);
    SavedGame saved{kind_.replay(snapshot), path, snapshot.saved_at};
    const bool put_away = path.parent_path() != folder_;
    saved.is_study = is_study;
    saved.resumable =
        !is_study && (!saved.scoreboard.outcome || (saved.scoreboard.goes_on() && !put_away));
    return {std::move(snapshot), std::move(saved)};
} catch (const std::runtime_error& error) {
    throw std::runtime_error(path.string() + ": " + error.what());
}

std::string Archive::unused_id() const {
    std::random_device random;  // Not the game's generator: two games may share a --seed.
    std::string id;
    while (id.empty() || find(id)) {
        id.resize(6);
        for (char& symbol : id) symbol = id_symbols[random() % id_symbols.size()];
    }
    return id;
}

Path Archive::place(const std::string& id, bool finished) const {
    return (finished ? folder_ / finished_folder : folder_) / (id + ".json");
}

}  // namespace store
