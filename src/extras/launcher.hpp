#pragma once

#include "extras/extras.hpp"
#include "extras/records/files/open_file.hpp"
#include "play/app/launch.hpp"

namespace extras {

/// What the extras' subcommands take from the command line.
struct Arguments {
    std::optional<int> threads;
    std::vector<std::string> files;
    std::optional<std::size_t> game_number;
    std::string words_to_find;
    analysis::Limits limits{.lines = analysis::unlimited};
    bool list = false;
    std::string name;
    std::string lesson;

    app::Flag threads_flag();
    app::Flag file_argument(const std::string& help, int most = 1);
    app::Flag game_flag();
    app::Flag find_flag();
    app::Flag name_flag();
    std::vector<app::Flag> analyze_flags();
    std::vector<app::Flag> puzzle_flags();

    ::files::OpenRequest open_request() const { return {"", game_number, words_to_find, true}; }

    /// After a file has been read from standard input.
    void regain_keyboard() const {
        if (std::ranges::count(files, "-") > 0 && terminal::output_is_terminal())
            terminal::reopen_keyboard();
    }

    /// One second, unless the command line says how long or how deep.
    analysis::Limits analysis_limits() const;
};

template <Complete G>
struct Launcher : app::Launcher<G>, Arguments {
    explicit Launcher(AllExtras<G>& all) : app::Launcher<G>(all.for_play), studies(all.studies) {}

    study::Studies<G>& studies;

    /// Those of the two-player game, `learn` and `progress`.
    std::vector<app::Subcommand> table_subcommands() {
        using text::tr;
        const auto learn = [this](auto& play) { lessons::learn(play, lesson); };
        const auto report = [this] {
            return progress::print(studies.coach, this->archive(), name, this->plain, this->ascii);
        };
        auto all = this->saved_game_subcommands();
        all.push_back({"learn",
                       tr("Take a few short lessons"),
                       {"plain", "ascii", "brief"},
                       {app::text_flag({"N", "", tr("The lesson to begin with")}, lesson)},
                       [this, learn] { return this->run(learn); }});
        all.push_back(
            {"progress",
             tr("Show how a player has done over time"),
             {"plain", "ascii"},
             {app::text_flag({"NAME", "", tr("Whoever has played most, unless given")}, name)},
             report});
        return all;
    }
};

}  // namespace extras
