#include "support/shell/prompt.hpp"

#include "support/base/unicode.hpp"
#include "support/shell/frame.hpp"

namespace shell {

using terminal::Key;

bool Prompt::edit(const terminal::Event& event) {
    // One byte past the limit is kept, so that the line is refused rather than cut short.
    const bool overflowed = typed_.size() > max_line_bytes;
    if (event.key == Key::Character) {
        if (!overflowed) typed_ += event.character;
    } else if (event.key == Key::Backspace || event.key == Key::ClearLine) {
        if (event.key == Key::ClearLine || overflowed) typed_.clear();
        erase_character();
    } else {
        return false;
    }
    return true;
}

void Prompt::erase_character() {
    auto characters = text::decode(typed_);
    if (!characters.empty()) characters.pop_back();
    typed_ = text::encode(characters);
}

void Prompt::draw(terminal::Canvas& canvas, terminal::Rect area, const std::string& label) const {
    constexpr int room_to_type = 8;
    auto point =
        canvas.write_within(area.corner(), area.width - room_to_type, label, styles::strong);
    point = canvas.write(point, " > ", styles::strong);
    const auto characters = text::decode(typed_);
    std::size_t first = characters.size();
    for (int room = area.right() - point.x - 1; first > 0; --first) {
        room -= text::width(characters[first - 1]);
        if (room < 0) break;
    }
    canvas.cursor = canvas.write(point, text::encode(characters.substr(first)));
}

}  // namespace shell
