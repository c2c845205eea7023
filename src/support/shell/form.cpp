#include "support/shell/form.hpp"

#include <algorithm>

#include "support/base/refusal.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace shell {
namespace {

using terminal::Key;
using text::tr;

constexpr int name_width = 11;
constexpr int value_width = 17;

std::string help_of(const Option& option) {
    if (option.suggestions.empty()) return option.help;
    return option.help + ": " + text::cut(text::join(option.suggestions, ", "), 34);
}

class Form final : public Mode {
public:
    Form(Shell& shell, std::string title, Options options)
        : shell_(shell), title_(std::move(title)), options_(std::move(options)) {}

    Status status() const override {
        return {.caption = title_,
                .prompt = chosen().label(),
                .instructions = chosen().choices.empty() && chosen().suggestions.empty()
                                    ? tr("Type it and press Enter. Up and Down choose.")
                                    : tr("Left and Right change it, or type a value."),
                .offers = {text::shown_keyword("back")}};
    }

    void draw(terminal::Canvas& canvas, const Frame& frame) const override {
        for (int i = top(frame); i < std::min<int>(size(), top(frame) + frame.body().height - 1);
             ++i) {
            const auto area = row(frame, i);
            const Option& option = options_[i];
            const auto value = i == chosen_ && suggested_ ? *suggested_ : option.show();
            canvas.write(area.corner(), option.label(), styles::strong);
            canvas.write_within({area.x + name_width, area.y}, value_width,
                                text::padded(" " + value, value_width),
                                i == chosen_ ? styles::selected : terminal::Style{});
            const int x = area.x + name_width + value_width + 1;
            canvas.write_within({x, area.y}, area.right() - x, help_of(option), styles::quiet);
        }
    }

    bool handle(const terminal::Event& event, const Frame& frame) override {
        if (event.edits(shell_.typed())) return false;
        // What is typed counts when the row is left, as in any form.
        if (const auto typed = shell_.typed(); !typed.empty()) {
            shell_.clear_prompt();
            suggested_ = text::trim(typed);
        }
        if (suggested_ && event.arrow().x == 0)
            chosen().set(*std::exchange(suggested_, std::nullopt));
        if (event.key == Key::Escape) shell_.pop();
        for (int i = 0; event.key == Key::Click && i < size(); ++i) {
            if (!row(frame, i).contains(event.where)) continue;
            if (std::exchange(chosen_, i) == i) cycle(1);
            break;
        }
        if (event.arrow().x != 0) cycle(event.arrow().x);
        move(event.key == Key::Tab || event.key == Key::Enter ? 1 : event.arrow().y);
        return true;
    }

    void enter(std::string_view line) override {
        suggested_.reset();
        if (text::is_keyword(line, "back")) return shell_.pop();
        if (text::is_keyword(line, "quit")) return shell_.quit();
        chosen().set(line);
        move(1);
    }

private:
    int size() const { return static_cast<int>(options_.size()); }
    const Option& chosen() const { return options_[chosen_]; }
    void move(int rows) { chosen_ = (chosen_ + rows + size()) % size(); }

    /// The first option that shows. A small window scrolls, and keeps a row for the reply.
    int top(const Frame& frame) const { return std::max(0, chosen_ + 3 - frame.body().height); }

    terminal::Rect row(const Frame& frame, int index) const {
        const auto body = frame.body();
        return {body.x, body.y + 1 + index - top(frame), body.width, 1};
    }

    void cycle(int direction) {
        const bool suggests = chosen().choices.empty();
        const auto& values = suggests ? chosen().suggestions : chosen().choices;
        if (values.empty()) return;
        const auto count = std::ssize(values);
        const auto is_shown = [&](const std::string& value) {
            return suggested_.value_or(chosen().show()) == text::shown_keyword(value);
        };
        auto place = std::ranges::find_if(values, is_shown) - values.begin();
        if (place == count && suggests && direction > 0) place = -1;
        const auto& next = values[(place + direction + count) % count];
        suggests ? void(suggested_ = next) : chosen().set(next);
    }

    Shell& shell_;
    std::string title_;
    Options options_;
    int chosen_ = 0;
    std::optional<std::string> suggested_;  ///< A suggestion that is shown but not yet set.
};

}  // namespace

void show_form(Shell& shell, const std::string& title, Options options) {
    if (shell.surroundings.full_screen) {
        std::erase_if(options, [](const Option& option) { return !option.in_form; });
        shell.push<Form>(title, std::move(options));
        return;
    }
    std::string lines;
    for (const Option& option : options)
        lines += text::padded(option.label(), name_width) +
                 text::padded(option.show(), value_width) + " " + help_of(option) + "\n";
    shell.say(lines + tr("Type set, an option and its value, as in set clock 5+3."));
}

void set_from_line(const Options& options, std::string_view line) {
    const auto name = line.substr(0, line.find_first_of(" \t="));
    const auto value = text::trim(line.substr(std::min(line.size(), name.size() + 1)));
    std::vector<std::string> names;
    for (const Option& option : options) {
        if (text::is_keyword(name.substr(name.starts_with("--") ? 2 : 0), option.name))
            return option.set(value.empty() && option.is_switch() ? "yes" : text::unquoted(value));
        names.push_back(option.label());
    }
    throw base::Refusal(
        tr("Type set, an option and its value. The options are: {}.", text::join(names, ", ")));
}

}  // namespace shell
