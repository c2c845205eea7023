#pragma once

#include "play/screens/prompt.hpp"
#include "play/screens/screen.hpp"

namespace play {

/// A list to choose from, which scrolls and narrows to the rows that hold every typed word.
class Picker final : public Screen {
public:
    Picker(std::string title, std::string heading, std::vector<std::string> rows);

    void draw(terminal::Canvas& canvas) const override;
    void handle(const terminal::Event& event, terminal::Size size) override;
    bool done() const override { return done_; }

    /// The chosen row, or nothing if the list was left. It can then be shown again as it was.
    std::optional<std::size_t> take_choice();

private:
    void filter();
    void choose(int place);
    int top(terminal::Size size) const;

    std::string title_;
    std::string heading_;
    std::vector<std::string> rows_;
    std::vector<std::size_t> shown_;
    Prompt prompt_;
    std::string filtered_by_;
    int selected_ = 0;
    std::optional<std::size_t> choice_;
    bool done_ = false;
};

}  // namespace play
