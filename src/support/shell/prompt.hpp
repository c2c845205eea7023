#pragma once

#include <string>

#include "support/terminal/canvas.hpp"
#include "support/terminal/event.hpp"

namespace shell {

inline constexpr std::size_t max_line_length = 1024;
inline constexpr std::size_t max_line_bytes = 4 * max_line_length;

/// The line being typed.
class Prompt {
public:
    /// Applies a typing key. False if `event` is not one.
    bool edit(const terminal::Event& event);

    bool empty() const { return typed_.empty(); }
    const std::string& line() const { return typed_; }

    /// Draws "label > typed" on the first row of `area`, and puts the cursor after it.
    void draw(terminal::Canvas& canvas, terminal::Rect area, const std::string& label) const;

private:
    void erase_character();

    std::string typed_;
};

}  // namespace shell
