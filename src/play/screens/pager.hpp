#pragma once

#include "terminal/canvas.hpp"
#include "terminal/event.hpp"

namespace play {

/// Shows a text that may be taller than its area. The area's last row says how to go on.
class Pager {
public:
    void draw(terminal::Canvas& canvas, terminal::Rect area, std::string_view page) const;

    /// False if `event` is not a scrolling key.
    bool scroll(const terminal::Event& event, terminal::Rect area, std::string_view page);

private:
    int top_ = 0;
};

/// How many rows a key moves through a list of which `page` rows show. 0 for other keys.
int scroll_step(const terminal::Event& event, int page);

}  // namespace play
