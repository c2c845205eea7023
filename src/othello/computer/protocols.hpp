#pragma once

#include <random>

/// The engine for other programs, on standard input and output.
namespace othello::protocols {

struct Settings {
    int level;
    int threads;
    std::mt19937_64 random;
};

/// These functions speak a protocol until `quit` or the end of the input.
void speak_gtp(const Settings& settings);
void speak_nboard(const Settings& settings);

}  // namespace othello::protocols
