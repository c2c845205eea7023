#include "othello/records/packed_games.hpp"

#include "support/base/format.hpp"
#include "support/base/strings.hpp"

namespace othello::records {
namespace {

constexpr std::array text_tags{&Tags::black, &Tags::white,      &Tags::event,
                               &Tags::date,  &Tags::black_time, &Tags::white_time};

}  // namespace

void PackedGames::push_back(const Record& record) {
    std::size_t size = record.moves().size();
    for (const auto tag : text_tags) size += (record.*tag).size() + 1;
    std::string bytes;
    bytes.reserve(size);
    for (const Square square : record.moves()) bytes += static_cast<char>(square.index());
    for (const auto tag : text_tags) bytes.append(record.*tag) += '\n';
    for (const auto& [name, value] : record.other_tags)
        bytes += fmt::format("{}\n{}\n", name, value);
    entries_.push_back({record.start(), record.result(), std::move(bytes), record.annotations,
                        static_cast<std::uint8_t>(record.moves().size()),
                        static_cast<std::uint8_t>(record.given_moves)});
}

Tags PackedGames::tags(std::size_t index) const {
    const Entry& entry = entries_[index];
    Tags tags{.stated_result = entry.result, .given_moves = entry.given_moves};
    auto rest = std::string_view(entry.bytes).substr(entry.moves);
    for (const auto tag : text_tags) tags.*tag = text::take_line(rest);
    return tags;
}

Record PackedGames::operator[](std::size_t index) const {
    Record record;
    static_cast<Tags&>(record) = tags(index);
    auto rest = std::string_view(entries_[index].bytes).substr(entries_[index].moves);
    for (std::size_t i = 0; i < text_tags.size(); ++i) text::take_line(rest);
    while (!rest.empty())
        record.other_tags.push_back(
            {std::string(text::take_line(rest)), std::string(text::take_line(rest))});
    record.annotations = entries_[index].annotations;
    record.set_start(entries_[index].start);
    for (const char square : outline(index).moves) record.play(Square(square));
    return record;
}

}  // namespace othello::records
