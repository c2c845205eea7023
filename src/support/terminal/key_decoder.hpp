#pragma once

#include <deque>

#include "support/base/time.hpp"
#include "support/terminal/event.hpp"

namespace terminal {

/// Makes events of the bytes that curses does not know: typing, pastes and stray escape sequences.
/// A slow link may cut a sequence anywhere, or lose the mark that ends a paste.
class KeyDecoder {
public:
    /// The length of silence after which a paste or an escape sequence counts as over.
    static constexpr base::Duration longest_gap{1000};

    void add(char byte, base::Time now);

    /// Adds a key that curses has decoded. Inside a paste it is dropped.
    void add(const Event& event);

    /// Tells the decoder that there is nothing more to read for now.
    void idle(base::Time now);

    /// How long to wait for input before calling `idle` again: at most `wanted`.
    base::Timeout patience(base::Timeout wanted, base::Time now) const;

    bool in_paste() const { return paste_.has_value(); }
    bool has_event() const { return !events_.empty(); }
    std::optional<Event> take();

private:
    bool continues_sequence(char byte, base::Time now) const;
    void add_to_sequence(char byte);
    void add_to_paste(char byte);
    void end_paste();
    void report_escape();

    std::deque<Event> events_;
    std::string sequence_;           ///< An unfinished escape sequence, with its Esc.
    bool escape_undecided_ = false;  ///< The last byte was an Esc, which may be the key.
    std::optional<std::string> paste_;
    base::Time last_byte_{};
};

}  // namespace terminal
