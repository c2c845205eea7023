#pragma once

#include "support/shell/shell.hpp"

namespace shell {

struct Choices {
    std::string title;
    std::string heading;
    std::size_t count;

    /// Each begins with a word that names it, such as a number. It is worded only when it is
    /// needed.
    std::function<std::string(std::size_t row)> row;
    std::function<void(std::size_t row)> choose;
    std::string wanted;  ///< Words that a row must have, besides those that are typed.
    std::function<std::string(std::size_t row)> searched = row;  ///< With nothing cut short.
    std::vector<std::string> footer;  ///< The full screen has room for the first few lines.
};

/// A list of games to choose from, which narrows to the rows that hold every typed word.
class Picker final : public Mode {
public:
    Picker(Shell& shell, Choices choices);

    Status status() const override;
    void draw(terminal::Canvas& canvas, const Frame& frame) const override;
    bool handle(const terminal::Event& event, const Frame& frame) override;

    /// A long list is narrowed a piece at a time, so that no key waits for it.
    base::Timeout tick(base::Duration elapsed) override;

    /// For plain mode: a row's name chooses it, `find` and words narrow the list, and any other
    /// line goes to the mode below.
    void enter(std::string_view line) override;

private:
    /// Begins again if what is typed has changed, and looks at some more rows. False when done.
    bool narrow();
    bool fits(std::size_t index, const std::vector<std::string_view>& words);

    terminal::Rect list_area(const Frame& frame) const;
    std::string plain_rows() const;
    void choose(int place);

    Shell& shell_;
    Choices choices_;
    std::vector<std::size_t> shown_;      ///< The rows that are known to fit what is typed.
    std::vector<std::size_t> unchecked_;  ///< Those that may, the last first.
    std::optional<std::string> filtered_by_;
    std::vector<std::string> searchable_;
    int selected_ = 0;
};

}  // namespace shell
