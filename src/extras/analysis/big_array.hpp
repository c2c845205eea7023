#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <new>

#include "support/base/system.hpp"

namespace analysis {

/// Zeroed memory that costs nothing until it is used, in large pages where the system has them: a
/// search reads all over it.
template <class T>
class BigArray {
public:
    explicit BigArray(std::size_t size)
        : bytes_(size * sizeof(T) + large_page),
          memory_(
              mmap(nullptr, bytes_, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)) {
        if (memory_ == MAP_FAILED) throw std::bad_alloc();
        base::prefer_large_pages(memory_, bytes_);
        const auto slack = -reinterpret_cast<std::size_t>(memory_) % large_page;
        items_ = reinterpret_cast<T*>(static_cast<char*>(memory_) + slack);
    }
    ~BigArray() { munmap(memory_, bytes_); }
    BigArray(const BigArray&) = delete;
    BigArray& operator=(const BigArray&) = delete;

    T& operator[](std::size_t index) const { return items_[index]; }

private:
    static constexpr std::size_t large_page = 2 << 20;

    std::size_t bytes_;
    void* memory_;
    T* items_;
};

}  // namespace analysis
