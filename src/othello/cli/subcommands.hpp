#pragma once

#include "extras/subcommands.hpp"
#include "othello/extras.hpp"

namespace othello::cli {

inline constexpr auto complain = files::complain<Othello>;
using PlayMode = two_player::PlayMode<Othello>;

using Invocation = extras::Invocation<Othello>;

/// After --position and --moves. Unlike a game, it has not made a pass that is forced.
Position position_to_move(const Invocation& call);

/// Each returns the exit status.
int run_explore(const Invocation& call);
int run_drill(const Invocation& call);
int run_convert(const Invocation& call);
int run_solve(const Invocation& call);
int run_analyze(const Invocation& call);

}  // namespace othello::cli
