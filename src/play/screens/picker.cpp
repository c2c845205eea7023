#include "play/screens/picker.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/strings.hpp"
#include "base/translate.hpp"
#include "base/unicode.hpp"
#include "play/screens/pager.hpp"
#include "play/screens/widgets.hpp"

namespace play {
namespace {

using terminal::Key;

constexpr int first_row = 2;

int page_size(terminal::Size size) { return std::max(1, size.height - first_row - 3); }

}  // namespace

Picker::Picker(std::string title, std::string heading, std::vector<std::string> rows)
    : title_(std::move(title)), heading_(std::move(heading)), rows_(std::move(rows)) {
    filter();
}

int Picker::top(terminal::Size size) const { return selected_ / page_size(size) * page_size(size); }

void Picker::draw(terminal::Canvas& canvas) const {
    const auto size = canvas.size();
    const int width = size.width - 2;
    const auto count = text::trn("{} game", "{} games", shown_.size());
    canvas.write_within({1, 0}, width, title_ + ": " + count, styles::strong);
    canvas.write_within({1, 1}, width, heading_, styles::quiet);
    const int end = std::min(top(size) + page_size(size), static_cast<int>(shown_.size()));
    for (int i = top(size); i < end; ++i) {
        canvas.write_within({1, first_row + i - top(size)}, width,
                            text::padded(rows_[shown_[i]], width),
                            i == selected_ ? styles::selected : terminal::Style{});
    }
    prompt_.draw(canvas, {1, size.height - 2, width, 1}, text::tr("Find a name"));
    canvas.write_within({1, size.height - 1}, width,
                        text::tr("Arrows choose, Enter opens, Ctrl-C leaves."), styles::quiet);
}

void Picker::handle(const terminal::Event& event, terminal::Size size) {
    if (event.key == Key::Escape) prompt_ = {};
    if (event.key == Key::Escape || prompt_.edit(event)) return filter();
    if (event.key == Key::Leave || event.key == Key::EndOfInput) done_ = true;
    if (event.key == Key::Enter) choose(selected_);
    const int row = event.where.y - first_row;
    if (event.key == Key::Click && row >= 0 && row < page_size(size)) choose(top(size) + row);
    const int last = std::max(0, static_cast<int>(shown_.size()) - 1);
    selected_ = std::clamp(selected_ + scroll_step(event, page_size(size)), 0, last);
}

void Picker::filter() {
    const auto typed = text::lower(prompt_.line());
    const auto words = text::split(typed);
    // Typing on only narrows the list, so then there is no need to look at every row again.
    if (typed.empty() || !typed.starts_with(filtered_by_)) {
        shown_.resize(rows_.size());
        std::iota(shown_.begin(), shown_.end(), 0);
    }
    std::erase_if(shown_, [&](std::size_t index) {
        const auto row = text::lower(rows_[index]);
        return std::ranges::any_of(words,
                                   [&](auto word) { return row.find(word) == std::string::npos; });
    });
    filtered_by_ = typed;
    selected_ = 0;
}

void Picker::choose(int place) {
    if (place >= std::ssize(shown_)) return;
    selected_ = place;
    choice_ = shown_[place];
    done_ = true;
}

std::optional<std::size_t> Picker::take_choice() {
    done_ = false;
    return std::exchange(choice_, std::nullopt);
}

}  // namespace play
