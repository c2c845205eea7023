#include "extras/records/files/losses.hpp"

#include "support/base/strings.hpp"
#include "support/base/translate.hpp"

namespace files {
namespace {

bool holds_all(const std::vector<game::Tag>& written, const std::vector<game::Tag>& held) {
    std::set<std::pair<std::string, std::string>> known;
    for (const auto& [name, value] : written) known.emplace(name, value);
    return std::ranges::all_of(
        held, [&](const game::Tag& tag) { return known.contains({tag.name, tag.value}); });
}

}  // namespace

void compare_notes(const game::Notes& held, const game::Notes& written, Losses& losses) {
    if (written.comment.find(held.comment) == std::string::npos)
        losses.kinds.insert(Loss::Comments);
    const auto is_written = [&](int mark) { return std::ranges::count(written.marks, mark) > 0; };
    if (!std::ranges::all_of(held.marks, is_written) || !holds_all(written.tags, held.tags))
        losses.kinds.insert(Loss::Marks);
}

void compare_headings(const game::Heading& held, const game::Heading& written, Losses& losses) {
    const auto& result = held.stated_result;
    const auto& kept = written.stated_result;
    const bool timed = held.time_controls.first.find_first_of("123456789") != std::string::npos;
    if (!written.event.starts_with(held.event) || !written.date.starts_with(held.date) ||
        (result && (!kept || result->outcome() != kept->outcome() ||
                    (result->score && result->score != kept->score))) ||
        (timed && held.time_controls != written.time_controls) ||
        !holds_all(written.tags, held.tags))
        losses.kinds.insert(Loss::Tags);
}

std::string in_words(const Losses& losses) {
    using text::tr;
    if (losses.games > 1) return tr("its {} games", losses.games);
    const std::array names{tr("another game"), tr("moves"),  tr("variations"), tr("comments"),
                           tr("marks"),        tr("values"), tr("tags"),       tr("other content")};
    std::vector<std::string> lost;
    lost.reserve(losses.kinds.size());
    for (const Loss loss : losses.kinds) lost.push_back(names[static_cast<int>(loss)]);
    return text::join(lost, ", ");
}

}  // namespace files
