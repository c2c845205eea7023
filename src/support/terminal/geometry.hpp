#pragma once

namespace terminal {

struct Point {
    int x = 0;
    int y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    bool operator==(const Point&) const = default;
};

struct Size {
    int width = 0;
    int height = 0;

    bool holds(Size other) const { return other.width <= width && other.height <= height; }
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    Point corner() const { return {x, y}; }
    Point middle() const { return {x + (width - 1) / 2, y + (height - 1) / 2}; }
    int right() const { return x + width; }
    int bottom() const { return y + height; }
    bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
};

}  // namespace terminal
