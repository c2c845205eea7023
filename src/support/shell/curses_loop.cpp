#include "support/shell/shell.hpp"

namespace shell {

void run_screen(Shell& shell, terminal::Terminal& terminal) {
    while (!shell.done()) {
        const base::Timeout patience = shell.tick(terminal.now());
        terminal::Canvas canvas(terminal.size(), terminal.look());
        shell.draw(canvas);
        terminal.show(canvas);

        // Everything already typed is handled before the next frame, so a paste costs one redraw.
        for (auto event = terminal.wait(patience); event;
             event = terminal.wait(base::Duration(0))) {
            shell.tick(terminal.now());
            if (event->key == terminal::Key::Suspend) {
                shell.suspend();
                terminal.suspend();
            } else {
                shell.handle(*event, terminal.size());
            }
            if (shell.done()) return;
        }
    }
}

}  // namespace shell
