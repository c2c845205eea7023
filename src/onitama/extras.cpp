#include "onitama/extras.hpp"

#include "extras/records/files/open_file.hpp"
#include "support/shell/pager.hpp"

namespace onitama {
namespace {

shell::Command only_othello(const char* name) {
    return shell::refused_command(name, text::tr("Only Othello has that command."),
                                  shell::Command::Anywhere | shell::Command::TakesArgument);
}

}  // namespace

void add_own_extras(Onitama, two_player::Extras<Onitama>& extras,
                    study::Studies<Onitama>& studies) {
    extras.commands.emplace_back(
        [&studies](two_player::PlayMode<Onitama>& play) -> shell::Commands {
            const auto show_cards = [&play](auto) {
                const bool in_words = !play.shell().surroundings.full_screen;
                show_page(play.shell(), view::card_sheet(play.game().setup.dealer, in_words));
            };
            return {{"cards", text::tr("show the pattern of every card"), show_cards,
                     shell::Command::Anywhere},
                    files::open_command(play, studies),
                    only_othello("edit"),
                    only_othello("explore")};
        });
}

}  // namespace onitama

template class extras::AllExtras<onitama::Onitama>;
