#include "othello/records/packed_games.hpp"

#include "support/base/format.hpp"
#include "support/base/strings.hpp"

namespace othello::records {
namespace {

/// The fields that are packed as lines of text, in their order.
auto texts_of(auto& fields) {
    return std::array{&fields.black,
                      &fields.white,
                      &fields.event,
                      &fields.date,
                      &fields.time_controls.first,
                      &fields.time_controls.second};
}

}  // namespace

void PackedGames::push_back(const Record& record) {
    std::size_t size = record.moves().size();
    for (const auto* field : texts_of(record)) size += field->size() + 1;
    std::string bytes;
    bytes.reserve(size);
    for (const Square square : record.moves()) bytes += static_cast<char>(square.index());
    for (const auto* field : texts_of(record)) bytes.append(*field) += '\n';
    for (const auto& [name, value] : record.tags) bytes += fmt::format("{}\n{}\n", name, value);
    games_.push_back({record.start(), record.result(), std::move(bytes), record.annotations,
                      static_cast<std::uint8_t>(record.moves().size()),
                      static_cast<std::uint8_t>(record.given_moves)});
}

Fields PackedGames::fields(std::size_t index, bool with_tags) const {
    const PackedGame& game = games_[index];
    Fields fields{{.stated_result = game.result}};
    fields.given_moves = game.given_moves;
    auto rest = std::string_view(game.bytes).substr(game.move_count);
    for (auto* field : texts_of(fields)) *field = text::take_line(rest);
    while (with_tags && !rest.empty())
        fields.tags.push_back(
            {std::string(text::take_line(rest)), std::string(text::take_line(rest))});
    return fields;
}

Record PackedGames::operator[](std::size_t index) const {
    Record record(games_[index].start, fields(index, true));
    record.annotations = games_[index].annotations;
    for (const char square : games_[index].moves()) record.play(Square(square));
    return record;
}

}  // namespace othello::records
