#include "support/terminal/key_decoder.hpp"

#include <algorithm>
#include <utility>

namespace terminal {
namespace {

constexpr char escape = '\033';
constexpr std::string_view paste_begins = "\033[200~";
constexpr std::string_view paste_ends = "\033[201~";

constexpr char control(char letter) { return static_cast<char>(letter - 'A' + 1); }
bool is_control(char byte) { return static_cast<unsigned char>(byte) < ' '; }

Event ordinary_key(char byte) {
    switch (byte) {
        case '\r':
        case '\n': return {Key::Enter};
        case '\b':
        case 127: return {Key::Backspace};
        case '\t': return {Key::Tab};
        case control('D'): return {Key::EndOfInput};
        case control('U'): return {Key::ClearLine};
        default: return is_control(byte) ? Event{} : Event{Key::Character, byte};
    }
}

/// The key for an escape sequence that terminfo does not know. Most such sequences are no key.
Event sequence_key(char opener, char last) {
    switch (last) {
        case 'A': return {Key::Up};
        case 'B': return {Key::Down};
        case 'C': return {Key::Right};
        case 'D': return {Key::Left};
        case 'H': return {Key::Home};
        case 'F': return {Key::End};
        default: return opener == 'O' && last == 'M' ? Event{Key::Enter} : Event{};
    }
}

}  // namespace

void KeyDecoder::add(char byte, base::Time now) {
    if (paste_) {
        add_to_paste(byte);
    } else if (continues_sequence(byte, now)) {
        add_to_sequence(byte);
    } else if (byte == escape) {
        report_escape();
        sequence_ = escape;
        escape_undecided_ = true;
    } else {
        add(ordinary_key(byte));
    }
    last_byte_ = now;
}

void KeyDecoder::add(const Event& event) {
    if (paste_) return;
    report_escape();
    sequence_.clear();
    events_.push_back(event);
}

void KeyDecoder::idle(base::Time now) {
    report_escape();
    if (paste_ && now - last_byte_ >= longest_gap) end_paste();
}

base::Timeout KeyDecoder::patience(base::Timeout wanted, base::Time now) const {
    if (!paste_) return wanted;
    const auto left = std::max(last_byte_ + longest_gap - now, base::Duration(0));
    return std::min(left, wanted.value_or(left));
}

std::optional<Event> KeyDecoder::take() {
    if (events_.empty()) return std::nullopt;
    Event event = std::move(events_.front());
    events_.pop_front();
    return event;
}

bool KeyDecoder::continues_sequence(char byte, base::Time now) const {
    if (sequence_.empty() || is_control(byte)) return false;
    const bool soon = now - last_byte_ < longest_gap;
    // A player may well type an O after the Esc key.
    if (sequence_.size() == 1) return (byte == '[' && soon) || (byte == 'O' && escape_undecided_);
    return soon || paste_begins.starts_with(sequence_ + byte) ||
           paste_ends.starts_with(sequence_ + byte);
}

void KeyDecoder::add_to_sequence(char byte) {
    escape_undecided_ = false;
    const bool is_last = sequence_.size() >= 2 && byte >= '@';
    if (sequence_.size() < paste_begins.size()) sequence_ += byte;
    if (!is_last) return;
    if (sequence_ == paste_begins)
        paste_.emplace();
    else
        events_.push_back(sequence_key(sequence_[1], byte));
    sequence_.clear();
}

/// Adds a byte to the paste. Bytes that could begin the paste's end mark wait in `sequence_`.
void KeyDecoder::add_to_paste(char byte) {
    if (sequence_.empty() && byte != escape) {
        if (paste_->size() <= max_paste_bytes) *paste_ += byte;
        return;
    }
    sequence_ += byte;
    while (!paste_ends.starts_with(sequence_)) {
        if (paste_->size() <= max_paste_bytes) *paste_ += sequence_.front();
        sequence_.erase(0, 1);
    }
    if (sequence_ != paste_ends) return;
    sequence_.clear();
    end_paste();
}

void KeyDecoder::end_paste() {
    events_.push_back({.key = Key::Paste, .text = std::move(*paste_)});
    paste_.reset();
}

void KeyDecoder::report_escape() {
    if (std::exchange(escape_undecided_, false)) events_.push_back({Key::Escape});
}

}  // namespace terminal
