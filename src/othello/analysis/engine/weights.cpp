// The assembler takes the file as it is, where a compiler would need seconds to parse it.
// These directives, and a symbol that is named outright, work for both ELF and Mach-O.
asm(".data\n"
    ".balign 64\n"
    ".globl othello_weights\n"
    "othello_weights: .incbin \"" WEIGHTS_FILE
    "\"\n"
    ".text");

namespace othello::engine {

// Declared here, since network.hpp takes longer to compile than all the rest of this file.
struct Weights;
extern "C" const Weights othello_weights asm("othello_weights");

const Weights& built_in_weights() { return othello_weights; }

}  // namespace othello::engine
