#pragma once

#include "play/session/session.hpp"
#include "terminal/process.hpp"

namespace play {

/// The plain loop: the same game in lines of text, for pipes and screen readers.
void run_plain(Session& session, terminal::Process& process);

/// Writes lines to standard output, unless there are none.
void print(const std::string& lines);

}  // namespace play
