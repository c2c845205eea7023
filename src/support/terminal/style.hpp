#pragma once

namespace terminal {

/// A colour, as its number among 256 and among 8. The default is the theme's own.
struct Ink {
    short rich = -1;
    short basic = -1;

    bool operator==(const Ink&) const = default;
};

enum BasicColor : short { Black, Red, Green, Yellow, Blue, Magenta, Cyan, White };

struct Style {
    Ink ink;
    Ink paper;
    bool bold = false;
    bool reverse = false;

    bool operator==(const Style&) const = default;
};

enum class Palette { None, Basic, Rich };

/// What the terminal can show.
struct Look {
    Palette palette = Palette::Rich;
    bool unicode = true;

    bool colored() const { return palette != Palette::None; }

    /// Whether to draw shapes with block characters, which need both Unicode and colour.
    bool blocks() const { return unicode && colored(); }
};

}  // namespace terminal
