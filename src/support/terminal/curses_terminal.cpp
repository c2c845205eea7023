// This comes first, since the macros of curses would break it.
// clang-format off
#include "support/terminal/terminal.hpp"
// clang-format on

#include <curses.h>
#include <langinfo.h>
#include <sys/ioctl.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>

#include "support/terminal/key_decoder.hpp"

namespace terminal {
namespace {

constexpr int control_l = 12;

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

/// Whether the terminal can move its cursor. Check before newterm, which leaks when it fails.
bool can_move_cursor() {
    int status = 0;
    if (setupterm(nullptr, STDOUT_FILENO, &status) != OK) return false;
    const bool can = tigetstr("cup") != nullptr;
    del_curterm(cur_term);
    return can;
}

Palette start_palette() {
    if (!has_colors() || !environment("NO_COLOR").empty()) return Palette::None;
    start_color();
    use_default_colors();
    if (COLORS < 8) return Palette::None;
    // Past 256, the numbers are red-green-blue values rather than the usual table.
    return COLORS == 256 ? Palette::Rich : Palette::Basic;
}

bool has_block_characters() {
    // The Linux console speaks UTF-8, but its fonts lack the shapes of the discs.
    return std::string_view(nl_langinfo(CODESET)) == "UTF-8" && environment("TERM") != "linux";
}

/// Asks the terminal to mark where a paste begins and ends. Older terminals ignore the request.
void bracket_pastes(bool wanted) {
    std::fputs(wanted ? "\033[?2004h" : "\033[?2004l", stdout);
    std::fflush(stdout);
}

/// Restores the terminal, but only once: after Ctrl-Z, it may belong to another program.
void hand_back_screen() {
    if (isendwin()) return;
    bracket_pastes(false);
    endwin();
}

void configure_input() {
    bracket_pastes(true);
    cbreak();
    noecho();
    nonl();
    keypad(stdscr, true);
    nodelay(stdscr, true);
    // Curses has put the numeric keypad in a mode where it sends these in place of characters.
    for (const char key : std::string_view("*+,-./0123456789"))
        define_key((std::string("\033O") + static_cast<char>(key + '@')).c_str(), key);
    // PuTTY calls itself xterm, but sends these.
    define_key("\033[1~", KEY_HOME);
    define_key("\033[4~", KEY_END);
    set_escdelay(25);
    // Every press and release is asked for, since an event that is filtered out can make wgetch
    // block. Clicks are not, since curses would merge two that arrive together.
    mmask_t wanted = REPORT_MOUSE_POSITION;
    for (int button = 1; button <= 5; ++button)
        wanted |= NCURSES_MOUSE_MASK(button, NCURSES_BUTTON_PRESSED | NCURSES_BUTTON_RELEASED);
    mousemask(wanted, nullptr);
    mouseinterval(0);
    termios modes{};
    tcgetattr(STDIN_FILENO, &modes);
    modes.c_iflag &= ~static_cast<tcflag_t>(IXON);  // Ctrl-S would freeze the game.
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    def_prog_mode();
}

Event function_key(int code) {
    switch (code) {
        case KEY_ENTER: return {Key::Enter};
        case KEY_BACKSPACE: return {Key::Backspace};
        case KEY_UP: return {Key::Up};
        case KEY_DOWN: return {Key::Down};
        case KEY_LEFT: return {Key::Left};
        case KEY_RIGHT: return {Key::Right};
        case KEY_HOME: return {Key::Home};
        case KEY_END: return {Key::End};
        case KEY_PPAGE: return {Key::PageUp};
        case KEY_NPAGE: return {Key::PageDown};
        default: return {};
    }
}

void follow_window_size() {
    if (winsize window{}; ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0) {
        resize_term(window.ws_row, window.ws_col);
    }
    clearok(curscr, true);
}

/// Sets the terminal up again. A shell may have reset it while the program was stopped.
void take_back_screen() {
    hand_back_screen();  // Curses sends its modes again only after this.
    bracket_pastes(true);
    follow_window_size();
    werase(stdscr);  // The last frame may show a board that is now hidden.
    wrefresh(stdscr);
}

class CursesTerminal final : public Terminal {
public:
    CursesTerminal(Process& process, bool ascii)
        : process_(process), look_{start_palette(), !ascii && has_block_characters()} {
        configure_input();
    }
    ~CursesTerminal() override { hand_back_screen(); }

