#include "othello/engine/network.hpp"

// The assembler takes the file as it is, where a compiler would need seconds to parse it.
asm(".pushsection .rodata\n"
    ".balign 64\n"
    "othello_weights: .incbin \"" WEIGHTS_FILE
    "\"\n"
    ".popsection");
extern "C" const othello::engine::Weights othello_weights;

const othello::engine::Weights& othello::engine::built_in_weights() { return othello_weights; }
