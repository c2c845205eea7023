// The assembler takes the file as it is, where a compiler would need seconds to parse it.
asm(".pushsection .rodata\n"
    ".balign 64\n"
    "othello_weights: .incbin \"" WEIGHTS_FILE
    "\"\n"
    ".popsection");

namespace othello::engine {

// Declared here, since network.hpp takes longer to compile than all the rest of this file.
struct Weights;
extern "C" const Weights othello_weights;

const Weights& built_in_weights() { return othello_weights; }

}  // namespace othello::engine
