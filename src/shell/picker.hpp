#pragma once

#include "shell/shell.hpp"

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
};

/// A list of games to choose from, which narrows to the rows that hold every typed word.
class Picker final : public Mode {
public:
    Picker(Shell& shell, Choices choices);

    Status status() const override;
    void draw(terminal::Canvas& canvas, const Frame& frame) const override;
    bool handle(const terminal::Event& event, const Frame& frame) override;

    /// For plain mode: a row's name chooses it, `find` and words narrow the list, and any other
    /// line goes to the mode below.
    void enter(std::string_view line) override;

private:
    /// The rows that fit what is typed. They are worked out again only when that changes.
    const std::vector<std::size_t>& shown() const;
    const std::string& searchable_row(std::size_t index) const;
    std::string plain_rows() const;
    void choose(int place);

    Shell& shell_;
    Choices choices_;
    mutable std::vector<std::size_t> shown_;
    mutable std::optional<std::string> filtered_by_;
    mutable std::vector<std::string> searchable_;
    int selected_ = 0;
};

}  // namespace shell
