#include "play/screens/pager.hpp"

#include <algorithm>

#include "base/translate.hpp"
#include "base/unicode.hpp"
#include "play/screens/widgets.hpp"

namespace play {
namespace {

int hidden_rows(std::size_t rows, terminal::Rect area) {
    return std::max(0, static_cast<int>(rows) - (area.height - 1));
}

}  // namespace

int scroll_step(const terminal::Event& event, int page) {
    constexpr int all_the_way = 1 << 29;
    switch (event.key) {
        case terminal::Key::PageUp: return -page;
        case terminal::Key::PageDown: return page;
        case terminal::Key::Home: return -all_the_way;
        case terminal::Key::End: return all_the_way;
        default: return event.arrow().y;
    }
}

void Pager::draw(terminal::Canvas& canvas, terminal::Rect area, std::string_view page) const {
    const auto rows = text::wrap(page, area.width);
    const int hidden = hidden_rows(rows.size(), area);
    for (int y = 0; y < std::ssize(rows) - hidden; ++y) {
        canvas.write({area.x, area.y + y}, rows[std::min(top_, hidden) + y]);
    }
    const auto hint = hidden > 0 ? text::tr("Arrows scroll. Enter goes back.")
                                 : text::tr("Enter goes back to the game.");
    canvas.write({area.x, area.bottom() - 1}, hint, styles::strong);
}

bool Pager::scroll(const terminal::Event& event, terminal::Rect area, std::string_view page) {
    const int step = scroll_step(event, area.height - 2);
    top_ = std::clamp(top_ + step, 0, hidden_rows(text::wrap(page, area.width).size(), area));
    return step != 0;
}

}  // namespace play
