#pragma once

#include "play/game/game.hpp"
#include "support/base/unicode.hpp"

/// A seat has room for less of a name than a record may give. The whole of a longer one waits
/// among the game's tags, under its colour.
namespace files {

inline game::Seat seat_of(const char* color, const std::string& name,
                          std::vector<game::Tag>& tags) {
    const auto characters = text::decode(name);
    if (characters.size() > game::max_name_length) tags.push_back({color, name});
    return {text::encode(characters.substr(0, game::max_name_length))};
}

/// Takes it out of the tags again.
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
