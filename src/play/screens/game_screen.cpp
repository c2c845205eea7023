#include "play/screens/game_screen.hpp"

#include <algorithm>
#include <utility>

#include "base/translate.hpp"
#include "base/unicode.hpp"
#include "play/screens/widgets.hpp"
#include "play/table/words.hpp"

namespace play {
namespace {

using terminal::Key;
using terminal::Rect;
using terminal::Size;

constexpr Size normal_size{80, 24};
constexpr Size large_size{104, 33};

Rect centered(Size inner, Size outer) {
    const Size size{std::min(inner.width, outer.width), std::min(inner.height, outer.height)};
    return {(outer.width - size.width) / 2, (outer.height - size.height) / 2, size.width,
            size.height};
}

Rect text_area(const Frame& frame) {
    const int margin = frame.scale == Scale::Compact ? 1 : 2;
    return {frame.area.x + margin, frame.area.y, frame.area.width - 2 * margin, frame.area.height};
}

}  // namespace

std::optional<Frame> GameScreen::frame_for(Size size) const {
    if (size.holds(large_size)) return Frame{centered(large_size, size), Scale::Large};
    // A status bar or a scroll bar should not cost the full board.
    if (size.holds({normal_size.width - 2, normal_size.height - 1}))
        return Frame{centered(normal_size, size), Scale::Normal};
    if (size.holds(smallest_size_))
        return Frame{centered({normal_size.width, 18}, size), Scale::Compact};
    return std::nullopt;
}

void GameScreen::draw(terminal::Canvas& canvas) const {
    const auto frame = frame_for(canvas.size());
    if (!frame) {
        const auto notice = text::tr("The window is too small. The game needs {}x{}.",
                                     smallest_size_.width, smallest_size_.height);
        draw_centered(canvas, centered(canvas.size(), canvas.size()), notice, {});
    } else if (session_.paused()) {
        draw_centered(canvas, text_area(*frame),
                      text::tr("Paused") + "\n\n" + words::clocks(session_.contest()) + "\n\n" +
                          text::tr("Press any key to go on."),
                      styles::strong);
    } else if (showing_page()) {
        pager_.draw(canvas, text_area(*frame), session_.reply().text);
    } else {
        draw_header(canvas, *frame);
        draw_game(canvas, *frame);
        draw_footer(canvas, *frame);
    }
}

void GameScreen::draw_header(terminal::Canvas& canvas, const Frame& frame) const {
    const Rect area = text_area(frame);
    const int left = canvas.write(area.corner(), title_, styles::strong).x + 2;
    const auto caption = session_.caption();
    const int x = std::max(left, area.right() - text::width(caption));
    canvas.write_within({x, area.y}, area.right() - x, caption);
}

void GameScreen::draw_footer(terminal::Canvas& canvas, const Frame& frame) const {
    const Rect area = text_area(frame);
    const int board_rows = std::array{10, 18, 27}[static_cast<int>(frame.scale)];
    const std::vector<Message> messages{
        {session_.last_move()},
        {session_.autosave().warning(), Message::Kind::Refusal},
        {words::time_warning(session_.contest()), Message::Kind::Refusal},
        {session_.announcement(), Message::Kind::Alert},
        session_.reply()};
    draw_messages(canvas, {area.x, area.y + board_rows, area.width, area.height - board_rows - 2},
                  messages);
    prompt_.draw(canvas, {area.x, area.bottom() - 2, area.width, 1}, session_.prompt());
    canvas.write_within({area.x, area.bottom() - 1}, area.width, help_line(frame.scale),
                        styles::quiet);
}

std::string GameScreen::help_line(Scale scale) const {
    if (session_.asking()) return text::tr("Answer and press Enter. Esc goes back.");
    const auto commands = text::tr("help  undo  quit");
    return scale == Scale::Compact || session_.contest().outcome()
               ? commands
               : instructions() + "   " + commands;
}

void GameScreen::tick(base::Time now) {
    session_.tick(now);
    if (std::exchange(revision_, session_.revision()) != session_.revision()) forget_selection();
}

void GameScreen::handle(const terminal::Event& event, Size size) {
    if (event.key == Key::Redraw) return;
    if (event.key == Key::Leave || (event.key == Key::EndOfInput && prompt_.empty())) {
        session_.leave();
    } else if (session_.paused()) {
        session_.dismiss();
    } else if (showing_page()) {
        handle_page(event, frame_for(size));
    } else {
        handle_game(event, frame_for(size));
    }
}

void GameScreen::handle_page(const terminal::Event& event, const std::optional<Frame>& frame) {
    if (frame && pager_.scroll(event, text_area(*frame), session_.reply().text)) return;
    pager_ = {};
    session_.dismiss();
    if (event.character != ' ') prompt_.edit(event);
}

void GameScreen::handle_game(const terminal::Event& event, const std::optional<Frame>& frame) {
    if (prompt_.edit(event)) return;
    if (event.key == Key::Enter && !prompt_.empty()) return submit(typed());
    if (event.key == Key::Escape || !session_.asking()) session_.dismiss();
    if (frame) point(event, *frame);
}

void GameScreen::submit(const std::string& line) {
    prompt_ = {};
    session_.submit(line);
}

}  // namespace play
