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
    int depth = 0;

    app::Option threads_flag();
    app::Option file_argument(const std::string& help, int most = 1);
    app::Option depth_argument();
    app::Option game_flag();
    app::Option find_flag();
    app::Option name_flag();
    app::Options analyze_flags();
    app::Options puzzle_flags();

    ::files::OpenRequest open_request() const { return {"", game_number, words_to_find, true}; }

    /// Goes back to the keyboard, if a file was read from standard input.
    void regain_keyboard() const {
        if (std::ranges::count(files, "-") > 0 && terminal::output_is_terminal())
            terminal::reopen_keyboard();
    }

    /// The search takes one second, unless the command line gives a time or a depth.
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
                       {{"N", "", tr("The lesson to begin with"), app::keep_in(lesson)}},
                       [this, learn] { return this->run(learn); }});
        all.push_back(
            {"progress",
             tr("Show how a player has done over time"),
             {"plain", "ascii"},
             {{"NAME", "", tr("Whoever has played most, unless given"), app::keep_in(name)}},
             report});
        return all;
    }
};

}  // namespace extras
