#pragma once

#include "othello/rules/portable_kernel.hpp"
#ifdef __x86_64__
#include "othello/rules/avx512_kernel.hpp"
#endif

namespace othello {

/// Calls `use` with the fastest kernel that this processor can run.
template <class Use>
auto with_kernel(Use use) {
#ifdef __x86_64__
    if (Avx512Kernel::available()) return use(Avx512Kernel());
    if (Avx2Kernel::available()) return use(Avx2Kernel());
#endif
    return use(PortableKernel());
}

}  // namespace othello
