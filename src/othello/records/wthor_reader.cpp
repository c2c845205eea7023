#include <filesystem>

#include "othello/records/fields.hpp"
#include "othello/records/readers.hpp"
#include "support/base/format.hpp"
#include "support/base/input.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace othello::records {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t header_size = 16;
constexpr std::size_t game_size = 68;

std::size_t little_endian(std::string_view bytes, std::size_t at, std::size_t size) {
    std::size_t number = 0;
    while (size-- > 0) number = number << 8 | static_cast<unsigned char>(bytes[at + size]);
    return number;
}

/// WTHOR.JOU or WTHOR.TRN, which Othello Sensei calls WTH.JOU and WTH.TRN: names of one width, in
/// Latin-1.
class NameList {
public:
    NameList(const std::string& beside, std::string_view extension, std::size_t width,
             const Listener& listener)
        : width_(width) {
        if (beside.empty() || beside == "-") return;
        std::error_code unreadable;
        for (const auto& entry :
             fs::directory_iterator(fs::absolute(beside).parent_path(), unreadable)) {
            try {
                const auto name = text::lower(entry.path().filename().string());
                if (name == fmt::format("wthor{}", extension) ||
                    (name == fmt::format("wth{}", extension) && bytes_.empty()))
                    bytes_ = text::read_input(entry.path(), 4);
            } catch (const std::runtime_error& error) {
                listener.warning(
                    text::tr("no names from {}: {}", entry.path().string(), error.what()));
            }
        }
    }

    std::string operator[](std::size_t index) const {
        const std::size_t at = header_size + index * width_;
        if (at + width_ > bytes_.size()) return "";
        std::u32string name;
        for (std::size_t i = at; i < at + width_ && bytes_[i] != 0; ++i)
            name += static_cast<unsigned char>(bytes_[i]);
        return text::encode(name);
    }

private:
    std::size_t width_;
    std::string bytes_;
};

Record read_moves(std::string_view game) {
    Record record;
    const auto moves = game.substr(8);
    for (const unsigned char code : moves.substr(0, moves.find_last_not_of('\0') + 1)) {
        const auto square = Square::at(code / 10 - 1, code % 10 - 1);
        square ? record.play(square) : record.fail_not_a_square(std::to_string(code));
    }
    const int black = static_cast<unsigned char>(game[6]);
    if (black <= square_count) record.stated_result = Result::of({black, square_count - black});
    return record;
}

/// Reads the header, and returns the number of games that it declares.
std::size_t read_header(std::string_view content) {
    if (content.size() < header_size)
        throw std::runtime_error(text::tr("this WTHOR file is truncated within its header"));
    const auto size = little_endian(content, 12, 1);
    if (size == 10)
        throw std::runtime_error(text::tr("the board size is 10, and only 8x8 is played here"));
    // WTHOR has no signature, so a file of the wrong length must at least begin with a legal move.
    const auto games = little_endian(content, 4, 4);
    const bool wrong_length = content.size() != header_size + games * game_size;
    const bool has_first_move = games > 0 && content.size() > header_size + 8;
    const bool begins_badly =
        has_first_move && read_moves(content.substr(header_size, 9)).moves().empty();
    if ((size != 0 && size != 8) || content[7] != 0 || (wrong_length && begins_badly))
        throw std::runtime_error(text::tr("neither UTF-8 text nor a WTHOR file"));
    return games;
}

}  // namespace

void read_wthor(std::string_view content, const std::string& path, Context& context) {
    const std::size_t promised = read_header(content);
    if (promised == 0)
        throw std::runtime_error(
            text::tr("this WTHOR file holds no games; those are in the .wtb files"));
    const std::size_t present = (content.size() - header_size) / game_size;
    const NameList players(path, ".jou", 20, context.listener);
    const NameList events(path, ".trn", 26, context.listener);
    const auto year = little_endian(content, 10, 2);
    for (std::size_t i = 0; i < std::min(promised, present); ++i) {
        const auto game = content.substr(header_size + i * game_size, game_size);
        Record record = read_moves(game);
        set_field(record, "event", events[little_endian(game, 0, 2)]);
        set_field(record, "black", players[little_endian(game, 2, 2)]);
        set_field(record, "white", players[little_endian(game, 4, 2)]);
        if (year >= 1000 && year <= 9999) record.date = std::to_string(year);
        context.give(record, game);
    }
    if (present == promised) return;
    throw std::runtime_error(
        present < promised
            ? text::tr("this WTHOR file is truncated: its header counts {} games, and it holds {}",
                       promised, present)
            : text::tr("this WTHOR file is too long: its header counts {} games, and it holds {}",
                       promised, present));
}

}  // namespace othello::records
