#include "terminal/curses_terminal.hpp"

#include <curses.h>
#include <langinfo.h>
#include <sys/ioctl.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <utility>

namespace terminal {
namespace {

constexpr int escape = 27;
constexpr int paste_begins = KEY_MAX + 1000;
constexpr int paste_ends = KEY_MAX + 1001;
constexpr int control(char letter) { return letter - 'A' + 1; }

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

/// Asked before newterm, which leaks when it fails.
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

/// Asks the terminal to mark where a paste begins and ends. One that cannot ignores this.
void bracket_pastes(bool wanted) {
    std::fputs(wanted ? "\033[?2004h" : "\033[?2004l", stdout);
    std::fflush(stdout);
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
    define_key("\033[200~", paste_begins);
    define_key("\033[201~", paste_ends);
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

/// Swallows a sequence that terminfo does not know, so that none of it is typed.
Event after_escape() {
    const int opener = wgetch(stdscr);
    if (opener != '[' && opener != 'O') {
        if (opener != ERR) ungetch(opener);
        return {Key::Escape};
    }
    int last = wgetch(stdscr);
    while (last >= ' ' && last < '@') last = wgetch(stdscr);
    switch (last) {
        case 'A': return {Key::Up};
        case 'B': return {Key::Down};
        case 'C': return {Key::Right};
        case 'D': return {Key::Left};
        case 'H': return {Key::Home};
        case 'F': return {Key::End};
        default: return opener == 'O' && last == 'M' ? Event{Key::Enter} : Event{};
    }
}

Event ordinary_key(int code) {
    switch (code) {
        case '\r':
        case '\n': return {Key::Enter};
        case '\b':
        case 127: return {Key::Backspace};
        case '\t': return {Key::Tab};
        case escape: return after_escape();
        case control('D'): return {Key::EndOfInput};
        case control('U'): return {Key::ClearLine};
        case control('L'): clearok(curscr, true); return {};
        default: return code < ' ' ? Event{} : Event{Key::Character, static_cast<char>(code)};
    }
}

void follow_window_size() {
    if (winsize window{}; ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0) {
        resize_term(window.ws_row, window.ws_col);
    }
    clearok(curscr, true);
}

class CursesTerminal final : public Terminal {
public:
    CursesTerminal(Process& process, bool ascii)
        : process_(process), look_{start_palette(), !ascii && has_block_characters()} {
        configure_input();
    }
    ~CursesTerminal() override {
        bracket_pastes(false);
        endwin();
    }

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
        // Signals come first even in a flood of input, and curses may hold keys that poll cannot
        // see.
        Wake wake = process_.wait(Duration(0), false);
        if (wake == Wake::TimeUp) {
            if (const auto event = pending_event()) return event;
            wake = process_.wait(timeout);
        }
        if (wake == Wake::TimeUp) return std::nullopt;
        if (wake == Wake::Input) return pending_event();
        if (wake == Wake::Leave || wake == Wake::HangUp) return Event{Key::Leave};
        if (wake == Wake::Suspend) suspend();
        if (wake != Wake::Work) follow_window_size();
        return Event{Key::Redraw};
    }

private:
    std::optional<Event> pending_event() {
        if (!clicks_.empty()) return take_click();
        if (paste_) return gather_paste();
        // Not wget_wch, which swallows the keys that follow a byte it cannot decode.
        const int code = wgetch(stdscr);
        if (code == ERR) return std::nullopt;
        if (code == paste_begins) paste_.emplace();
        if (code < KEY_CODE_YES) return ordinary_key(code);
        if (code != KEY_MOUSE) return function_key(code);
        // Mouse events that arrive together are announced once, and come out newest first.
        for (MEVENT mouse{}; getmouse(&mouse) == OK;) {
            if (mouse.bstate & BUTTON1_PRESSED) clicks_.push_back({mouse.x, mouse.y});
        }
        return clicks_.empty() ? Event{} : take_click();
    }

    /// Nothing, until all of it has come.
    std::optional<Event> gather_paste() {
        for (int code = wgetch(stdscr); code != ERR; code = wgetch(stdscr)) {
            if (code == paste_ends)
                return Event{.key = Key::Paste, .text = *std::exchange(paste_, std::nullopt)};
            if (code < KEY_CODE_YES && paste_->size() <= max_paste_bytes)
                *paste_ += static_cast<char>(code);
        }
        return std::nullopt;
    }

    Event take_click() {
        const Event click{Key::Click, 0, clicks_.back()};
        clicks_.pop_back();
        return click;
    }

    void suspend() {
        bracket_pastes(false);
        endwin();
        process_.suspend();
        bracket_pastes(true);
        wrefresh(stdscr);
    }

    int color_pair(const Style& style) const {
        if (!look_.colored() || (style.ink == Ink{} && style.paper == Ink{})) return 0;
        const bool rich = look_.palette == Palette::Rich;
        return rich ? alloc_pair(style.ink.rich, style.paper.rich)
                    : alloc_pair(style.ink.basic, style.paper.basic);
    }

    void draw(Point point, const Canvas::Cell& cell) const {
        if (cell.glyph.empty() || cell == Canvas::Cell{}) return;
        const std::wstring glyph(cell.glyph.begin(), cell.glyph.end());
        const attr_t attributes =
            (cell.style.bold ? A_BOLD : 0) | (cell.style.reverse ? A_REVERSE : 0);
        const auto pair = static_cast<short>(std::max(0, color_pair(cell.style)));
        cchar_t packed{};
        setcchar(&packed, glyph.c_str(), attributes, pair, nullptr);
        mvwadd_wch(stdscr, point.y, point.x, &packed);
    }

    Process& process_;
    Look look_;
    std::vector<Point> clicks_;
    std::optional<std::string> paste_;
};

}  // namespace

std::unique_ptr<Terminal> open_curses(Process& process, bool ascii) {
    if (!can_move_cursor() || !newterm(nullptr, stdout, stdin)) return nullptr;
    return std::make_unique<CursesTerminal>(process, ascii);
}

}  // namespace terminal
