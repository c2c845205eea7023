#include "othello/explorer/explorer_pane.hpp"

#include "base/strings.hpp"
#include "base/translate.hpp"
#include "base/unicode.hpp"
#include "extras/records.hpp"
#include "othello/extras.hpp"
#include "othello/records/write.hpp"
#include "shell/frame.hpp"

namespace othello::explorer {
namespace {

std::string table_row(const std::array<std::string, 5>& cells) {
    std::string row = text::padded(cells[0], 5);
    for (std::size_t i = 1; i < cells.size(); ++i)
        row += text::padded("", 8 - text::width(cells[i])) + cells[i];
    return row;
}

std::string shares_row(const openings::Continuation& line) {
    const auto share = [&](std::size_t count) {
        return fmt::format("{}%", (200 * count + line.games) / (2 * line.games));
    };
    return table_row({to_string(line.move), std::to_string(line.games), share(line.black_wins),
                      share(line.draws), share(line.white_wins)});
}

/// Without the first names, which WTHOR puts last.
std::string surname(const std::string& name) {
    return name.empty() ? "?" : text::wrap(name, 12).front();
}

}  // namespace

const Findings& ExplorerPane::findings() {
    const Position& position = study_.game().state();
    if (position_ != position) findings_ = openings::explore(games_, position);
    position_ = position;
    return findings_;
}

void ExplorerPane::add_to(shell::Labels& labels, terminal::Rect area) {
    using text::tr;
    const auto& [moves, visits] = findings();
    if (visits.empty()) {
        labels.add_within(area.right(), {area.corner(), tr("No game reached this position."),
                                         shell::styles::quiet});
        return;
    }
    labels.add_within(
        area.right(),
        {area.corner(), table_row({tr("Move"), tr("Games"), tr("Black"), tr("Drawn"), tr("White")}),
         shell::styles::quiet});
    const int rows = std::min(static_cast<int>(moves.size()),
                              area.height > 8 ? area.height - 4 : area.height - 1);
    for (int row = 0; row < rows; ++row) {
        labels.add_within(area.right(),
                          {{area.x, area.y + 1 + row},
                           shares_row(moves[row]),
                           {},
                           [this, move = moves[row].move] { study_.enter(std::vector{move}); }});
    }
    const int used = rows + (area.height - rows > 5 ? 2 : 1);
    add_games(labels, {area.x, area.y + used, area.width, area.height - used});
}

/// The last in the files come first, since those are usually the latest.
void ExplorerPane::add_games(shell::Labels& labels, terminal::Rect area) const {
    const auto& visits = findings_.visits;
    if (area.height < 2) return;
    labels.add_within(area.right(), {area.corner(),
                                     text::trn("{} game; type games to list it",
                                               "{} games; type games to list them", visits.size()),
                                     shell::styles::quiet});
    for (int row = 1; row < area.height && row <= std::ssize(visits); ++row) {
        const auto visit = visits.end()[-row];
        const auto tags = games_.tags(visit.game);
        const auto words =
            fmt::format("{} {} {} {}", text::padded(surname(tags.black), 12),
                        text::padded(surname(tags.white), 12),
                        text::padded(score_text(tags.stated_result), 5), tags.date.substr(0, 4));
        labels.add_within(area.right(),
                          {{area.x, area.y + row}, words, {}, [this, visit] { open(visit); }});
    }
}

std::string ExplorerPane::text() {
    const auto& [moves, visits] = findings();
    if (visits.empty()) return text::tr("No game reached this position.");
    std::vector<std::string> lines{text::trn(
        "Reached in {} game. Move, games, Black's wins, draws, White's wins:",
        "Reached in {} games. Move, games, Black's wins, draws, White's wins:", visits.size())};
    for (const auto& line : moves)
        lines.push_back(fmt::format("{} {} {} {} {}", to_string(line.move), line.games,
                                    line.black_wins, line.draws, line.white_wins));
    return text::join(lines, "\n");
}

shell::Commands ExplorerPane::commands() {
    return {{{"games", "jogos"},
             text::tr("games"),
             text::tr("list the games that reached this position"),
             [this](auto) { list_games(); },
             shell::Command::Basic}};
}

void ExplorerPane::list_games() {
    const auto visits = findings().visits;
    if (visits.empty()) throw base::Refusal(text::tr("No game reached this position."));
    study_.play().shell().push<shell::Picker>(
        shell::Choices{list_.title, list_.heading, visits.size(),
                       [this, visits](std::size_t index) { return list_.row(visits[index].game); },
                       [this, visits](std::size_t index) { open(visits[index]); }});
}

void ExplorerPane::open(Visit visit) const {
    const auto record = openings::game_of(games_, visit);
    auto game = records::game_of(record);
    game.at = game.line()[visit.ply];
    extras::show_record(study_.play(), study_.studies(), {game, records::caption_of(record)});
}

}  // namespace othello::explorer
