#pragma once

#include "extras/records/files/losses.hpp"
#include "extras/study/studies.hpp"

/// Record files at the prompt: pasting, `save` and `export`.
namespace files {

/// Writes a game in the format of an extension, such as ".pgn". Throws base::Refusal if unknown.
using Write = std::function<std::string(const std::string& extension)>;

/// Saves a record under a name typed as in a shell, with quotes or ~/. Before overwriting, it asks
/// and says what would be lost; with nobody to ask, it refuses any loss. If the game `has_notes`,
/// it warns when the format cannot hold them.
void save_record(shell::Shell& shell, std::string_view typed, const Write& content_for,
                 Compare compare, bool has_notes);

/// `save` writes the line to `end`. `export` writes the game `with_notes`, whose main line ends at
/// `main_end`.
template <Recordable G>
shell::Commands commands(shell::Shell& shell, const game::Game<G>& game, game::NodeId end,
                         const std::function<game::Game<G>()>& with_notes, game::NodeId main_end) {
    const auto line = [&game, end](const std::string& extension) {
        return Formats<G>::write_line(game, end, extension);
    };
    const auto tree = [=](const std::string& extension) {
        auto whole = with_notes();
        whole.tree.promote(main_end);
        return Formats<G>::write_tree(whole, main_end, extension);
    };
    return {{"save FILE", text::tr("write the game to a file"),
             [=, &shell](auto file) { save_record(shell, file, line, losses_of<G>, false); }},
            {"export FILE", text::tr("write it with variations, values and comments"),
             [=, &shell](auto file) { save_record(shell, file, tree, losses_of<G>, true); }}};
}

template <Recordable G>
shell::Commands commands(study::StudyMode<G>& study) {
    return commands<G>(
        study.play().shell(), study.game(), study.game().end,
        [&] { return study.commentary().annotated_game(); }, study.main_end());
}

template <Recordable G>
void add_to(two_player::Extras<G>& extras, study::Studies<G>& studies) {
    extras.read_paste = Formats<G>::read_paste;
    extras.lines_in_piece = Formats<G>::lines_in_piece;
    extras.commands.push_back([&studies](two_player::PlayMode<G>& play) {
        return commands<G>(
            play.shell(), play.game(), play.game().at, [&] { return studies.with_notes(play); },
            play.game().at);
    });
}

}  // namespace files
