#pragma once

#include <optional>
#include <string_view>

#include "play/game/notes.hpp"

/// How SGF holds tags and marks. Those without a standard property go in three private ones:
/// XT[name:value] for a game's tag, XN[name:value] for a node's, and XM for marks by their numbers.
namespace othello::records {

/// Whether a property belongs to its node's notes, rather than to the game.
bool is_note(std::string_view name, bool in_root);

/// The tag that a property of the game, or of a node, stands for.
game::Tag game_tag_of(std::string_view name, std::string value);
game::Tag node_tag_of(std::string_view name, std::string value);

/// The mark that a property such as TE[2] stands for, if it is one.
std::optional<int> mark_of(std::string_view name, std::string_view value);

std::string sgf_property(std::string_view name, std::string_view value);
std::string sgf_game_tags(const std::vector<game::Tag>& tags);
std::string sgf_node_tags(const std::vector<game::Tag>& tags, bool in_root);
std::string sgf_marks(const std::vector<int>& marks);

}  // namespace othello::records
