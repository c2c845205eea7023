#include "shell/picker.hpp"

#include <algorithm>
#include <numeric>

#include "base/strings.hpp"
#include "base/translate.hpp"
#include "base/unicode.hpp"
#include "shell/pager.hpp"

namespace shell {
namespace {

/// Below the heading, and above a row for messages.
terminal::Rect list_area(const Frame& frame) {
    const auto body = frame.body();
    return {body.x, body.y + 1, body.width, std::max(1, body.height - 2)};
}

}  // namespace

Picker::Picker(Shell& shell, Choices choices) : shell_(shell), choices_(std::move(choices)) {}

Status Picker::status() const {
    if (!shell_.surroundings.full_screen) {
        return {.prompt =
                    text::tr("Type the first word of a row; find and a name; or Enter to go back."),
                .report = plain_rows()};
    }
    return {.caption = choices_.title + ": " + text::trn("{} game", "{} games", shown().size()),
            .prompt = text::tr("Find a name"),
            .instructions = text::tr("Arrows choose, Enter opens, Esc leaves.")};
}

void Picker::draw(terminal::Canvas& canvas, const Frame& frame) const {
    const auto area = list_area(frame);
    canvas.write_within({area.x, area.y - 1}, area.width, choices_.heading, styles::quiet);
    if (shown().empty())
        canvas.write(area.corner(),
                     text::tr("No game has \"{}\".",
                              text::excerpt(text::join({choices_.wanted, shell_.typed()}, " "))));
    const int top = selected_ / area.height * area.height;
    for (int i = top; i < std::min(top + area.height, static_cast<int>(shown().size())); ++i) {
        canvas.write_within({area.x, area.y + i - top}, area.width,
                            text::padded(choices_.row(shown()[i]), area.width),
                            i == selected_ ? styles::selected : terminal::Style{});
    }
}

bool Picker::handle(const terminal::Event& event, const Frame& frame) {
    const auto area = list_area(frame);
    const int last = std::max(0, static_cast<int>(shown().size()) - 1);
    selected_ =
        event.is_typing() ? 0 : std::clamp(selected_ + scroll_step(event, area.height), 0, last);
    if (event.key == terminal::Key::Escape)
        shell_.typed().empty() ? shell_.back_or_quit() : shell_.clear_prompt();
    if (event.key == terminal::Key::Enter && is_one_of(shell_.typed(), {"back", "voltar"}))
        shell_.back_or_quit();
    else if (event.key == terminal::Key::Enter)
        choose(selected_);
    if (event.key == terminal::Key::Click && area.contains(event.where))
        choose(selected_ / area.height * area.height + event.where.y - area.y);
    return !event.is_typing();
}

void Picker::enter(std::string_view line) {
    const auto words = text::split(line);
    if (!words.empty() && is_one_of(words[0], {"find", "filter", "buscar"})) {
        choices_.wanted = text::trim(line.substr(words[0].size()));
        return;
    }
    for (std::size_t index = 0; words.size() == 1 && index < choices_.count; ++index) {
        if (const auto row = choices_.row(index); text::split(row).at(0) == line)
            return choices_.choose(index);
    }
    shell_.back_or_quit();
    shell_.submit(line);
}

const std::vector<std::size_t>& Picker::shown() const {
    const auto typed = text::searchable(choices_.wanted + " " + shell_.typed());
    if (typed == filtered_by_) return shown_;
    // Typing on only narrows the list, so then there is no need to look at every row again.
    if (!filtered_by_ || !typed.starts_with(*filtered_by_)) {
        shown_.resize(choices_.count);
        std::iota(shown_.begin(), shown_.end(), 0);
    }
    filtered_by_ = typed;
    const auto words = text::split(typed);
    if (words.empty()) return shown_;
    std::erase_if(shown_, [&](std::size_t index) {
        const auto& row = searchable_row(index);
        return std::ranges::any_of(words,
                                   [&](auto word) { return row.find(word) == std::string::npos; });
    });
    return shown_;
}

const std::string& Picker::searchable_row(std::size_t index) const {
    searchable_.resize(choices_.count);
    if (searchable_[index].empty()) searchable_[index] = text::searchable(choices_.searched(index));
    return searchable_[index];
}

/// Nobody listens to more than a few dozen.
std::string Picker::plain_rows() const {
    const std::size_t count = std::min<std::size_t>(shown().size(), 40);
    std::string lines = choices_.heading;
    for (std::size_t i = 0; i < count; ++i) lines += "\n" + choices_.row(shown()[i]);
    if (count == 0) return text::tr("No game has \"{}\".", text::excerpt(choices_.wanted));
    if (count < shown().size()) lines += "\n" + text::tr("And {} more.", shown().size() - count);
    return lines;
}

void Picker::choose(int place) {
    if (place >= std::ssize(shown())) return;
    selected_ = place;
    choices_.choose(shown()[place]);
}

}  // namespace shell
