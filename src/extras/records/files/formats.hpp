#pragma once

#include "extras/records/pgn/reading.hpp"
#include "play/store/snapshot.hpp"
#include "support/base/unicode.hpp"

namespace files {

/// The struct in which a game gathers what reads and writes its record files.
template <class G>
using Formats = decltype(formats_of(G()));

/// What a game's Formats must have. A Record is one game as it was read, and Records keeps many.
template <class G>
concept Recordable = requires(typename Formats<G>::Record record, typename Formats<G>::Records kept,
                              pgn::Listener<decltype(record)> listener, game::Game<G> game,
                              store::Snapshot save, std::string text) {
    // Reads a file's content, given with its path. Throws std::runtime_error for a fault that is
    // not one game's.
    Formats<G>::read(text, text, listener);
    record = Formats<G>::read_save(save);
    kept.push_back(record);
    game = Formats<G>::game_of(record);  // It stands at its start.

    // These write in the format that an extension names, or throw base::Refusal. A line is a plain
    // game; a tree has its variations, values, comments, marks and tags.
    text = Formats<G>::write_line(game, game.end, ".pgn");
    text = Formats<G>::write_tree(game, game.end, ".pgn");
};

/// A seat for a player from a record. A name that is too long for a seat is cut, and the whole name
/// is kept in a tag named after the colour.
inline game::Seat seat_of(const char* color, const std::string& name,
                          std::vector<game::Tag>& tags) {
    const auto characters = text::decode(name);
    if (characters.size() > game::max_name_length) tags.push_back({color, name});
    return {text::encode(characters.substr(0, game::max_name_length))};
}

/// Returns the whole name that `seat_of` was given, and removes the tag that held it.
inline std::string whole_name(const char* color, const game::Seat& seat,
                              std::vector<game::Tag>& tags) {
    auto name = seat.name;
    std::erase_if(tags, [&](const game::Tag& tag) {
        if (tag.name == color && !name.empty() && tag.value.starts_with(name)) name = tag.value;
        return tag.name == color;
    });
    return text::printable(name);
}

}  // namespace files
