#include "support/shell/label.hpp"

#include <algorithm>

#include "support/base/unicode.hpp"

namespace shell {

terminal::Point Labels::add(Label label) {
    const Label& added = labels_.emplace_back(std::move(label));
    return added.place + terminal::Point{text::width(added.text), 0};
}

terminal::Point Labels::add_within(int right, Label label) {
    const int room = right - label.place.x;
    if (room < 2) return label.place;
    if (text::width(label.text) > room) label.text = text::wrap(label.text, room).front();
    return add(std::move(label));
}

void Labels::draw(terminal::Canvas& canvas) const {
    for (const Label& label : labels_) canvas.write(label.place, label.text, label.style);
}

bool Labels::click(terminal::Point point) const {
    const auto hit = std::ranges::find_if(labels_, [&](const Label& label) {
        return label.on_click &&
               terminal::Rect{label.place.x, label.place.y, text::width(label.text), 1}.contains(
                   point);
    });
    if (hit != labels_.end()) hit->on_click();
    return hit != labels_.end();
}

}  // namespace shell
