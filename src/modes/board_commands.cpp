#include "modes/board_commands.hpp"

#include "shell/pager.hpp"

namespace modes {
namespace {

std::string describe_place(std::string_view place, int size,
                           const std::function<std::string(int row, int column)>& square) {
    std::optional<int> row;
    std::optional<int> column;
    for (const char sign : text::replaced(text::lower(place), " ", "")) {
        auto& line = sign < 'a' ? row : column;
        const int number = sign - (sign < 'a' ? '1' : 'a');
        if (line || number < 0 || number >= size)
            throw base::Refusal(
                text::tr("Type board alone, or with a row, a column or a square: board 4, board e, "
                         "board e4."));
        line = number;
    }
    std::vector<std::string> squares;
    for (int index = 0; index < size * size; ++index) {
        if (row.value_or(index / size) == index / size &&
            column.value_or(index % size) == index % size)
            squares.push_back(fmt::format("{:c}{} {}", 'a' + index % size, index / size + 1,
                                          square(index / size, index % size)));
    }
    return text::join(squares, ", ") + ".";
}

}  // namespace

shell::Command board_command(shell::Shell& shell, const std::function<std::string()>& diagram,
                             int size,
                             const std::function<std::string(int row, int column)>& square) {
    return {{"board", "row", "column", "square", "tabuleiro", "linha", "coluna", "casa"},
            text::tr("board [PLACE]"),
            text::tr("say the board, or a row, column or square: board 4"),
            [=, &shell](std::string_view place) {
                place.empty() ? show_page(shell, diagram())
                              : shell.say(describe_place(place, size, square));
            },
            shell::Command::TakesArgument};
}

shell::Commands exercise_commands(const std::function<void()>& reveal,
                                  const std::function<void()>& next, const std::string& summary) {
    return {{{"solution", "answer", "hint", "solucao", "dica"},
             text::tr("solution"),
             text::tr("show the move"),
             [reveal](auto) { reveal(); },
             shell::Command::Basic},
            {{"next", "skip", "proximo"},
             text::tr("next"),
             summary,
             [next](auto) { next(); },
             shell::Command::Basic}};
}

}  // namespace modes
