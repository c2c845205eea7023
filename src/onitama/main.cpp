#include "onitama/cli/program.hpp"

int main(int argc, char** argv) { return onitama::cli::run(argc, argv); }
