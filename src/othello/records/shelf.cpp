#include "othello/records/shelf.hpp"

#include "base/strings.hpp"

namespace othello::records {
namespace {

constexpr std::array text_tags{&Tags::black, &Tags::white,      &Tags::event,
                               &Tags::date,  &Tags::black_time, &Tags::white_time};

}  // namespace

void Shelf::add(const Record& record) {
    std::string texts;
    for (const auto tag : text_tags) texts += record.*tag + '\n';
    texts.reserve(texts.size() + record.moves().size());
    for (const Square square : record.moves()) texts += static_cast<char>(square.index());
    entries_.push_back({record.start(), record.stated_result, std::move(texts)});
}

Record Shelf::operator[](std::size_t index) const {
    const auto& [start, stated_result, texts] = entries_[index];
    Record record;
    record.stated_result = stated_result;
    record.set_start(start);
    std::string_view rest = texts;
    for (const auto tag : text_tags) record.*tag = text::take_line(rest);
    for (const char square : rest) record.play(Square(square));
    return record;
}

}  // namespace othello::records
