#include "play/two_player/play_commands.hpp"

namespace two_player {

void enforce(game::MaybeObjection objection, const std::string& advice) {
    if (objection) throw base::Refusal(text::join({words::refusal(*objection), advice}, " "));
}

shell::Commands pointers_to_commands() {
    using shell::refused_command;
    using text::tr;
    using enum shell::Command::Trait;
    return {refused_command("oops", tr("Type undo to take back a move."), Anywhere | TakesArgument),
            refused_command("rematch", tr("Type new for the next game."), Anywhere),
            refused_command("play", tr("Type a move to play it, or new for a new game."),
                            TakesArgument),
            refused_command("back", words::nothing_to_go_back_to())};
}

shell::Command pointer_to_set(const shell::Option& option) {
    const auto point = [name = option.label()](std::string_view value) {
        throw base::Refusal(
            text::tr("Did you mean {}?",
                     text::join({text::shown_keyword("set"), name, text::excerpt(value)}, " ")));
    };
    return {option.name, "", point, shell::Command::TakesArgument};
}

}  // namespace two_player
