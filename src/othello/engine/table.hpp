#pragma once

#include <array>

#include "analysis/big_array.hpp"
#include "othello/rules/sides.hpp"

namespace othello::engine {

using Key = std::uint64_t;

/// Only says where to look. Its upper bits are the better mixed.
inline Key key_of(Sides sides) {
    const Bits mixed =
        sides.own * 0x9e3779b97f4a7c15 + std::rotl(sides.other * 0xd1342543de82ef95, 31);
    return (mixed ^ mixed >> 29) * 0xbf58476d1ce4e5b9;
}

/// A transposition table of 32-bit findings. An entry holds its whole position, so no two are ever
/// taken for each other. Threads share it without locks: the position is stored mixed with the
/// finding, so an entry that is half overwritten does not match.
template <class Finding>
class Table {
public:
    /// Has 2^`bits` buckets, each a cache line with three entries.
    explicit Table(int bits) : buckets_(std::size_t{1} << bits), shift_(64 - bits) {}

    /// Lets what is already here give way to new findings.
    void grow_older() { epoch_ = (epoch_ + 1) % epochs; }

    /// From now on it behaves as an empty table would, without the time that clearing takes.
    void forget() {
        grow_older();
        salt_ += 0x9e3779b97f4a7c15;
    }

    void prefetch(Sides sides) const { __builtin_prefetch(&bucket_of(sides)); }

    /// The default finding, if the position is not here.
    Finding find(Sides sides) const {
        const Bucket& bucket = bucket_of(sides);
        for (int i = 0; i < bucket_size; ++i) {
            const auto data = load(bucket.data[i]);
            if (holds(bucket, i, sides, data)) return std::bit_cast<Finding>(data);
        }
        return {};
    }

    /// It takes the place of the same position, or else of the entry with the least `worth`, which
    /// is 1 to 63.
    void store(Sides sides, Finding finding, unsigned worth) {
        Bucket& bucket = bucket_of(sides);
        std::uint32_t worths = load(bucket.worths);
        if (worths >> 18 != epoch_) worths = epoch_ << 18;
        int place = 0;
        for (int i = 1; i < bucket_size; ++i)
            place = (worths >> 6 * i & 63) < (worths >> 6 * place & 63) ? i : place;
        for (int i = 0; i < bucket_size; ++i)
            place = holds(bucket, i, sides, load(bucket.data[i])) ? i : place;
        const auto data = std::bit_cast<std::uint32_t>(finding);
        put(bucket.own[place], sides.own ^ seal(data));
        put(bucket.other[place], sides.other ^ seal(data));
        put(bucket.data[place], data);
        put(bucket.worths, (worths & ~(63U << 6 * place)) | worth << 6 * place);
    }

private:
    static constexpr int bucket_size = 3;
    static constexpr std::uint32_t epochs = 1 << 14;

    struct alignas(64) Bucket {
        std::array<Bits, bucket_size> own;
        std::array<Bits, bucket_size> other;
        std::array<std::uint32_t, bucket_size> data;
        std::uint32_t worths;  ///< Six bits for each entry, and then the epoch that they are from.
    };

    template <class Word>
    static Word load(const Word& word) {
        return __atomic_load_n(&word, __ATOMIC_RELAXED);
    }
    template <class Word>
    static void put(Word& word, Word value) {
        __atomic_store_n(&word, value, __ATOMIC_RELAXED);
    }

    Bits seal(std::uint32_t data) const { return data * 0xd1342543de82ef95 + salt_; }

    bool holds(const Bucket& bucket, int i, Sides sides, std::uint32_t data) const {
        return (load(bucket.own[i]) ^ seal(data)) == sides.own &&
               (load(bucket.other[i]) ^ seal(data)) == sides.other;
    }

    Bucket& bucket_of(Sides sides) const { return buckets_[key_of(sides) >> shift_]; }

    analysis::BigArray<Bucket> buckets_;
    int shift_;
    std::uint32_t epoch_ = 1;
    Bits salt_ = 1;
};

}  // namespace othello::engine
