#pragma once

#include "extras/analysis/big_array.hpp"
#include "onitama/analysis/engine/tactics.hpp"

namespace onitama::engine {

/// A transposition table of 32-bit data. An entry holds its whole state, so there are no false
/// hits.
template <class Data>
class Table {
public:
    explicit Table(int bits) : slots_(std::size_t{1} << bits), bits_(bits), shift_(64 - bits) {}

    /// Uses only part of the table: its size is halved `halvings` times. Fresh memory is slow to
    /// touch, and a short search needs little.
    void shrink(int halvings) { shift_ = 64 - std::max(bits_ - halvings, std::min(bits_, 16)); }

    /// Empties the table at once, by changing the salt so that no old entry matches.
    void clear() { salt_ += 0x9e3779b97f4a7c15; }

    void prefetch(const Key& key) const { __builtin_prefetch(&slots_[key.hash() >> shift_]); }

    /// The state's data, or the default if it has no entry.
    Data find(const Key& key) const {
        const Slot& slot = slots_[key.hash() >> shift_];
        const bool hit =
            slot.pieces_and_cards == (key.pieces_and_cards ^ salt_) && slot.masters == key.masters;
        return hit ? slot.data : Data{};
    }

    void store(const Key& key, Data data) {
        slots_[key.hash() >> shift_] = {key.pieces_and_cards ^ salt_, key.masters, data};
    }

private:
    struct Slot {
        std::uint64_t pieces_and_cards;
        Squares masters;
        Data data;
    };

    analysis::BigArray<Slot> slots_;
    int bits_;
    int shift_;
    std::uint64_t salt_ = 0;
};

}  // namespace onitama::engine
