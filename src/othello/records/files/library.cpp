#include "othello/records/files/library.hpp"

#include <filesystem>

#include "othello/records/files/source.hpp"
#include "othello/records/write.hpp"
#include "othello/study/openings/names.hpp"
#include "othello/view/words.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace othello::records {
namespace {

namespace fs = std::filesystem;
using text::tr;

std::string list_row(const std::string& number, const std::string& black, const std::string& white,
                     const std::string& result, const std::string& event, const std::string& more) {
    // Without names, the room goes to what is known of the game.
    const auto row =
        black.empty() && white.empty()
            ? fmt::format("{:>6}  {} {}", number, text::padded(event, 39), text::padded(result, 6))
            : fmt::format("{:>6}  {} {} {} {}", number, text::padded(black, 19),
                          text::padded(white, 19), text::padded(result, 6), event);
    const auto whole = row + (more.empty() ? "" : "  " + more);
    return whole.substr(0, whole.find_last_not_of(' ') + 1);
}

/// For a game with no names: how it begins, or what is left of a position.
std::string about_moves(const Position& start, std::span<const Square> moves) {
    if (!moves.empty()) return transcript({}, moves).substr(0, 36);
    return tr("{} empty, {} to move", start.board.empties().size(),
              view::words::color(start.to_move));
}

}  // namespace

Library::Library(const std::vector<std::string>& paths, Rules rules, Report report)
    : rules_(rules), report_(std::move(report)) {
    for (const auto& path : paths) {
        std::error_code unreachable;
        const bool is_folder = fs::is_directory(path, unreachable);
        for (const auto& file : is_folder ? record_files_in(path) : std::vector{path}) {
            if (count_ < rules.last) read(file, !is_folder);
        }
        if (is_folder) name = text::printable(path);
    }
    if (paths.size() > 1) name = text::trn("{} file", "{} files", paths.size());
    if (games.size() > 1) saved_id.clear();
    report_ = {};
}

void Library::report(const std::string& problem) const { (report_ ? report_ : complain)(problem); }

/// A folder may well hold a note beside its records, and that is no fault.
void Library::read(const std::string& file, bool was_named) {
    const std::size_t before = count_;
    file_starts.push_back(games.size());
    try {
        Source source(file, max_file_mebibytes, report_);
        source.wants_annotations = true;
        std::tie(name, saved_id) = std::tie(source.name(), source.saved_id());
        source.read([&](const Record& record, std::size_t number) {
            count_ = before + number;
            const bool sound = record.problem.empty();
            const bool in_part = rules_.takes_legal_part && record.is_cut_short();
            if (!sound && count_ >= rules_.first) {
                report(source.describe_problem(record, number));
                if (!in_part) status = 1;
            }
            if (in_part) stops[games.size()] = record.problem_in_place();
            if (sound || in_part) {
                games.add(record);
                numbers.push_back(count_);
            }
            return count_ < rules_.last;
        });
    } catch (const std::runtime_error& error) {
        report(error.what());
        if (was_named || count_ > before) status = 1;
    }
}

GameRows::GameRows(const Library& library, bool full_screen)
    : library_(library), full_screen_(full_screen) {
    for (std::size_t index = 0; index < library.games.size() && !has_names_; ++index) {
        const auto tags = library.games.tags(index);
        has_names_ = !tags.black.empty() || !tags.white.empty();
    }
}

std::string GameRows::heading() const {
    if (!has_names_) return list_row(tr("Game"), "", "", tr("Score"), "", tr("Opening"));
    return list_row(tr("Game"), tr("Black"), tr("White"), tr("Score"),
                    full_screen_ ? tr("Opening, event") : tr("Event"), "");
}

std::string GameRows::row(std::size_t index) const {
    const auto tags = library_.games.tags(index);
    const auto game = library_.games.outline(index);
    std::vector<Square> moves;
    for (const char move : game.moves.substr(0, 18)) moves.emplace_back(move);
    const std::string opening(openings::name_of(game.start, moves));
    const auto number = std::to_string(library_.numbers[index]);
    const bool nameless = tags.black.empty() && tags.white.empty();
    const auto about = nameless && tags.event.empty() ? about_moves(game.start, moves) : tags.event;
    if (nameless || !full_screen_)
        return list_row(number, tags.black, tags.white, score_text(game.result), about, opening);
    return list_row(number, tags.black, tags.white, score_text(game.result),
                    text::join({opening, about, tags.date.substr(0, 4)}, ", "), "");
}

}  // namespace othello::records
