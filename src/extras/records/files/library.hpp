#pragma once

#include <filesystem>
#include <map>

#include "extras/records/files/formats.hpp"
#include "play/store/archive.hpp"
#include "support/base/input.hpp"
#include "support/base/strings.hpp"
#include "support/terminal/progress.hpp"

/// Reads what a FILE argument names: a record file, a folder, standard input or a saved game's id.
namespace files {

/// A callback for messages about files. If it is empty, messages and progress go to standard error.
using Report = std::function<void(const std::string& message)>;

/// Writes a line to standard error, after the program's name.
template <game::Rules G>
void complain(const std::string& message) {
    terminal::print_error(G::about.name + (": " + text::printable(message)));
}

/// Reads files and passes on their games one at a time, including faulty games.
template <Recordable G>
class FileReader {
public:
    using Record = typename Formats<G>::Record;
    using Take = std::function<bool(const Record&)>;  ///< Returns false to stop the reading.

    explicit FileReader(Report report = {}) : report_(std::move(report)) {}

    std::size_t max_mebibytes = Formats<G>::max_mebibytes;
    pgn::Listener<Record> listener{.wants_annotations = true};

    std::string name;       ///< The name of the file being read; afterwards, of all the input.
    std::string saved_id;   ///< The file's id, if the file is a saved game.
    std::size_t count = 0;  ///< The games so far, in all files.
    std::size_t count_in_file = 0;
    int status = 0;  ///< The program's exit status.

    /// Reads each of `paths`. A file that cannot be read is reported and skipped.
    void read(const std::vector<std::string>& paths, const Take& take) {
        for (const auto& path : paths) {
            std::error_code unreachable;
            const bool is_folder = std::filesystem::is_directory(path, unreachable);
            for (const auto& file : is_folder ? files_in(path) : std::vector{path}) {
                try {
                    if (!stopped_) read_file(file, take);
                } catch (const std::runtime_error& error) {
                    // A folder may well hold a note beside its records, and that is no fault.
                    is_folder&& count_in_file == 0 ? report(error.what()) : fail(error.what());
                }
            }
            if (is_folder) name = text::printable(path);
        }
        if (paths.size() > 1) name = text::trn("{} file", "{} files", paths.size());
    }

    /// Reads one file. Throws std::runtime_error, naming the file.
    void read_file(const std::string& file, const Take& take) try {
        name = text::printable(text::input_name(file));
        count_in_file = 0;
        const auto archive = store::Archive::of_user(store::kind_of<G>());
        const auto saved = archive.named_by(file);
        saved_id = saved ? file : "";
        const auto content = text::read_input(saved ? saved->string() : file, max_mebibytes);
        if (text::trim(text::without_bom(content)).empty())
            throw std::runtime_error(text::tr("the file is empty"));
        terminal::Progress progress(name);
        listener.game = [&](const Record& record, std::size_t unread) {
            ++count;
            ++count_in_file;
            if (!take(record)) throw Stop();
            if (count % 1024 == 0 && !report_)
                progress.show(content.size() - unread, content.size());
        };
        listener.warning = [&](const auto& words) {
            report(text::tr("{}: warning: {}", name, words));
        };
        if (!store::is_save(content)) return Formats<G>::read(content, file, listener);
        Record record = Formats<G>::read_save(store::from_json(content, archive.kind()));
        listener.game(record, 0);
    } catch (const Stop&) {
        stopped_ = true;
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(name + ": " + error.what());
    }

    void report(const std::string& message) const {
        report_ ? report_(message) : complain<G>(message);
    }

    void fail(const std::string& message) {
        report(message);
        status = 1;
    }

    /// The problem of the game that was handed over last, with its file and its number there.
    std::string problem_of(const Record& record) const {
        return text::tr("{}: game {}: {}", name, count_in_file, record.problem_with_line());
    }

    /// Reports an error if game `number` was not reached, unless an error was reported already.
    void require_game(std::size_t number) {
        if (count < number && status == 0)
            fail(text::tr("{}: there is no game {}; the last is {}", name, number, count));
    }

private:
    /// Thrown through a format's reader once enough has been read.
    struct Stop {};

    /// The record files in a folder and the folders within, sorted by name, without hidden ones.
    std::vector<std::string> files_in(const std::string& folder) try {
        namespace fs = std::filesystem;
        const auto& extensions = Formats<G>::extensions;
        std::vector<std::string> files;
        for (const auto& entry : fs::recursive_directory_iterator(
                 folder, fs::directory_options::skip_permission_denied)) {
            if (entry.is_regular_file() && !entry.path().filename().string().starts_with('.') &&
                std::ranges::count(extensions, text::lower(entry.path().extension().string())) > 0)
                files.push_back(entry.path());
        }
        if (files.empty())
            fail(folder + ": " +
                 text::tr("this folder has no record file, such as {} or {}", extensions[0],
                          extensions[1]));
        std::ranges::sort(files);
        return files;
    } catch (const std::runtime_error& error) {
        fail(error.what());
        return {};
    }

    Report report_;
    bool stopped_ = false;
};

/// Which games a library takes, by their numbers through all its files.
struct Selection {
    std::size_t first = 1;
    std::size_t last = SIZE_MAX;
    bool takes_legal_part = false;  ///< Whether to keep a faulty game's legal moves.
};

/// The valid games of some files and folders. A faulty game is reported, and sets exit status 1.
template <Recordable G>
struct Library : FileReader<G> {
    typename Formats<G>::Records games;
    std::vector<std::size_t> numbers;          ///< Each game's number. Bad games are counted too.
    std::vector<std::size_t> file_starts;      ///< The index of each file's first game.
    std::map<std::size_t, std::string> stops;  ///< Why a game is not whole, by its index.

    Library(const std::vector<std::string>& paths, Selection wanted = {}, Report report = {})
        : FileReader<G>(std::move(report)) {
        this->read(paths, [&](const auto& record) {
            if (this->count >= wanted.first) add(record, wanted.takes_legal_part);
            return this->count < wanted.last;
        });
        if (games.size() > 1) this->saved_id.clear();
    }

private:
    void add(const typename Formats<G>::Record& record, bool takes_legal_part) {
        if (this->count_in_file == 1) file_starts.push_back(games.size());
        if (!record.problem.empty()) {
            if (!takes_legal_part || !record.is_cut_short())
                return this->fail(this->problem_of(record));
            this->report(this->problem_of(record));
            stops[games.size()] = record.problem_with_line();
        }
        games.push_back(record);
        numbers.push_back(this->count);
    }
};

}  // namespace files
