#include "extras/study/panes.hpp"

#include "support/base/strings.hpp"
#include "support/base/unicode.hpp"

namespace study {

void add_links(shell::Labels& labels, terminal::Rect area, const std::string& heading,
               const std::vector<shell::Label>& links) {
    if (area.height < 1 || links.empty()) return;
    auto place = labels.add_within(area.right(), {area.corner(), heading, shell::styles::quiet});
    for (const shell::Label& link : links) {
        if (++place.x + text::width(link.text) > area.right()) break;
        place = labels.add({place, link.text, {}, link.on_click});
    }
}

void Legend::add_to(shell::Labels& labels, const StudyLayout& layout, terminal::Look look) const {
    auto room = layout.legend;
    const auto add = [&](const std::string& sample, terminal::Style style,
                         const std::string& words) {
        const int width = text::width(sample + " " + words);
        auto* area = std::ranges::find_if(
            room, [&](terminal::Rect left) { return left.height > 0 && left.width >= width; });
        if (words.empty() || area == room.end()) return;
        labels.add(
            {labels.add({area->corner(), sample, style}), " " + words, shell::styles::quiet});
        *area = {area->x + width + 2, area->y, area->width - width - 2, area->height};
    };
    for (const auto& [mark, words] :
         {std::pair(layout.played, played), {layout.best, best}, {layout.reason, reason}})
        add(look.blocks() ? "  " : std::string(mark.brackets), {{}, mark.paper, true}, words);
    add(figure, exact ? layout.exact : layout.estimate, meaning);
}

std::string shown_notes(const game::Notes& notes, bool full_screen) {
    constexpr std::size_t longest = 140;
    const auto mark = notes.move_mark().empty() ? "" : text::tr("Marked {}", notes.move_mark());
    const auto beginning = text::excerpt(notes.comment, longest);
    const bool is_cut = full_screen && beginning.ends_with("...") && notes.comment.size() > longest;
    const auto comment = is_cut ? beginning + " " + text::tr("(type comment)") : notes.comment;
    return text::join({mark, comment}, "  ");
}

shell::Command review_command(const std::function<void(std::string_view)>& run) {
    return {"review", text::tr("see where the game was won and lost"), run, shell::Command::Basic};
}

shell::Command why_command(const std::function<void(std::string_view)>& run) {
    return {"why", text::tr("explain the move under study"), run, shell::Command::Basic};
}

}  // namespace study
