#pragma once

#include <array>

#include "extras/analysis/big_array.hpp"
#include "othello/rules/sides.hpp"

namespace othello::engine {

using Key = std::uint64_t;

/// A hash of the position, which only picks the bucket. Its upper bits are the better mixed.
inline Key key_of(Sides sides) {
    const Bits mixed =
        sides.own * 0x9e3779b97f4a7c15 + std::rotl(sides.other * 0xd1342543de82ef95, 31);
    return (mixed ^ mixed >> 29) * 0xbf58476d1ce4e5b9;
}

/// A transposition table of 32-bit data. An entry holds its whole position, so there are no false
/// hits. Threads share it without locks: the position is stored XORed with a checksum of the data,
/// so an entry that is half overwritten does not match.
template <class Data>
class Table {
public:
    /// Makes a table of 2^`bits` buckets, each a cache line with three entries.
    explicit Table(int bits) : buckets_(std::size_t{1} << bits), shift_(64 - bits) {}

    /// Starts a generation. The entries of earlier generations are the first to be replaced.
    void new_generation() { generation_ = (generation_ + 1) % generations; }

    /// Empties the table at once, by changing the salt so that no old entry matches.
    void clear() {
        new_generation();
        salt_ += 0x9e3779b97f4a7c15;
    }

    void prefetch(Sides sides) const { __builtin_prefetch(&bucket_of(sides)); }

    /// The position's data, or the default if it has no entry.
    Data find(Sides sides) const {
        const Bucket& bucket = bucket_of(sides);
        for (int i = 0; i < bucket_size; ++i) {
            const auto data = load(bucket.data[i]);
            if (holds(bucket, i, sides, data)) return std::bit_cast<Data>(data);
        }
        return {};
    }

    /// Stores `value` over the same position's entry, or else over the entry of least priority.
    /// `priority` is 1 to 63.
    void store(Sides sides, Data value, unsigned priority) {
        Bucket& bucket = bucket_of(sides);
        std::uint32_t priorities = load(bucket.priorities);
        if (priorities >> 18 != generation_) priorities = generation_ << 18;
        const auto priority_at = [&](int i) { return priorities >> 6 * i & 63; };
        int place = 0;
        for (int i = 1; i < bucket_size; ++i)
            place = priority_at(i) < priority_at(place) ? i : place;
        for (int i = 0; i < bucket_size; ++i)
            place = holds(bucket, i, sides, load(bucket.data[i])) ? i : place;
        const auto data = std::bit_cast<std::uint32_t>(value);
        put(bucket.own[place], sides.own ^ checksum(data));
        put(bucket.other[place], sides.other ^ checksum(data));
        put(bucket.data[place], data);
        put(bucket.priorities, (priorities & ~(63U << 6 * place)) | priority << 6 * place);
    }

private:
    static constexpr int bucket_size = 3;
    static constexpr std::uint32_t generations = 1 << 14;

    struct alignas(64) Bucket {
        std::array<Bits, bucket_size> own;
        std::array<Bits, bucket_size> other;
        std::array<std::uint32_t, bucket_size> data;
        std::uint32_t
            priorities;  ///< Six bits for each entry, and then the generation that they are from.
    };

    template <class Word>
    static Word load(const Word& word) {
        return __atomic_load_n(&word, __ATOMIC_RELAXED);
    }
    template <class Word>
    static void put(Word& word, Word value) {
        __atomic_store_n(&word, value, __ATOMIC_RELAXED);
    }

    Bits checksum(std::uint32_t data) const { return data * 0xd1342543de82ef95 + salt_; }

    bool holds(const Bucket& bucket, int i, Sides sides, std::uint32_t data) const {
        return (load(bucket.own[i]) ^ checksum(data)) == sides.own &&
               (load(bucket.other[i]) ^ checksum(data)) == sides.other;
    }

    Bucket& bucket_of(Sides sides) const { return buckets_[key_of(sides) >> shift_]; }

    analysis::BigArray<Bucket> buckets_;
    int shift_;
    std::uint32_t generation_ = 1;
    Bits salt_ = 1;
};

}  // namespace othello::engine
