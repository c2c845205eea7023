#pragma once

#include "onitama/records/recording.hpp"
#include "othello/records/read.hpp"
#include "othello/records/write.hpp"
#include "support/base/strings.hpp"

/// Whatever we write, we read. These return what went wrong, or nothing if the game came back.
namespace harness {

template <class G>
bool same_comments(const game::GameTree<G>& one, const game::GameTree<G>& other,
                   game::NodeId id = game::root, game::NodeId twin = game::root) {
    const auto& children = one[id].children;
    bool same = text::trim(one[id].notes.comment) == other[twin].notes.comment &&
                one[id].move == other[twin].move && children.size() == other[twin].children.size();
    for (std::size_t i = 0; same && i < children.size(); ++i)
        same = same_comments(one, other, children[i], other[twin].children[i]);
    return same;
}

inline std::string round_trip_fault(const othello::records::Record& record,
                                    othello::records::Format format) {
    using namespace othello::records;
    const auto written = write_record(record, format);
    std::vector<Record> games;
    read_records(
        written, "",
        {.game = [&](auto& game, auto) { games.push_back(game); }, .wants_annotations = true});
    if (games.size() != 1) return "not one game: " + written;
    const Record& copy = games[0];
    if (!copy.problem.empty()) return copy.problem + ": " + written;
    if (copy.start() != record.start() || copy.moves() != record.moves())
        return "other moves: " + written;
    if (format == Format::Transcript) return "";
    if (std::tie(copy.black, copy.white, copy.event, copy.date) !=
        std::tie(record.black, record.white, record.event, record.date))
        return "another heading: " + written;
    if (format == Format::Ggf || !record.annotations) return "";
    Tree bare(skip_forced_pass(copy.start()));
    bare.add(game::root, copy.moves());
    return same_comments(*record.annotations, copy.annotations ? *copy.annotations : bare)
               ? ""
               : "other comments: " + written;
}

inline std::string round_trip_fault(const onitama::view::TableGame& game) {
    using onitama::records::Formats;
    for (const bool as_tree : {false, true}) {
        const auto written =
            (as_tree ? Formats::write_tree : Formats::write_line)(game, game.end, ".pgn");
        const auto games = onitama::records::read_games(written);
        if (games.size() != 1) return "not one game: " + written;
        const auto& copy = games[0];
        if (copy.tree.text_to(copy.end) != game.tree.text_to(game.end))
            return "other moves: " + written;
        if (copy.seats.first.name != game.seats.first.name ||
            copy.seats.second.name != game.seats.second.name)
            return "other names: " + written;
        auto tree = game.tree;
        tree.promote(game.end);
        if (as_tree && !same_comments(tree, copy.tree)) return "other comments: " + written;
    }
    return "";
}

}  // namespace harness
