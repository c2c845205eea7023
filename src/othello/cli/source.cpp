#include "othello/cli/source.hpp"

#include <fmt/core.h>

#include <utility>

#include "base/input.hpp"
#include "base/unicode.hpp"
#include "othello/records/read.hpp"
#include "othello/view/recording.hpp"
#include "store/archive.hpp"
#include "store/snapshot.hpp"
#include "terminal/progress.hpp"

namespace othello::cli {
namespace {

std::optional<records::Record> find_saved_game(const std::string& file) {
    const auto archive = store::Archive::of_user(store::kind_of<Othello>());
    std::error_code unreachable;
    const bool is_file = std::filesystem::exists(file, unreachable);
    const auto path = is_file ? std::optional<base::Path>(file) : archive.find(file);
    if (!path || path->extension() != ".json") return std::nullopt;
    const auto saved = archive.read(*path);
    const auto game = store::game_of<Othello>(saved);
    return view::record_of(game, game.at, saved.saved_at);
}

}  // namespace

Source::Source(const std::string& file)
    : file_(file),
      name_(text::printable(text::input_name(file))),
      saved_game_(find_saved_game(file)) {
    if (!saved_game_) content_ = read_file(file, records::max_file_mebibytes);
}

void Source::read(const std::function<void(const records::Record&, std::size_t)>& take) {
    const bool quiet = std::exchange(games_read_, 0) > 0;  // Once is enough for warnings.
    if (saved_game_) return take(*saved_game_, ++games_read_);
    terminal::Progress progress(name_);
    const auto game = [&](const records::Record& record, std::size_t unread) {
        take(record, ++games_read_);
        if (!quiet && games_read_ % 1024 == 0)
            progress.show(content_.size() - unread, content_.size());
    };
    const auto warn = [&](const std::string& message) {
        if (!quiet) complain(name_ + ": warning: " + message);
    };
    try {
        records::read_records(content_, file_, {game, warn});
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(name_ + ": " + error.what());
    }
}

records::Record Source::game(std::size_t number) {
    std::optional<records::Record> found;
    try {
        read([&](const records::Record& record, std::size_t at) {
            if (at == number) found = record;
        });
    } catch (const std::runtime_error&) {
        if (!found) throw;  // A fault further on does not concern this game.
    }
    if (!found)
        throw std::runtime_error(
            fmt::format("{}: there is no game {}; the last is {}", name_, number, games_read_));
    if (!found->problem.empty()) throw std::runtime_error(describe_problem(*found, number));
    return *found;
}

std::string Source::describe_problem(const records::Record& record, std::size_t number) const {
    return fmt::format("{}: game {}: {}", name_, number, record.problem);
}

std::string read_file(const std::string& file, std::size_t max_mebibytes) try {
    return text::read_input(file, max_mebibytes);
} catch (const std::runtime_error& error) {
    throw std::runtime_error(text::input_name(file) + ": " + error.what());
}

void complain(const std::string& message) {
    terminal::print_error("othello: " + text::printable(message));
}

}  // namespace othello::cli
