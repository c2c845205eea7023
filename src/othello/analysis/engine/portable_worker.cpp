#include "othello/analysis/engine/worker.hpp"

namespace othello::engine {

std::unique_ptr<Worker> make_portable_worker(Memory& memory, Table<Proof>& small_table) {
    return std::make_unique<KernelWorker<PortableKernel>>(memory, small_table);
}

}  // namespace othello::engine
