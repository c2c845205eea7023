#include "play/loops/curses_loop.hpp"

namespace play {

void run_screen(Screen& screen, terminal::Terminal& terminal) {
    while (!screen.done()) {
        screen.tick(terminal.now());
        terminal::Canvas canvas(terminal.size(), terminal.look());
        screen.draw(canvas);
        terminal.show(canvas);

        // Everything already typed is handled before the next frame, so a paste costs one redraw.
        for (auto event = terminal.wait(screen.patience()); event;
             event = terminal.wait(base::Duration(0))) {
            screen.tick(terminal.now());
            screen.handle(*event, terminal.size());
            if (screen.done()) return;
        }
    }
}

}  // namespace play
