#include "othello/records/files/source.hpp"

#include "othello/records/files/recording.hpp"
#include "play/store/archive.hpp"
#include "play/store/snapshot.hpp"
#include "support/base/input.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"
#include "support/terminal/progress.hpp"

namespace othello::records {
namespace {

/// Thrown through a reader once enough has been read.
struct Enough {};

std::string read_file(const std::string& file, std::size_t max_mebibytes) try {
    return text::read_input(file, max_mebibytes);
} catch (const std::runtime_error& error) {
    throw std::runtime_error(text::input_name(file) + ": " + error.what());
}

store::Archive archive() { return store::Archive::of_user(store::kind_of<Othello>()); }

records::Record saved_record(std::string_view content) {
    const auto saved = store::from_json(content, archive().kind());
    const auto game = store::game_of<Othello>(saved);
    auto record = records::record_of(game, saved.is_study ? game.end : game.at, saved.saved_at);
    if (saved.is_study) record.annotations = std::make_shared<Tree>(game.tree);
    return record;
}

}  // namespace

Source::Source(const std::string& file, std::size_t max_mebibytes, Report report)
    : report_(std::move(report)), file_(file), name_(text::printable(text::input_name(file))) {
    const auto saved = archive().named_by(file);
    saved_id_ = saved ? file : "";
    content_ = read_file(saved ? saved->string() : file, max_mebibytes);
}

void Source::read(const std::function<bool(const records::Record&, std::size_t)>& take) try {
    terminal::Progress progress(name_);
    const auto game = [&](const records::Record& record, std::size_t unread) {
        if (!take(record, ++games_read_)) throw Enough();
        if (games_read_ % 1024 == 0 && !report_)
            progress.show(content_.size() - unread, content_.size());
    };
    const auto warn = [&](const std::string& message) {
        (report_ ? report_ : complain)(text::tr("{}: warning: {}", name_, message));
    };
    if (store::is_save(content_)) return game(saved_record(content_), 0);
    records::read_records(content_, file_, {game, warn, {}, warns_of_titles, wants_annotations});
} catch (const Enough&) {
    return;
} catch (const std::runtime_error& error) {
    throw std::runtime_error(name_ + ": " + error.what());
}

records::Record Source::game(std::size_t number) {
    std::optional<records::Record> found;
    try {
        read([&](const records::Record& record, std::size_t at) {
            if (at == number) found = record;
            return at <= number;
        });
    } catch (const std::runtime_error&) {
        if (!found) throw;  // A fault further on does not concern this game.
    }
    if (!found)
        throw std::runtime_error(
            text::tr("{}: there is no game {}; the last is {}", name_, number, games_read_));
    if (!found->problem.empty()) throw std::runtime_error(describe_problem(*found, number));
    return *found;
}

std::string Source::describe_problem(const records::Record& record, std::size_t number) const {
    return text::tr("{}: game {}: {}", name_, number, record.problem_in_place());
}

std::vector<std::string> record_files_in(const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    constexpr std::array extensions{".wtb", ".pgn", ".ggf",  ".sgf", ".txt",
                                    ".csv", ".tsv", ".json", ".obf"};
    std::vector<std::string> files;
    for (const auto& entry :
         fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied)) {
        if (entry.is_regular_file() && !entry.path().filename().string().starts_with('.') &&
            std::ranges::count(extensions, text::lower(entry.path().extension().string())) > 0)
            files.push_back(entry.path());
    }
    if (files.empty())
        throw std::runtime_error(folder.string() + ": " +
                                 text::tr("this folder has no record file, such as .wtb or .pgn"));
    std::ranges::sort(files);
    return files;
}

void complain(const std::string& message) {
    terminal::print_error("othello: " + text::printable(message));
}

}  // namespace othello::records
