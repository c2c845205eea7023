#include "support/shell/chrome.hpp"

#include <algorithm>
#include <ranges>

#include "support/base/strings.hpp"
#include "support/base/unicode.hpp"

namespace shell {
namespace {

using terminal::Canvas;
using terminal::Rect;

/// Stacks messages at the bottom of `area`. If they do not fit, the later ones win.
void draw_messages(Canvas& canvas, Rect area, const std::vector<Message>& messages) {
    constexpr std::array<terminal::Style, 3> style_of{{{}, styles::refusal, styles::alert}};
    int y = area.bottom();
    for (const Message& message : std::views::reverse(messages)) {
        const auto rows = text::wrap(message.text, area.width);
        const int shown = std::min(static_cast<int>(rows.size()), y - area.y);
        y -= shown;
        for (int i = 0; i < shown; ++i) {
            canvas.fill({area.x, y + i, area.width, 1}, {});
            const bool cut = i + 1 == shown && shown < std::ssize(rows);
            const auto row = cut ? text::cut(rows[i] + "..", area.width) : rows[i];
            canvas.write({area.x - 1, y + i}, " " + row + " ",
                         style_of[static_cast<int>(message.kind)]);
        }
    }
}

/// The instructions at the start of the bottom line. They are dropped if the commands need the
/// room.
std::string footer_lead(const Frame& frame, const Status& status) {
    if (status.offers.empty() || status.instructions.empty()) return status.instructions;
    const auto lead = status.instructions + "   ";
    return text::width(lead + text::join(status.offers, "  ")) <= frame.body().width ? lead : "";
}

}  // namespace

void draw_chrome(Canvas& canvas, const Frame& frame, const std::string& title, const Status& status,
                 const Message& reply, const Prompt& prompt) {
    const Rect area = frame.text_area();
    const int left = canvas.write(area.corner(), title, styles::strong).x + 2;
    const int x = std::max(left, area.right() - text::width(status.caption));
    canvas.write_within({x, area.y}, area.right() - x, status.caption);
    draw_messages(canvas, frame.message_area(),
                  {{status.notice},
                   {status.save_warning, Message::Kind::Refusal},
                   {status.time_warning, Message::Kind::Refusal},
                   {status.announcement, Message::Kind::Alert},
                   reply});
    if (!status.prompt.empty())
        prompt.draw(canvas, {area.x, area.bottom() - 2, area.width, 1}, status.prompt);
    canvas.write_within({area.x, area.bottom() - 1}, area.width,
                        footer_lead(frame, status) + text::join(status.offers, "  "),
                        styles::quiet);
}

std::optional<std::string> offer_at(terminal::Point point, const Frame& frame,
                                    const Status& status) {
    int x = frame.text_area().x + text::width(footer_lead(frame, status));
    for (const auto& word : status.offers) {
        if (Rect{x, frame.area.bottom() - 1, text::width(word), 1}.contains(point)) return word;
        x += text::width(word) + 2;
    }
    return std::nullopt;
}

}  // namespace shell
