#pragma once

#include "extras/records/files/record_file.hpp"
#include "extras/study/studies.hpp"

/// Record files at the prompt: pasting, `save` and `export`.
namespace files {

/// What a game provides for that.
template <game::Rules G>
struct Formats {
    /// In the format that the extension, such as ".pgn", names. Throws base::Refusal for none.
    using Write = std::string (*)(const game::Game<G>&, game::NodeId end,
                                  const std::string& extension);

    Write write_line;  ///< The moves to `end`, as a plain game.
    Write write_tree;  ///< With its variations, values, comments, marks and tags.
    Contents<G> (*read_contents)(std::string_view content);  ///< May throw std::runtime_error.
    two_player::PasteReader<G> read_paste;
    decltype(shell::Surroundings::lines_in_piece) lines_in_piece;
};

template <class G>
concept Recordable = requires {
    { formats_of(G()) } -> std::same_as<Formats<G>>;
};

template <Recordable G>
Losses compare_files(std::string_view held, std::string_view written) {
    const auto read = formats_of(G()).read_contents;
    return losses_of(read(held), read(written));
}

template <Recordable G>
shell::Command save_command(shell::Shell& shell, const game::Game<G>& game, game::NodeId end) {
    const auto formats = formats_of(G());
    const auto content = [=, &game](const std::string& extension) {
        return formats.write_line(game, end, extension);
    };
    return {{"save", "salvar"},
            text::tr("save FILE"),
            text::tr("write the game to a file"),
            [=, &shell](auto file) { save_record(shell, file, {content, compare_files<G>}); },
            shell::Command::TakesArgument};
}

template <Recordable G>
shell::Command export_command(shell::Shell& shell, const analysis::Coach<G>& coach,
                              const std::function<game::Game<G>()>& game, game::NodeId main_end) {
    const auto formats = formats_of(G());
    const auto content = [=, &coach](const std::string& extension) {
        return formats.write_tree(study::annotated(coach, game(), main_end), main_end, extension);
    };
    const auto run = [=, &shell](auto file) {
        save_record(
            shell, file,
            {content,
             compare_files<G>,
             {{".ggf",
               text::tr("GGF has no place for comments, marks, variations or most tags.")}}});
    };
    return {{"export", "exportar"},
            text::tr("export FILE"),
            text::tr("write it with variations, values and comments"),
            run,
            shell::Command::TakesArgument};
}

template <Recordable G>
shell::Commands commands(study::StudyMode<G>& study) {
    shell::Shell& shell = study.play().shell();
    return {save_command(shell, study.game(), study.game().end),
            export_command<G>(
                shell, study.studies().coach, [&] { return study.game(); }, study.main_end())};
}

template <Recordable G>
void add_to(two_player::Extras<G>& extras, study::Studies<G>& studies) {
    extras.read_paste = formats_of(G()).read_paste;
    extras.lines_in_piece = formats_of(G()).lines_in_piece;
    extras.commands.push_back([&studies](two_player::PlayMode<G>& play) -> shell::Commands {
        return {save_command(play.shell(), play.game(), play.game().at),
                export_command<G>(
                    play.shell(), studies.coach, [&] { return studies.with_notes(play); },
                    play.game().at)};
    });
}

}  // namespace files
