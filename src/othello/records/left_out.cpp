#include "othello/records/tags.hpp"
#include "othello/records/write.hpp"

namespace othello::records {
namespace {

bool has_place_in_ggf(const game::Tag& tag, const Record& record) {
    return tag.name == "BlackElo" || tag.name == "WhiteElo" ||
           (tag.name == "Variant" && record.given_moves > 0);
}

}  // namespace

std::vector<Detail> left_out(const Record& record, Format format) {
    std::vector<Detail> details;
    const auto add_if = [&](bool lost, Detail detail) {
        if (lost) details.push_back(detail);
    };
    if (format == Format::Pgn || format == Format::Sgf) {
        add_if(std::ranges::count(record.time_controls.first, '/') == 2 &&
                   record.time_controls.first.find(':') != std::string::npos,
               Detail::Overtime);
        return details;
    }
    const bool bare = format == Format::Transcript;
    const auto result = record.stated_result ? record.result() : std::nullopt;
    const bool told_by_moves = result && result->by == Result::By::Rules && is_over(record.end());
    const bool lacks_margin = result && result->by == Result::By::Rules && result->winner &&
                              !result->score && !result->margin;
    add_if(bare ? result && !told_by_moves : lacks_margin, Detail::Result);
    add_if(bare && !(record.black.empty() && record.white.empty()), Detail::Names);
    add_if(bare && record.time_controls.first.find_first_of("123456789") != std::string::npos,
           Detail::Clocks);
    add_if(bare && !(record.event.empty() && record.date.empty()), Detail::Tags);
    add_if(result && result->by == Result::By::Forfeit, Detail::Tags);
    for (const game::Tag& tag : record.tags)
        add_if(bare || !has_place_in_ggf(tag, record), Detail::Tags);
    for (game::NodeId id = 0; record.annotations && id < record.annotations->size(); ++id) {
        const Tree::Node& node = (*record.annotations)[id];
        add_if(!node.notes.comment.empty(), Detail::Comments);
        add_if(!node.notes.marks.empty() || !node.notes.tags.empty(), Detail::Marks);
        add_if(bare && node.value, Detail::Values);
        add_if(node.children.size() > 1, Detail::Variations);
    }
    return details;
}

}  // namespace othello::records
