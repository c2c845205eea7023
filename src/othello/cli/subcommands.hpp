#pragma once

#include "extras/subcommands.hpp"
#include "othello/extras.hpp"

namespace othello::cli {

inline constexpr auto complain = files::complain<Othello>;
using PlayMode = two_player::PlayMode<Othello>;

using Invocation = extras::Invocation<Othello>;

/// The position after --position and --moves. A pass that is forced there has not been made.
Position position_to_move(const Invocation& call);

/// These functions run the subcommands, and return the exit status.
int run_explore(const Invocation& call);
int run_drill(const Invocation& call);
int run_convert(const Invocation& call);
int run_solve(const Invocation& call);
int run_analyze(const Invocation& call);

}  // namespace othello::cli
