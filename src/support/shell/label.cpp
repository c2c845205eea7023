#include "support/shell/label.hpp"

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
    for (const Label& label : labels_) {
        const terminal::Rect area{label.place.x, label.place.y, text::width(label.text), 1};
        if (!label.on_click || !area.contains(point)) continue;
        label.on_click();
        return true;
    }
    return false;
}

}  // namespace shell
