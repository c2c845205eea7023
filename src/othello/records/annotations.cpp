#include "othello/records/annotations.hpp"

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace othello::records {

std::optional<std::size_t> Annotations::add(std::size_t parent, Square move) {
    for (const std::size_t child : nodes[parent].children) {
        if (nodes[child].move == move) return child;
    }
    if (why_illegal(nodes[parent].position, move)) return std::nullopt;
    nodes.push_back({skip_forced_pass(play(nodes[parent].position, move)), move, parent});
    nodes[parent].children.push_back(nodes.size() - 1);
    return nodes.size() - 1;
}

void Annotations::comment(std::size_t node, std::string_view words) {
    std::string& all = nodes[node].comment;
    words = text::trim(words);
    for (const char* gap = " "; !words.empty(); gap = "\n") {
        all += all.empty() ? "" : gap;
        all += text::printable(text::replaced(text::take_line(words), "\t", " "));
    }
}

bool Annotations::is_bare() const {
    return std::ranges::all_of(nodes, [](const Node& node) {
        return node.children.size() <= 1 && node.comment.empty() && !node.lead;
    });
}

void Annotator::play(std::optional<Square> move, std::string_view written) {
    if (place_.lost) return;
    const auto next = move ? tree_.add(place_.node, *move) : std::nullopt;
    if (!next && fault_.empty()) fault_ = text::excerpt(written);
    place_ = {next.value_or(place_.node), !next};
    comment(std::exchange(held_comment_, {}));
}

void Annotator::comment(std::string_view words) {
    if (place_.awaits_move)
        held_comment_.append(" ").append(words);
    else if (!place_.lost)
        tree_.comment(place_.node, words);
}

void Annotator::value(double lead) {
    if (!place_.lost && !place_.awaits_move && std::abs(lead) <= square_count)
        tree_.nodes[place_.node].lead = lead;
}

void Annotator::open(bool in_place) {
    outer_.push_back(place_);
    if (in_place) place_ = {tree_.nodes[place_.node].parent, place_.lost, true};
}

void Annotator::close() {
    if (outer_.empty()) return;
    place_ = outer_.back();
    outer_.pop_back();
    if (!place_.awaits_move)
        comment(std::exchange(held_comment_, {}));  // Of brackets with no move in them.
}

}  // namespace othello::records
