#pragma once

#include "support/shell/shell.hpp"

namespace shell {

struct Choices {
    std::string title;
    std::string heading;
    std::size_t count;

    /// The text of a row. Its first word, such as a number, chooses it in plain mode.
    std::function<std::string(std::size_t row)> row;
    std::function<void(std::size_t row)> choose;
    std::string wanted;  ///< Words that a row must have, besides those that are typed.
    std::function<std::string(std::size_t row)> searched =
        row;                          ///< The row, with no name cut short.
    std::vector<std::string> footer;  ///< Lines below the list; the full screen shows a few.

    /// What `delete` does to a row, if the list has that command.
    std::function<void(std::size_t row)> remove;
};

/// A list of games to choose from, which narrows to the rows that hold every typed word.
class Picker final : public Mode {
public:
    Picker(Shell& shell, Choices choices);

    Status status() const override;
    void draw(terminal::Canvas& canvas, const Frame& frame) const override;
    bool handle(const terminal::Event& event, const Frame& frame) override;

    /// Narrows a long list a piece at a time, so that keys are not kept waiting.
    base::Timeout tick(base::Duration elapsed) override;

    /// Takes a line in plain mode. A row's name chooses that row, `find` and words narrow the list,
    /// and any other line goes to the mode below.
    void enter(std::string_view line) override;

private:
    /// Checks some more rows against the typed words. False once all have been checked.
    bool narrow();

    terminal::Rect list_area(const Frame& frame) const;
    std::string plain_rows() const;
    void choose(int place);

    /// What follows `delete`, if the line is that command.
    std::optional<std::string_view> after_delete(std::string_view line) const;
    void remove(std::string_view name);

    Shell& shell_;
    Choices choices_;
    std::vector<std::size_t> shown_;      ///< The rows that are known to fit what is typed.
    std::vector<std::size_t> unchecked_;  ///< The rows still to be checked, in reverse order.
    std::optional<std::string> filtered_by_;
    std::vector<std::string> searchable_;
    int selected_ = 0;
    int selected_before_typing_ = 0;
};

}  // namespace shell
