#include "support/shell/pager.hpp"

#include <algorithm>

#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace shell {
namespace {

class Pager final : public Mode {
public:
    Pager(Shell& shell, std::string page, PageOf subject)
        : shell_(shell), page_(std::move(page)), subject_(subject) {}

    bool passes_time_on() const override { return subject_ == PageOf::Position; }

    Status status() const override { return {}; }

    void draw(terminal::Canvas& canvas, const Frame& frame) const override {
        const auto area = frame.body();
        const auto& rows = rows_in(frame);
        const int hidden = hidden_rows(frame);
        for (int y = 0; y < std::ssize(rows) - hidden; ++y)
            canvas.write({area.x, area.y + y}, rows[std::min(top_, hidden) + y]);
        canvas.write({area.x, frame.area.bottom() - 1},
                     hidden > 0 ? text::tr("Arrows scroll. Enter goes back.")
                                : text::tr("Enter goes back to the game."),
                     styles::strong);
    }

    /// Handles a key. A player who starts typing is done reading, so the letter goes to the prompt.
    bool handle(const terminal::Event& event, const Frame& frame) override {
        const int step = scroll_step(event, frame.body().height);
        top_ = std::clamp(top_ + step, 0, hidden_rows(frame));
        if (step == 0) shell_.pop();
        return event.key != terminal::Key::Character || event.character == ' ';
    }

private:
    /// The page's rows. A long page is wrapped again only when the window changes.
    const std::vector<std::string>& rows_in(const Frame& frame) const {
        const int width = frame.body().width;
        if (std::exchange(wrapped_to_, width) != width) rows_ = text::wrap(page_, width);
        return rows_;
    }

    /// The number of rows that do not fit. The page also uses the row of the absent prompt.
    int hidden_rows(const Frame& frame) const {
        const auto rows = static_cast<int>(rows_in(frame).size());
        return std::max(0, rows - frame.body().height - 1);
    }

    Shell& shell_;
    std::string page_;
    PageOf subject_;
    mutable std::vector<std::string> rows_;
    mutable int wrapped_to_ = -1;
    int top_ = 0;
};

}  // namespace

void show_page(Shell& shell, std::string page, PageOf subject) {
    if (shell.surroundings.full_screen)
        shell.push<Pager>(std::move(page), subject);
    else
        shell.say(std::move(page));
}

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

}  // namespace shell
