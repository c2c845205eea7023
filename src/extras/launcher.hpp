#pragma once

#include "app/launch.hpp"
#include "extras/extras.hpp"
#include "files/opening.hpp"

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

    app::Flag threads_flag();
    app::Flag file_argument(const std::string& help, int most = 1);
    app::Flag game_flag();
    app::Flag find_flag();
    std::vector<app::Flag> analyze_flags();
    std::vector<app::Flag> puzzle_flags();

    ::files::Opening opening() const { return {"", game_number, words_to_find, true}; }

    /// One second, unless the command line says how long or how deep.
    analysis::Limits analysis_limits() const;
};

template <Complete G>
struct Launcher : app::Launcher<G>, Arguments {
    explicit Launcher(AllExtras<G>& all) : app::Launcher<G>(all.for_play), studies(all.studies) {}

    study::Studies<G>& studies;

    /// Those of the two-player game, and `learn`.
    std::vector<app::Subcommand> table_subcommands() {
        auto all = this->saved_game_subcommands();
        all.push_back({"learn",
                       text::tr("Take a few short lessons"),
                       {"plain", "ascii", "brief"},
                       {},
                       [this] { return this->run([](auto& play) { lessons::learn(play, ""); }); }});
        return all;
    }
};

}  // namespace extras
