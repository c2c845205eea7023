#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <span>

#include "othello/rules/sides.hpp"

namespace othello::engine {

using Key = std::uint64_t;

inline constexpr int infinity = 30'000;
inline constexpr std::uint8_t no_move = square_count;

inline Key key_of(Sides sides) {
    const auto mix = [](Bits bits) {
        bits *= 0x9e3779b97f4a7c15;
        return (bits ^ bits >> 32) * 0xd1342543de82ef95;
    };
    return mix(sides.own) + std::rotl(mix(~sides.other), 29);
}

/// What a search found out about a position.
struct Finding {
    std::int16_t lower = -infinity;
    std::int16_t upper = infinity;
    std::uint8_t depth = 0;
    std::uint8_t move = no_move;
    std::uint16_t age = 0;
};

/// The transposition table. Threads share it without locks: an entry holds its key mixed with its
/// data, so one that is half overwritten matches no position.
class Table {
public:
    /// Has 2^`bits` entries of 16 bytes.
    explicit Table(int bits);

    /// Lets what is already here give way to new findings.
    void grow_older() { ++age_; }

    void prefetch(Key key) const { __builtin_prefetch(bucket(key).data()); }

    /// Open bounds and no move, if the position is not here.
    Finding find(Key key) const {
        for (const Entry& entry : bucket(key)) {
            const auto data = entry.data.load(relaxed);
            if ((entry.check.load(relaxed) ^ data) == key) return std::bit_cast<Finding>(data);
        }
        return {};
    }

    /// `score` came from a search between `alpha` and `beta`.
    void store(Key key, int depth, int alpha, int beta, int score, std::uint8_t move);

private:
    static constexpr auto relaxed = std::memory_order_relaxed;
    static constexpr std::size_t bucket_size = 4;

    struct Entry {
        std::atomic<std::uint64_t> check;
        std::atomic<std::uint64_t> data;
    };
    struct Free {
        void operator()(Entry* entries) const;
    };

    std::span<Entry, bucket_size> bucket(Key key) const {
        return std::span<Entry, bucket_size>(entries_.get() + (key >> shift_ & ~(bucket_size - 1)),
                                             bucket_size);
    }

    std::unique_ptr<Entry, Free> entries_;
    int shift_;
    std::uint16_t age_ = 1;
};

}  // namespace othello::engine
