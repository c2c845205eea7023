#include "onitama/extras.hpp"

#include "onitama/records/open_file.hpp"
#include "onitama/view/card_sheet.hpp"

namespace onitama {

void add_own_extras(Onitama, two_player::Extras<Onitama>& extras,
                    study::Studies<Onitama>& studies) {
    extras.commands.emplace_back(view::card_commands);
    extras.commands.emplace_back([&studies](auto& play) -> shell::Commands {
        const auto open = [&](const files::OpenRequest& how, const files::Report&) {
            play.refuse_in_fair_game();
            records::open_source(play, studies, std::make_shared<records::Source>(how.path), how);
        };
        return {files::open_command(open),
                shell::refused_command({"edit", "editar", "explore", "explorar"},
                                       text::tr("Only Othello has that command."),
                                       shell::Command::Anywhere | shell::Command::TakesArgument)};
    });
}

}  // namespace onitama

template class extras::AllExtras<onitama::Onitama>;
