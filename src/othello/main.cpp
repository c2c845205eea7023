#include "othello/cli/program.hpp"

int main(int argc, char** argv) { return othello::cli::run(argc, argv); }
