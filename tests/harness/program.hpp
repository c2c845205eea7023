#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "harness/files.hpp"

namespace harness {

inline constexpr const char* othello_binary = BINARY_DIR "/othello";
inline constexpr const char* onitama_binary = BINARY_DIR "/onitama";

/// A program and its arguments.
using Arguments = std::vector<std::string>;

/// Settings such as "TERM=vt100". A bare name unsets it.
using Environment = std::vector<std::string>;

struct Finished {
    int status = 0;  ///< 128 and the signal's number, if one ended it.
    std::string out;
    std::string err;
    long peak_kib = 0;
};

/// Runs a program to its end, without a terminal.
Finished run(const Arguments& arguments, std::string_view input = "",
             const Environment& environment = {});

/// For a forked child. It starts from a known environment, with its saved games in `state`.
[[noreturn]] void become(const Arguments& arguments, const Folder& state,
                         const Environment& environment);

Finished reap(pid_t child);

}  // namespace harness
