#include "onitama/extras.hpp"

#include "onitama/view/card_sheet.hpp"

namespace onitama {

void add_own_extras(Onitama, two_player::Extras<Onitama>& extras, study::Studies<Onitama>&) {
    extras.commands.emplace_back(view::card_commands);
    extras.commands.emplace_back([](auto&) -> shell::Commands {
        return {shell::refused_command({"edit", "editar"},
                                       text::tr("Only Othello has that command."),
                                       shell::Command::Anywhere | shell::Command::TakesArgument)};
    });
}

}  // namespace onitama

template class extras::AllExtras<onitama::Onitama>;
