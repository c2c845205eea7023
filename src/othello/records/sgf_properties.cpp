#include "othello/records/sgf_properties.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "extras/records/pgn/comments.hpp"
#include "extras/records/pgn/syntax.hpp"
#include "support/base/format.hpp"
#include "support/base/strings.hpp"
#include "support/base/unicode.hpp"

namespace othello::records {
namespace {

constexpr std::string_view game_properties =
    " B W GM FF CA SZ PB PW EV DT RE TY TI BO AB AW AE PL XT ";
constexpr std::string_view note_properties = " C GC V XN XM TE BM DO IT GB GW DM UC ";

/// Properties that belong to a node even at the root, where all others describe the game.
constexpr std::string_view markup_properties =
    " N TR SQ CR MA LB AR LN DD SL VW HO BL WL OB OW MN FG PM M L ";

struct Synonym {
    std::string_view property;
    std::string_view tag;
};

/// Properties and their PGN tags. RB and RW are GGF's.
constexpr auto synonyms = std::to_array<Synonym>({{"PC", "Site"},
                                                  {"RO", "Round"},
                                                  {"BR", "BlackElo"},
                                                  {"WR", "WhiteElo"},
                                                  {"BT", "BlackTeam"},
                                                  {"WT", "WhiteTeam"},
                                                  {"AN", "Annotator"},
                                                  {"SO", "Source"},
                                                  {"ON", "Opening"},
                                                  {"RU", "Variant"},
                                                  {"RB", "BlackElo"},
                                                  {"RW", "WhiteElo"}});

struct MarkProperty {
    int mark;
    std::string_view name;
    std::string_view value;
};

/// Marks and their SGF properties. SGF has no "slightly better", so 14 and 15 become "better".
constexpr auto mark_properties = std::to_array<MarkProperty>({{1, "TE", "1"},
                                                              {2, "BM", "1"},
                                                              {3, "TE", "2"},
                                                              {4, "BM", "2"},
                                                              {5, "IT", ""},
                                                              {6, "DO", ""},
                                                              {10, "DM", "1"},
                                                              {11, "DM", "2"},
                                                              {13, "UC", "1"},
                                                              {16, "GB", "1"},
                                                              {17, "GW", "1"},
                                                              {18, "GB", "2"},
                                                              {19, "GW", "2"},
                                                              {14, "GB", "1"},
                                                              {15, "GW", "1"}});

bool is_among(std::string_view list, std::string_view name) {
    return list.find(" " + std::string(name) + " ") != std::string_view::npos;
}

bool is_free_name(std::string_view name) {
    return std::ranges::all_of(name, [](char c) { return c >= 'A' && c <= 'Z'; }) &&
           !is_among(game_properties, name) && !is_among(note_properties, name);
}

game::Tag private_tag_of(std::string_view name, std::string value) {
    const auto colon = value.find(':');
    if (colon == std::string::npos || !pgn::is_tag_name(value.substr(0, colon)))
        return {std::string(name), std::move(value)};
    return {value.substr(0, colon), value.substr(colon + 1)};
}

/// Writes properties with all the values of one name together, since a node may have each name
/// once.
std::string grouped(const std::vector<game::Tag>& properties, const char* ending) {
    std::map<std::string, std::string> by_name;
    for (const auto& [name, value] : properties) {
        // These have two parts with a colon between, so a colon in the text part is escaped.
        const auto written = sgf_property("", value);
        const auto at = is_among(" LB FG ", name) ? written.find(':') + 1 : written.size();
        by_name[name] += written.substr(0, at) + text::escaped(written.substr(at), ":");
    }
    std::string all;
    for (const auto& [name, values] : by_name) all += fmt::format("{}{}{}", name, values, ending);
    return all;
}

}  // namespace

bool is_note(std::string_view name, bool in_root) {
    if (name == "B" || name == "W" || name.empty()) return false;
    return in_root ? is_among(note_properties, name) || is_among(markup_properties, name)
                   : !is_among(game_properties, name);
}

game::Tag game_tag_of(std::string_view name, std::string value) {
    if (name == "XT") return private_tag_of(name, std::move(value));
    const auto* synonym = std::ranges::find(synonyms, name, &Synonym::property);
    return {std::string(synonym == synonyms.end() ? name : synonym->tag), std::move(value)};
}

game::Tag node_tag_of(std::string_view name, std::string value) {
    if (name == "XN") return private_tag_of(name, std::move(value));
    return {std::string(name == "V" ? pgn::value_tag : name), std::move(value)};
}

std::optional<int> mark_of(std::string_view name, std::string_view value) {
    std::optional<int> mark;
    for (const MarkProperty& property : mark_properties) {
        if (property.name == name && (!mark || (value == "2" && property.value == "2")))
            mark = property.mark;
    }
    return mark;
}

/// Writes an SGF property. "[" is escaped too, so that no line of a comment looks like a new game.
std::string sgf_property(std::string_view name, std::string_view value) {
    return fmt::format("{}[{}]", name, text::escaped(value, "[]\\"));
}

std::string sgf_game_tags(const std::vector<game::Tag>& tags) {
    std::vector<game::Tag> properties;
    for (const auto& [name, value] : tags) {
        const auto* synonym = std::ranges::find(synonyms, name, &Synonym::tag);
        if (synonym != synonyms.end())
            properties.push_back({std::string(synonym->property), value});
        else if (is_free_name(name) && !is_note(name, true))
            properties.push_back({name, value});
        else
            properties.push_back({"XT", fmt::format("{}:{}", name, value)});
    }
    return grouped(properties, "\n");
}

std::string sgf_node_tags(const std::vector<game::Tag>& tags, bool in_root) {
    std::vector<game::Tag> properties;
    for (const auto& [name, value] : tags) {
        if (const auto lead = name == pgn::value_tag ? pgn::parse_value(value) : std::nullopt)
            properties.push_back(
                {"V", fmt::format("{}", 1.0 * lead->score / game::Value::per_unit)});
        else if (is_free_name(name) && is_note(name, in_root))
            properties.push_back({name, value});
        else
            properties.push_back({"XN", fmt::format("{}:{}", name, value)});
    }
    return grouped(properties, "");
}

/// Writes marks as SGF, which allows one for the move and one for the position. If there are more,
/// XM lists all by number.
std::string sgf_marks(const std::vector<int>& marks) {
    std::string properties;
    std::vector<int> said;
    std::array<bool, 2> judged{};
    for (const int mark : marks) {
        const auto* property = std::ranges::find(mark_properties, mark, &MarkProperty::mark);
        if (property == mark_properties.end() || std::exchange(judged[mark <= 6 ? 0 : 1], true))
            continue;
        properties += sgf_property(property->name, property->value);
        said.push_back(*mark_of(property->name, property->value));
    }
    if (said == marks) return properties;
    properties += "XM";
    for (const int mark : marks) properties += fmt::format("[{}]", mark);
    return properties;
}

}  // namespace othello::records
