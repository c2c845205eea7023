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
    std::string format;
    std::string player;
    std::optional<game::Side> side;
    std::optional<int> since;

    shell::Option file_argument(const std::string& help, int most = 1);
    shell::Option places_argument();
    shell::Option depth_argument();
    shell::Option threads_flag();
    shell::Option name_flag();
    shell::Options open_flags();
    shell::Options review_flags();
    shell::Options puzzle_flags();
    shell::Options analyze_flags();

    ::files::OpenRequest open_request() const { return {"", game_number, words_to_find, true}; }

    /// Goes back to the keyboard, if a file was read from standard input.
    void regain_keyboard() const {
        if (std::ranges::count(files, "-") > 0 && terminal::output_is_terminal())
            terminal::reopen_keyboard();
    }

    /// The limits of an analysis: one second, unless the command line gives a time or a depth.
    analysis::Limits analysis_limits() const;
};

/// One run of the whole program: every extra, and what the command line has said.
template <Complete G>
struct Invocation : app::Launcher<G>, Arguments {
    explicit Invocation(AllExtras<G>& all) : app::Launcher<G>(all.for_play), studies(all.studies) {}

    study::Studies<G>& studies;

    /// Makes a subcommand's function into what app::Subcommand runs.
    std::function<int()> bind(int (*subcommand)(const Invocation&)) const {
        return [this, subcommand] { return subcommand(*this); };
    }
};

}  // namespace extras
