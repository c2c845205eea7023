#include <cstdlib>
#include <iostream>

#include "harness/round_trip.hpp"

using othello::records::Format;

namespace {

void require_no(const std::string& fault) {
    if (fault.empty()) return;
    std::cerr << fault << '\n';
    std::abort();
}

/// The valid games that `read` finds before it refuses the rest.
template <class Record>
std::vector<Record> games_from(const auto& read) {
    std::vector<Record> games;
    const auto take = [&](const Record& record, std::size_t) {
        if (record.problem.empty()) games.push_back(record);
    };
    try {
        read(pgn::Listener<Record>{.game = take, .wants_annotations = true});
    } catch (const std::runtime_error&) {
        return games;
    }
    return games;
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
    const auto as_othello = [&](const auto& listener) {
        othello::records::read_records(content, "", listener);
    };
    for (const auto& record : games_from<othello::records::Record>(as_othello)) {
        for (const Format format : {Format::Transcript, Format::Pgn, Format::Ggf, Format::Sgf})
            require_no(harness::round_trip_fault(record, format));
    }
    // A command line may name a deck file, which the fuzzer must not open.
    if (content.find("--cards") != std::string_view::npos) return 0;
    const auto as_onitama = [&](const auto& listener) {
        onitama::records::Formats::read(content, "", listener);
    };
    for (const auto& record : games_from<onitama::records::Record>(as_onitama))
        require_no(harness::round_trip_fault(*record.game));
    return 0;
}
