#include "onitama/extras.hpp"

#include "extras/records/files/open_file.hpp"
#include "onitama/view/card_sheet.hpp"

namespace onitama {
namespace {

shell::Command only_othello(const char* name) {
    return shell::refused_command(name, text::tr("Only Othello has that command."),
                                  shell::Command::Anywhere | shell::Command::TakesArgument);
}

}  // namespace

void add_own_extras(Onitama, two_player::Extras<Onitama>& extras,
                    study::Studies<Onitama>& studies) {
    extras.commands.emplace_back(view::card_commands);
    extras.commands.emplace_back([&studies](auto& play) -> shell::Commands {
        return {files::open_command(play, studies), only_othello("edit"), only_othello("explore")};
    });
}

}  // namespace onitama

template class extras::AllExtras<onitama::Onitama>;
