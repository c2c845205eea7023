#pragma once

#include <functional>

#include "support/terminal/canvas.hpp"

namespace shell {

/// A piece of text on the screen, and what a click on it does. Drawing and clicking share a list of
/// these, so they cannot disagree.
struct Label {
    terminal::Point place;
    std::string text;
    terminal::Style style;
    std::function<void()> on_click;
};

class Labels {
public:
    /// Adds a label, and returns the point after it.
    terminal::Point add(Label label);

    /// Like `add`, but cuts the text at a space so that it ends before column `right`.
    terminal::Point add_within(int right, Label label);

    void draw(terminal::Canvas& canvas) const;

    /// Runs the action of the label at `point`. Returns false if there is nothing to click there.
    bool click(terminal::Point point) const;

private:
    std::vector<Label> labels_;
};

}  // namespace shell
