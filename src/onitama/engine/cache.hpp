#pragma once

#include "analysis/big_array.hpp"
#include "onitama/engine/tactics.hpp"

namespace onitama::engine {

/// A transposition table of 32-bit findings. An entry holds its whole state, so no two are ever
/// taken for each other.
template <class Finding>
class Cache {
public:
    explicit Cache(int bits) : entries_(std::size_t{1} << bits), bits_(bits), shift_(64 - bits) {}

    /// Uses 2^`halvings` times less of it. Fresh memory is slow to touch, and a short search needs
    /// little.
    void confine(int halvings) { shift_ = 64 - std::max(bits_ - halvings, std::min(bits_, 16)); }

    /// From now on it behaves as an empty table would, without the time that clearing takes.
    void forget() { salt_ += 0x9e3779b97f4a7c15; }

    void prefetch(const Key& key) const { __builtin_prefetch(&entries_[key.hash() >> shift_]); }

    /// The default finding, if the state is not here.
    Finding find(const Key& key) const {
        const Entry& entry = entries_[key.hash() >> shift_];
        return entry.pieces_and_cards == (key.pieces_and_cards ^ salt_) &&
                       entry.masters == key.masters
                   ? entry.finding
                   : Finding{};
    }

    void store(const Key& key, Finding finding) {
        entries_[key.hash() >> shift_] = {key.pieces_and_cards ^ salt_, key.masters, finding};
    }

private:
    struct Entry {
        std::uint64_t pieces_and_cards;
        Squares masters;
        Finding finding;
    };

    analysis::BigArray<Entry> entries_;
    int bits_;
    int shift_;
    std::uint64_t salt_ = 0;
};

}  // namespace onitama::engine
