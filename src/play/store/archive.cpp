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
constexpr std::size_t crowd = 100;

std::vector<Path> files_in(const Path& folder, std::size_t most = SIZE_MAX) {
    std::vector<Path> paths;
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator(folder, missing)) {
        if (entry.path().native().ends_with(".json") && entry.is_regular_file(missing))
            paths.push_back(entry);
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

/// The files that hold this text. Searching a file is far quicker than replaying its game.
std::vector<Path> holding(const std::string& part, std::vector<Path> paths) {
    std::erase_if(paths, [&](const Path& path) {
        try {
            return text::read_input(path, max_study_mebibytes).find(part) == std::string::npos;
        } catch (const std::runtime_error&) {
            return true;
        }
    });
    return paths;
}

std::optional<SavedGame> first_resumable(const std::vector<SavedGame>& games) {
    const auto found = std::ranges::find_if(games, &SavedGame::resumable);
    return found == games.end() ? std::nullopt : std::optional(*found);
}

/// The folder in the variable `name`. As XDG specifies, a relative path counts as not set.
std::optional<Path> base_folder(const char* name) {
    const char* value = std::getenv(name);
    return value && *value == '/' ? std::optional<Path>(value) : std::nullopt;
}

}  // namespace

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

std::vector<SavedGame> Archive::all(Problems* problems) const {
    auto paths = all_files();
    for (const Path& study : files_in(beside(""))) {
        if (find(study.stem()) == study) paths.push_back(study);
    }
    return list(paths, problems);
}

std::vector<SavedGame> Archive::newest(std::size_t count, Problems* problems) const {
    auto paths = all_files();
    keep_newest(paths, count);
    return list(paths, problems);
}

std::vector<SavedGame> Archive::against_computer() const {
    auto games = list(holding("\"computer\"", all_files()));
    std::erase_if(games, [](const SavedGame& saved) { return !saved.scoreboard.has_computer(); });
    return games;
}

std::vector<SavedGame> Archive::studies_with(const std::string& moves) const {
    return list(holding('"' + moves + '"', files_in(beside(""))));
}

int Archive::complain_of(const Problems& problems) const {
    for (const auto& problem : problems) std::cerr << kind_.name << ": " << problem << '\n';
    return problems.empty() ? 0 : 1;
}

std::optional<SavedGame> Archive::latest(const std::vector<Path>& skip, Problems* problems) const {
    auto paths = files_in(folder_);
    for (const Path& path : skip) std::erase(paths, path);
    return first_resumable(list(paths, problems));
}

std::optional<SavedGame> Archive::recent_unfinished(const Path& skip) const {
    auto paths = files_in(folder_, crowd);
    std::erase(paths, skip);
    keep_newest(paths, 4);
    return first_resumable(list(paths));
}

bool Archive::is_crowded() const { return files_in(folder_, crowd).size() == crowd; }

std::vector<SavedGame> Archive::list(const std::vector<Path>& paths, Problems* problems) const {
    std::vector<SavedGame> games;
    games.reserve(paths.size());
    for (const Path& path : paths) {
        try {
            games.push_back(load(path));
        } catch (const std::runtime_error& error) {
            if (problems) problems->push_back(text::printable(error.what()));
        }
    }
    std::ranges::sort(games, std::greater(),
                      [](const auto& saved) { return saved.content.saved_at; });
    if (problems) std::ranges::sort(*problems);
    return games;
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

SavedGame Archive::load(const Path& path) const try {
    const bool is_study = path == study_place(path.stem());
    const auto limit = is_study ? max_study_mebibytes : max_save_mebibytes;
    SavedGame saved = kind_.replay(from_json(text::read_input(path, limit), kind_));
    saved.path = path;
    const bool put_away = path.parent_path() != folder_;
    saved.is_study = is_study;
    saved.resumable =
        !is_study && (!saved.scoreboard.outcome || (saved.scoreboard.goes_on() && !put_away));
    return saved;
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

void clean_up(const Archive& archive) {
    if (archive.folder().empty()) return;
    for (const Path& folder :
         {archive.folder(), archive.folder() / finished_folder, archive.beside("")})
        base::remove_abandoned_drafts(folder, "");
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator(archive.beside(""), missing)) {
        const Path& path = entry.path();
        if (path.extension() == ".review" && !archive.find(path.stem())) fs::remove(path, missing);
    }
}

}  // namespace store
