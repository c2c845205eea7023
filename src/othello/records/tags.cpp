#include <algorithm>

#include "othello/records/fields.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace othello::records {
namespace {

constexpr std::size_t xot_moves = 8;

/// Reads a time control in seconds, as "300" or "300+3". False for any other kind.
bool read_time_control(Record& record, std::string_view name, std::string_view value) {
    const auto plus = std::min(value.find('+'), value.size());
    const auto seconds = text::to_number<unsigned>(value.substr(0, plus));
    const auto increment =
        plus < value.size() ? text::to_number<unsigned>(value.substr(plus + 1)) : 0U;
    if (seconds.value_or(0) == 0 || !increment) return false;
    if (!name.starts_with("white"))
        record.time_controls.first = time_control_text(*seconds, *increment);
    if (!name.starts_with("black"))
        record.time_controls.second = time_control_text(*seconds, *increment);
    return true;
}

/// Converts GGF's "05:00/00:03" to PGN's "300+3". Empty for a game without clocks.
std::string in_seconds(std::string_view control) {
    const auto take_seconds = [&] {
        const auto face = control.substr(0, control.find('/'));
        control.remove_prefix(std::min(face.size() + 1, control.size()));
        const auto whole =
            face.substr(0, std::min<std::size_t>(face.find_first_not_of("0123456789:"), 12));
        return static_cast<long>(seconds_in(whole));
    };
    const long initial = take_seconds();
    const long increment = take_seconds();
    if (initial == 0) return "";
    return std::to_string(initial) + (increment > 0 ? "+" + std::to_string(increment) : "");
}

/// Uses a tag such as Tournament or Year in place of a standard tag that is missing.
void read_stand_in(Record& record, std::string_view name, std::string_view value) {
    Fields said;
    set_field(said, name, value);
    if (record.black.empty()) record.black = said.black;
    if (record.white.empty()) record.white = said.white;
    if (record.event.empty()) record.event = said.event;
    if (record.date.empty()) record.date = said.date;
    if (!record.stated_result) record.stated_result = said.stated_result;
}

}  // namespace

void settle_tags(Record& record) {
    std::erase_if(record.tags, [&](const game::Tag& tag) {
        const auto lowered = text::lower(tag.name);
        const std::string_view name = lowered;
        if (is_field(name)) read_stand_in(record, name, tag.value);
        if (name == "variant") {
            if (pgn::has_phrase(tag.value, {"anti", "antiothello", "antireversi", "misere", "fewer",
                                            "fewest", "losing", "loser", "losers", "suicide",
                                            "giveaway", "reverse", "reversed"}))
                refuse_anti_othello(record);
            // An XOT game that starts from a set-up position has no given moves in its record.
            if (pgn::has_phrase(tag.value, {"xot"}) && record.start() == Position{})
                record.given_moves = xot_moves;
        }
        if (auto& result = record.stated_result;
            name == "termination" && result && result->winner) {
            result->by = pgn::early_loss_in(tag.value).value_or(result->by);
            return tag.value == pgn::termination_of(result->by);  // The result now tells it all.
        }
        if (name == "timecontrol" || name == "blacktimecontrol" || name == "whitetimecontrol")
            return read_time_control(record, name, tag.value);
        return (name == "site" || name == "round") && (tag.value.empty() || tag.value == "?");
    });
}

std::string tag_value(const Fields& fields, std::string_view name) {
    const auto found = std::ranges::find_if(fields.tags, [&](const game::Tag& tag) {
        return text::lower(tag.name) == text::lower(name);
    });
    return found == fields.tags.end() ? "" : found->value;
}

std::vector<game::Tag> tags_to_write(const Record& record) {
    auto tags = record.tags;
    const auto add = [&](const char* name, std::string_view value) {
        if (!value.empty() && tag_value(record, name).empty())
            tags.push_back({name, std::string(value)});
    };
    if (const auto result = record.result()) add("Termination", pgn::termination_of(result->by));
    if (record.given_moves == xot_moves) add("Variant", "xot");
    if (record.time_controls.first == record.time_controls.second) {
        add("TimeControl", in_seconds(record.time_controls.first));
    } else {
        add("BlackTimeControl", in_seconds(record.time_controls.first));
        add("WhiteTimeControl", in_seconds(record.time_controls.second));
    }
    return tags;
}

void refuse_anti_othello(Record& record) {
    record.refuse(
        text::tr("this is anti-Othello, where fewer discs win, and that is not played here"));
}

}  // namespace othello::records
