#include "harness/records.hpp"

#include <cstdlib>

#include "support/base/strings.hpp"

using othello::records::Format;

namespace {

void check_round_trip(const othello::records::Record& record, Format format) {
    const auto games = harness::Reading(write_record(record, format)).games;
    const bool same = games.size() == 1 && games[0].start() == record.start() &&
                      games[0].moves() == record.moves();
    if (!same) std::abort();
}

std::vector<othello::records::Record> games_in(std::string_view content) {
    try {
        return harness::Reading(content).games;
    } catch (const std::runtime_error&) {
        return {};
    }
}

}  // namespace

/// Any bytes must be read or refused, and any good game must come back from what we write.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view content(reinterpret_cast<const char*>(data), size);
    const auto lines = text::split(content, "\n");
    if (!lines.empty() &&
        othello::records::lines_in_piece(std::vector<std::string>(lines.begin(), lines.end())) -
                1 >=
            lines.size())
        std::abort();
    for (const auto& record : games_in(content)) {
        if (!record.problem.empty()) continue;
        for (const Format format : {Format::Pgn, Format::Ggf, Format::Sgf})
            check_round_trip(record, format);
        if (!record.moves().empty()) check_round_trip(record, Format::Transcript);
    }
    return 0;
}
