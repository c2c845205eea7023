#include <filesystem>
#include <iostream>

#include "othello/cli/subcommands.hpp"
#include "othello/records/files/open_file.hpp"
#include "othello/records/files/recording.hpp"
#include "othello/records/files/source.hpp"

namespace othello::cli {

namespace {

struct Chosen {
    records::Record record;
    std::string name;
    std::string saved_id;
    bool has_more;
};

/// The games of a folder are numbered through all its files, as `open` lists them.
Chosen choose_game(const std::string& path, std::size_t number) {
    if (std::error_code unreachable; !std::filesystem::is_directory(path, unreachable)) {
        Source source(path);
        source.wants_annotations = true;
        return {source.game(number), source.name(), source.saved_id(), source.games_read() > 1};
    }
    std::vector<std::string> problems;
    // One more is read, to know whether there is one.
    const Library library({path}, {.first = number, .last = number + 1},
                          [&](const auto& words) { problems.push_back(words); });
    if (library.count() < number)
        problems.push_back(
            library.name + ": " +
            text::tr("there is no game {}; the last is {}", number, library.count()));
    const auto found = std::ranges::find(library.numbers, number);
    if (found == library.numbers.end()) throw std::runtime_error(text::join(problems, "\n"));
    std::ranges::for_each(problems, complain);
    return {library.games[found - library.numbers.begin()], library.name, "", library.count() > 1};
}

}  // namespace

int run_review(const Launcher& launcher) {
    const auto [record, name, saved_id, has_more] =
        choose_game(launcher.files[0], launcher.game_number.value_or(1));
    auto game = records::game_of(record);
    if (!launcher.game_number && has_more) complain(files::several_games(name));
    const auto coach = make_coach(Othello(), launcher.threads);
    const auto review = extras::review_now(launcher, *coach, game, name, saved_id);
    if (launcher.format.empty())
        extras::print_review(launcher, *coach, game, review);
    else
        std::cout << records::write_tree(study::annotated(*coach, game, game.end), game.end,
                                         "." + launcher.format);
    return 0;
}

}  // namespace othello::cli
