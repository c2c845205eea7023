#include "play/two_player/board_commands.hpp"

#include "support/base/unicode.hpp"
#include "support/shell/pager.hpp"
#include "support/terminal/process.hpp"

namespace two_player {
namespace {

using text::tr;

std::string describe_place(std::string_view place, const BoardFacts& facts) {
    const int size = facts.board_size;
    std::optional<int> row;
    std::optional<int> column;
    for (const char sign : text::replaced(text::lower(place), " ", "")) {
        auto& line = sign < 'a' ? row : column;
        const int number = sign - (sign < 'a' ? '1' : 'a');
        if (line || number < 0 || number >= size)
            throw base::Refusal(
                tr("Type board alone, or with a row, a column or a square: board 4, board e, "
                   "board e4."));
        line = number;
    }
    std::vector<std::string> squares;
    for (int index = 0; index < size * size; ++index) {
        if (row.value_or(index / size) == index / size &&
            column.value_or(index % size) == index % size)
            squares.push_back(fmt::format("{:c}{} {}", 'a' + index % size, index / size + 1,
                                          facts.description.squares[index]));
    }
    return text::join(squares, ", ") + ".";
}

}  // namespace

shell::Command board_command(shell::Shell& shell, const std::function<BoardFacts()>& facts) {
    const auto say_board = [facts, &shell](std::string_view place) {
        if (place.empty()) return show_page(shell, facts().status.diagram, shell::PageOf::Position);
        shell.say(describe_place(place, facts()));
    };
    return {"board [PLACE]", tr("say the board, or a row, column or square: board 4"), say_board};
}

shell::Commands board_commands(shell::Shell& shell, const std::function<BoardFacts()>& facts) {
    const auto say = [facts, &shell](std::string Description::* part) {
        return [=, &shell](auto) { shell.say(facts().description.*part); };
    };
    const auto moves = [facts, &shell](auto) {
        if (facts().no_moves_left) throw base::Refusal(tr("The game is over."));
        shell.say(facts().description.legal_moves);
    };
    const auto copy = [facts, &shell](auto) {
        const auto transcript = facts().description.transcript;
        terminal::copy_to_clipboard(transcript);
        shell.say(tr("Copied, if the terminal allows it:") + "\n" + transcript);
    };
    const auto flip = [&shell](auto) { shell.preferences.flipped = !shell.preferences.flipped; };
    const auto score = [facts, &shell](auto) {
        const BoardFacts now = facts();
        const bool says_turn = shell.surroundings.full_screen;  // Plain mode's prompt says it.
        const auto turn = now.scoreboard.outcome ? now.status.announcement
                          : says_turn            ? words::prompt(now.scoreboard, {}) + "."
                                                 : "";
        shell.say(text::join({now.description.score,
                              words::clocks(now.scoreboard, !shell.surroundings.full_screen), turn},
                             " "));
    };
    return {{"moves", tr("list the legal moves"), moves, shell::Command::Basic},
            {"transcript", tr("print the moves so far"), say(&Description::transcript)},
            {"copy", tr("put them on the clipboard"), copy},
            {"position", tr("print the position on one line"), say(&Description::position)},
            {"flip", tr("turn the board round"), flip},
            board_command(shell, facts),
            {"score", tr("say the counts, the clocks and whose turn it is"), score}};
}

int parse_count(std::string_view argument) {
    const int count = argument.empty() ? 1 : text::to_number(argument).value_or(0);
    if (count < 1) throw base::Refusal(tr("{} is not a number of moves.", text::excerpt(argument)));
    return count;
}

std::size_t parse_move_number(std::string_view argument, std::size_t last) {
    const auto number = text::to_number<std::size_t>(argument);
    if (!number || *number > last)
        throw base::Refusal(tr("Type go and a move number, up to {}.", last));
    return *number;
}

}  // namespace two_player
