#pragma once

namespace othello::cli {

/// Does what the command line says, and returns the exit status.
int run(int argc, char** argv);

}  // namespace othello::cli
