#include "othello/records/files/recording.hpp"
#include "othello/study/openings/explorer.hpp"

namespace othello::records {
namespace {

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

/// A game's row in the list. On the full screen the event comes last, so it is cut off first.
std::string game_row(const PackedGames& games, std::size_t index, const std::string& number,
                     bool full_screen) {
    const auto tags = games.fields(index);
    const auto& game = games.packed(index);
    std::vector<Square> moves;
    for (const char move : game.moves().substr(0, 18)) moves.emplace_back(move);
    const std::string opening(openings::name_of(game.start, moves));
    const bool nameless = tags.black.empty() && tags.white.empty();
    auto about = tags.event;
    if (nameless && about.empty())
        about = moves.empty() ? tr("{} empty, {} to move", game.start.board.empties().size(),
                                   color_name(game.start.to_move))
                              : transcript({}, moves).substr(0, 36);
    if (nameless || !full_screen)
        return list_row(number, tags.black, tags.white, pgn::result_text(game.result), about,
                        opening);
    return list_row(number, tags.black, tags.white, pgn::result_text(game.result),
                    text::join({opening, about, tags.date.substr(0, 4)}, ", "), "");
}

}  // namespace

shell::Choices Formats::list(const std::string& title, const PackedGames& games,
                             const std::vector<std::size_t>& numbers, bool full_screen) {
    auto heading = list_row(tr("Game"), "", "", tr("Score"), "", tr("Opening"));
    for (std::size_t index = 0; index < games.size(); ++index) {
        if (const auto tags = games.fields(index); tags.black.empty() && tags.white.empty())
            continue;
        heading = list_row(tr("Game"), tr("Black"), tr("White"), tr("Score"),
                           full_screen ? tr("Opening, event") : tr("Event"), "");
        break;
    }
    return {title, heading, games.size(), [&games, &numbers, full_screen](std::size_t index) {
                return game_row(games, index, std::to_string(numbers[index]), full_screen);
            }};
}

}  // namespace othello::records
