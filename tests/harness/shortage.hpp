#pragma once

#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

namespace harness {

/// While it lives, this process can map only a little more memory, as under `ulimit -v`.
class MemoryShortage {
public:
    MemoryShortage() {
        rlim_t pages = 0;
        std::ifstream("/proc/self/statm") >> pages;
        getrlimit(RLIMIT_AS, &before_);
        constexpr rlim_t spare_bytes = 16 << 20;
        const rlimit tight{pages * getpagesize() + spare_bytes, before_.rlim_max};
        setrlimit(RLIMIT_AS, &tight);
    }
    ~MemoryShortage() { setrlimit(RLIMIT_AS, &before_); }

private:
    rlimit before_{};
};

/// While it lives, every write to a file fails, as on a full disk.
class FullDisk {
public:
    FullDisk() {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit none{0, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &none);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before_); }

private:
    rlimit before_{};
};

/// While it lives, no thread can be started: each asks for a larger stack than there can be.
class ThreadShortage {
public:
    ThreadShortage() {
        pthread_getattr_default_np(&defaults_);
        pthread_attr_getstacksize(&defaults_, &before_);
        set_stack_size(std::size_t{1} << 60);
    }
    ~ThreadShortage() {
        set_stack_size(before_);
        pthread_attr_destroy(&defaults_);
    }

private:
    void set_stack_size(std::size_t bytes) {
        pthread_attr_setstacksize(&defaults_, bytes);
        pthread_setattr_default_np(&defaults_);
    }

    pthread_attr_t defaults_{};
    std::size_t before_ = 0;
};

}  // namespace harness
