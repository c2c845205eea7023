#pragma once

namespace onitama::cli {

/// Does what the command line says, and returns the exit status.
int run(int argc, char** argv);

}  // namespace onitama::cli
