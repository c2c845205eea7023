#include "support/shell/picker.hpp"

#include <algorithm>
#include <numeric>

#include "support/base/refusal.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"
#include "support/shell/pager.hpp"

namespace shell {

Picker::Picker(Shell& shell, Choices choices) : shell_(shell), choices_(std::move(choices)) {
    narrow();
}

/// The list's area: below the heading, and above the footer and a row for messages.
terminal::Rect Picker::list_area(const Frame& frame) const {
    const auto body = frame.body();
    const int most_footer_rows = frame.scale == Scale::Compact ? 0 : 4;
    const int footer = std::min(most_footer_rows, static_cast<int>(choices_.footer.size()));
    return {body.x, body.y + 1, body.width, std::max(1, body.height - 2 - footer)};
}

base::Timeout Picker::tick(base::Duration) { return narrow() ? base::Timeout(0) : std::nullopt; }

Status Picker::status() const {
    if (!shell_.surroundings.full_screen) {
        return {.prompt =
                    text::tr("Type the first word of a row; find and a name; or Enter to go back."),
                .report = plain_rows()};
    }
    return {.caption = choices_.title + ": " + text::trn("{} game", "{} games", shown_.size()) +
                       (unchecked_.empty() ? "" : "..."),
            .prompt = text::tr("Find a name"),
            .instructions = text::tr("Arrows choose, Enter opens, Esc leaves."),
            .offers = choices_.remove ? std::vector{text::shown_keyword("delete")}
                                      : std::vector<std::string>()};
}

void Picker::draw(terminal::Canvas& canvas, const Frame& frame) const {
    const auto area = list_area(frame);
    canvas.write_within({area.x, area.y - 1}, area.width, choices_.heading, styles::quiet);
    for (int y = area.bottom(); y < frame.body().bottom() - 1; ++y)
        canvas.write_within({area.x, y}, area.width, choices_.footer[y - area.bottom()],
                            styles::quiet);
    if (shown_.empty() && unchecked_.empty())
        canvas.write(area.corner(),
                     text::tr("No game has \"{}\".",
                              text::excerpt(text::join({choices_.wanted, shell_.typed()}, " "))));
    const int top = selected_ / area.height * area.height;
    for (int i = top; i < std::min(top + area.height, static_cast<int>(shown_.size())); ++i) {
        canvas.write_within({area.x, area.y + i - top}, area.width,
                            text::padded(choices_.row(shown_[i]), area.width),
                            i == selected_ ? styles::selected : terminal::Style{});
    }
}

bool Picker::handle(const terminal::Event& event, const Frame& frame) {
    const auto area = list_area(frame);
    if (event.key == terminal::Key::Enter && after_delete(shell_.typed())) return false;
    if (shell_.typed().empty()) selected_before_typing_ = selected_;
    const int last = std::max(0, static_cast<int>(shown_.size()) - 1);
    selected_ =
        event.is_typing() ? 0 : std::clamp(selected_ + scroll_step(event, area.height), 0, last);
    if (event.key == terminal::Key::Escape)
        shell_.typed().empty() ? shell_.back_or_quit() : shell_.clear_prompt();
    if (event.key == terminal::Key::Enter && text::is_keyword(shell_.typed(), "back"))
        shell_.back_or_quit();
    else if (event.key == terminal::Key::Enter)
        choose(selected_);
    if (event.key == terminal::Key::Click && area.contains(event.where))
        choose(selected_ / area.height * area.height + event.where.y - area.y);
    return !event.is_typing();
}

void Picker::enter(std::string_view line) {
    if (const auto name = after_delete(line)) return remove(*name);
    const auto words = text::split(line);
    if (!words.empty() && text::is_keyword(words[0], "find")) {
        choices_.wanted = text::trim(line.substr(words[0].size()));
        narrow();
        return;
    }
    for (std::size_t index = 0; words.size() == 1 && index < choices_.count; ++index) {
        if (const auto row = choices_.row(index); text::split(row).at(0) == line)
            return choices_.choose(index);
    }
    shell_.back_or_quit();
    shell_.submit(line);
}

bool Picker::narrow() {
    const std::string line = shell_.is_on_top(*this) ? shell_.typed() : "";
    const auto typed =
        text::searchable(choices_.wanted + " " + std::string(after_delete(line).value_or(line)));
    if (typed != filtered_by_) {
        // The letters of `delete` narrowed the list as they were typed, but they were no name.
        if (after_delete(line) == "") selected_ = selected_before_typing_;
        // Typing on only narrows the list, so then there is no need to look at every row again.
        if (!filtered_by_ || !typed.starts_with(*filtered_by_)) {
            unchecked_.clear();
            shown_.resize(choices_.count);
            std::iota(shown_.begin(), shown_.end(), 0);
        }
        filtered_by_ = typed;
        if (text::trim(typed).empty()) return false;
        unchecked_.insert(unchecked_.end(), shown_.rbegin(), shown_.rend());
        shown_.clear();
    }
    const auto words = text::split(typed);
    // Making a row's text takes about this many times as long as searching it.
    constexpr std::size_t cost_of_wording = 50;
    std::size_t budget = shell_.surroundings.full_screen ? 20'000 : SIZE_MAX;
    for (; !unchecked_.empty() && budget >= cost_of_wording; unchecked_.pop_back()) {
        const std::size_t index = unchecked_.back();
        searchable_.resize(choices_.count);
        std::string& row = searchable_[index];
        budget -= row.empty() ? cost_of_wording : 1;
        if (row.empty()) row = text::searchable(choices_.searched(index));
        const auto is_in_row = [&](auto word) { return row.find(word) != std::string::npos; };
        if (std::ranges::all_of(words, is_in_row)) shown_.push_back(index);
    }
    return !unchecked_.empty();
}

/// The list for plain mode. It is cut short, since a screen reader would speak every row.
std::string Picker::plain_rows() const {
    const std::size_t count = std::min<std::size_t>(shown_.size(), 40);
    std::string lines = choices_.heading;
    for (std::size_t i = 0; i < count; ++i) lines += "\n" + choices_.row(shown_[i]);
    if (count == 0) return text::tr("No game has \"{}\".", text::excerpt(choices_.wanted));
    if (count < shown_.size()) lines += "\n" + text::tr("And {} more.", shown_.size() - count);
    for (const auto& line : choices_.footer) lines += "\n" + line;
    return lines;
}

std::optional<std::string_view> Picker::after_delete(std::string_view line) const {
    const auto word = line.substr(0, line.find(' '));
    if (!choices_.remove || !text::is_keyword(word, "delete")) return std::nullopt;
    return text::trim(line.substr(word.size()));
}

void Picker::remove(std::string_view name) {
    if (shell_.surroundings.full_screen && selected_ < std::ssize(shown_))
        return choices_.remove(shown_[selected_]);
    for (std::size_t index = 0; index < choices_.count; ++index) {
        if (const auto row = choices_.row(index); text::split(row).at(0) == name)
            return choices_.remove(index);
    }
    throw base::Refusal(text::tr("Type delete and the id of a study in the list."));
}

void Picker::choose(int place) {
    if (place >= std::ssize(shown_)) return;
    selected_ = place;
    choices_.choose(shown_[place]);
}

}  // namespace shell
