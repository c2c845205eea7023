#include "othello/engine/table.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>

namespace othello::engine {

Table::Table(int bits) : shift_(64 - bits) {
    constexpr std::size_t huge_page = 2 << 20;
    const std::size_t bytes = sizeof(Entry) << bits;
    entries_.reset(
        static_cast<Entry*>(std::aligned_alloc(bytes < huge_page ? 64 : huge_page, bytes)));
    if (!entries_) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
    if (bytes >= huge_page)
        madvise(entries_.get(), bytes, MADV_HUGEPAGE);  // Every probe is to a random page.
#endif
    std::uninitialized_value_construct_n(entries_.get(), std::size_t{1} << bits);
}

void Table::Free::operator()(Entry* entries) const { std::free(entries); }

void Table::store(Key key, int depth, int alpha, int beta, int score, std::uint8_t move) {
    Finding finding;
    Entry* place = bucket(key).data();
    int least_worth = infinity;
    for (Entry& entry : bucket(key)) {
        const auto data = entry.data.load(relaxed);
        const auto old = std::bit_cast<Finding>(data);
        if ((entry.check.load(relaxed) ^ data) == key) {
            if (old.depth > depth) return;
            finding = old.depth == depth ? old : Finding{.move = old.move};
            place = &entry;
            break;
        }
        const int worth = old.depth + (old.age == age_ ? square_count : 0);
        if (worth < least_worth) place = &entry;
        least_worth = std::min(least_worth, worth);
    }
    const auto bound = static_cast<std::int16_t>(score);
    if (score > alpha) finding = {bound, std::max(finding.upper, bound), 0, move};
    if (score < beta) finding = {std::min(finding.lower, bound), bound, 0, finding.move};
    finding.depth = static_cast<std::uint8_t>(depth);
    finding.age = age_;
    place->check.store(key ^ std::bit_cast<std::uint64_t>(finding), relaxed);
    place->data.store(std::bit_cast<std::uint64_t>(finding), relaxed);
}

}  // namespace othello::engine
