#include "modes/study_panes.hpp"

#include "base/unicode.hpp"

namespace modes {

void add_links(shell::Labels& labels, terminal::Rect area, const std::string& heading,
               const std::vector<Link>& links) {
    if (area.height < 1 || links.empty()) return;
    auto place = labels.add_within(area.right(), {area.corner(), heading, shell::styles::quiet});
    for (const auto& [words, go] : links) {
        if (++place.x + text::width(words) > area.right()) break;
        place = labels.add({place, words, {}, go});
    }
}

void Legend::add_to(shell::Labels& labels, const StudyLayout& layout, terminal::Look look) const {
    auto place = layout.legend.corner();
    const auto add = [&](const std::string& sample, terminal::Style style,
                         const std::string& words) {
        if (layout.legend.height < 1 || words.empty() ||
            place.x + text::width(sample + words) >= layout.legend.right())
            return;
        place = labels.add({place, sample, style});
        place = labels.add({place, " " + words + "  ", shell::styles::quiet});
    };
    for (const auto& [mark, words] : {std::pair(layout.played, played), {layout.best, best}})
        add(look.blocks() ? "  " : std::string(mark.brackets), {{}, mark.paper, true}, words);
    add(figure, exact ? layout.exact : layout.estimate, meaning);
}

}  // namespace modes