    Size size() const override { return {COLS, LINES}; }
    Look look() const override { return look_; }
    Time now() const override { return process_.now(); }

    void show(const Canvas& canvas) override {
        werase(stdscr);  // Not wclear, which would send the whole screen again.
        for (int y = 0; y < canvas.size().height; ++y) {
            for (int x = 0; x < canvas.size().width; ++x) draw({x, y}, canvas.at({x, y}));
        }
        curs_set(canvas.cursor ? 1 : 0);
        if (canvas.cursor) wmove(stdscr, canvas.cursor->y, canvas.cursor->x);
        wrefresh(stdscr);
    }

    std::optional<Event> wait(Timeout timeout) override {
        // Signals come first even in a flood of input, and curses may hold keys that select cannot
        // see.
        Wake wake = process_.wait(Duration(0), false);
        if (wake == Wake::TimeUp) {
            if (const auto event = pending_event()) return event;
            wake = process_.wait(keys_.patience(timeout, now()));
        }
        if (wake == Wake::TimeUp || wake == Wake::Input) return pending_event();
        if (wake == Wake::Leave || wake == Wake::HangUp) return Event{Key::Leave};
        if (wake == Wake::Suspend) return Event{Key::Suspend};
        if (wake == Wake::Resize) follow_window_size();
        if (wake == Wake::Resume) take_back_screen();
        return Event{Key::Redraw};
    }

    void suspend() override {
        hand_back_screen();
        if (process_.suspend()) take_back_screen();
    }

private:
    std::optional<Event> pending_event() {
        while (!keys_.has_event()) {
            if (keys_.in_paste() && read_pasted_block()) continue;
            // Not wget_wch, which swallows the keys that follow a byte it cannot decode.
            const int code = wgetch(stdscr);
            if (code == ERR) {
                keys_.idle(now());
                break;
            }
            if (code == control_l) clearok(curscr, true);
            if (code == KEY_MOUSE)
                add_clicks();
            else if (code < KEY_CODE_YES)
                keys_.add(static_cast<char>(code), now());
            else
                keys_.add(function_key(code));
        }
        return keys_.take();
    }

    /// Reads part of a paste directly, since curses is slow for each byte. False if nothing came.
    bool read_pasted_block() {
        std::array<char, 4096> block;
        const auto count =
            Process::has_input() ? read(STDIN_FILENO, block.data(), block.size()) : 0;
        const Time time = now();
        for (ssize_t i = 0; i < count; ++i) keys_.add(block[i], time);
        return count > 0;
    }

    /// Queues the waiting clicks. Curses announces them only once, and gives the newest first.
    void add_clicks() {
        std::vector<Point> clicks;
        for (MEVENT mouse{}; getmouse(&mouse) == OK;) {
            if (mouse.bstate & BUTTON1_PRESSED) clicks.insert(clicks.begin(), {mouse.x, mouse.y});
        }
        for (const Point where : clicks) keys_.add({Key::Click, 0, where});
    }

    void draw(Point point, const Canvas::Cell& cell) const {
        if (cell.glyph.empty() || cell == Canvas::Cell{}) return;
        const std::wstring glyph(cell.glyph.begin(), cell.glyph.end());
        const auto& [ink, paper, bold, reverse] = cell.style;
        const attr_t attributes = (bold ? A_BOLD : 0) | (reverse ? A_REVERSE : 0);
        int pair = 0;
        if (look_.colored() && (ink != Ink{} || paper != Ink{}))
            pair = look_.palette == Palette::Rich ? alloc_pair(ink.rich, paper.rich)
                                                  : alloc_pair(ink.basic, paper.basic);
        cchar_t packed{};
        setcchar(&packed, glyph.c_str(), attributes, static_cast<short>(std::max(0, pair)),
                 nullptr);
        mvwadd_wch(stdscr, point.y, point.x, &packed);
    }

    Process& process_;
    Look look_;
    KeyDecoder keys_;
};

}  // namespace

std::unique_ptr<Terminal> open_curses(Process& process, bool ascii) {
    // Over SSH, a new terminal such as xterm-ghostty is often unknown, but works as an xterm.
    if (environment("TERM").starts_with("xterm") && !can_move_cursor())
        setenv("TERM", "xterm-256color", 1);
    if (!can_move_cursor()) return nullptr;
    Process::await_foreground();
    if (!newterm(nullptr, stdout, stdin)) return nullptr;
    return std::make_unique<CursesTerminal>(process, ascii);
}

}  // namespace terminal
