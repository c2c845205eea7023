#pragma once

#include "othello/records/read.hpp"
#include "othello/records/write.hpp"

namespace harness {

struct Reading {
    std::vector<othello::records::Record> games;
    std::vector<std::string> warnings;

    explicit Reading(std::string_view content, const std::string& path = "") {
        othello::records::read_records(content, path,
                                       {[&](auto& record, auto) { games.push_back(record); },
                                        [&](const auto& warning) { warnings.push_back(warning); }});
    }

    /// Each game's transcript or problem, with a bar between games.
    std::string summary() const {
        std::string all;
        for (const auto& game : games) {
            all += all.empty() ? "" : "|";
            all += game.problem.empty() ? transcript(game.start(), game.moves()) : game.problem;
        }
        return all;
    }
};

/// A WTHOR file of the year 2001. Game n is between players 2n and 2n + 1.
inline std::string wthor_file(const std::vector<std::vector<othello::Square>>& games) {
    std::string bytes(16, '\0');
    for (int i = 0; i < 4; ++i) bytes[4 + i] = static_cast<char>(games.size() >> 8 * i);
    bytes.replace(10, 2, "\xd1\x07");
    char player = 0;
    for (const auto& moves : games) {
        std::string game{0, 0, player++, 0, player++, 0, 40, 40};
        for (const auto square : moves)
            game += static_cast<char>(10 * square.row() + square.column() + 11);
        game.resize(68);
        bytes += game;
    }
    return bytes;
}

}  // namespace harness
