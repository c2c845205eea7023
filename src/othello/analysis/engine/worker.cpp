#include "othello/analysis/engine/worker.hpp"
#ifdef __x86_64__
#include "othello/analysis/engine/avx512_move_picker.hpp"
#endif

namespace othello::engine {

std::unique_ptr<Worker> make_worker(Memory& memory, Table<Proof>& small_table) {
#ifdef __x86_64__
    if (Avx512Kernel::available())
        return std::make_unique<KernelWorker<Avx512Kernel>>(memory, small_table);
    if (Avx2Kernel::available())
        return std::make_unique<KernelWorker<Avx2Kernel>>(memory, small_table);
#endif
    return make_portable_worker(memory, small_table);
}

}  // namespace othello::engine
