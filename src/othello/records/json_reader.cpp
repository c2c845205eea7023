#include "othello/records/fields.hpp"
#include "othello/records/readers.hpp"
#include "support/base/json.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace othello::records {
namespace {

using base::JsonField;

std::string other_json() {
    return text::tr("this JSON is neither a game from Othello Quest nor a list of transcripts");
}

std::string text_of(const JsonField& value) { return value.is_text() ? value.text() : ""; }

Record read_quest_game(const JsonField& game) {
    Record record;
    // These three game types are Quest's 8x8 ones; reversix is XOT.
    const auto kind = text::lower(text_of(game.find("gtype")));
    if (!kind.empty() && kind != "reversi" && kind != "reversi1" && kind != "reversix")
        record.refuse(text::tr("its gtype is \"{}\", and only reversi on 8x8 is played here",
                               text::excerpt(kind)));
    if (const auto start = text_of(game["position"].find("startPos"));
        !start.empty() && record.problem.empty()) {
        record = read_cell(start);
        if (!record.problem.empty()) record.problem = "startPos: " + record.problem;
    }
    for (const JsonField& step : game["position"]["moves"].children()) {
        const auto move = text_of(step.find("m"));
        if (step.has("m")) play_word(record, move == "-" ? "--" : move);
        // A status, such as "LOSE:RESIGN" or "WIN:TIMEUP", is about the side to move.
        const auto status = text_of(step.find("s"));
        if (!status.starts_with("LOSE:") && !status.starts_with("WIN:")) continue;
        const Color winner =
            status[0] == 'W' ? record.end().to_move : opponent(record.end().to_move);
        const auto by = pgn::early_loss_in(status.substr(status.find(':') + 1));
        record.stated_result = {side_of(winner), {}, by.value_or(Result::By::Rules)};
    }
    if (const auto players = game.find("players").children();
        game.find("players").is_list() && players.size() == 2) {
        set_field(record, "black", text_of(players[0].find("name")));
        set_field(record, "white", text_of(players[1].find("name")));
    }
    set_field(record, "date", text_of(game.find("created")));
    if (kind == "reversix") record.tags.push_back({"Variant", "xot"});
    return record;
}

/// The square with Egaroucid's `number`, which counts from h8.
Square egaroucid_square(int number) { return Square(square_count - 1 - number); }

Position egaroucid_position(const JsonField& node) {
    Position position{.to_move = node["player"].number(1) == 0 ? Color::Black : Color::White};
    const auto movers = node["board_player"].number(UINT64_MAX);
    const auto others = node["board_opponent"].number(UINT64_MAX);
    const auto blacks = position.to_move == Color::Black ? movers : others;
    for (int bit = 0; bit < square_count; ++bit)
        position.board.set(egaroucid_square(bit), blacks >> bit & 1              ? Cell::Black
                                                  : (movers | others) >> bit & 1 ? Cell::White
                                                                                 : Cell::Empty);
    return position;
}

/// Reads an Egaroucid game. It has an object for each number of discs, whose "policy" is the move
/// that led there.
std::optional<Record> read_egaroucid_game(const JsonField& game) {
    std::optional<Record> record;
    for (int discs = 1; discs <= square_count; ++discs) {
        const auto node = game.find(std::to_string(discs).c_str());
        if (!node.has("policy")) continue;
        if (record)
            record->play(egaroucid_square(node["policy"].number(square_count - 1)));
        else
            record.emplace(egaroucid_position(node));
    }
    if (!record) return std::nullopt;
    for (const JsonField& field : game.children()) {
        const auto name = text::replaced(field.name(), "_", " ");
        const bool is_count = name.ends_with(" discs") && !field.is_text();
        set_field(*record, name,
                  is_count ? std::to_string(field.signed_number(square_count)) : text_of(field));
    }
    if (const auto memo = text_of(game.find("memo")); !memo.empty())
        record->tags.push_back({"Notes", memo});
    return record;
}

/// The moves in `value`, which is a transcript or a list of squares.
std::optional<std::string> moves_of(const JsonField& value) {
    if (value.is_text()) return value.text();
    if (!value.is_list()) return std::nullopt;
    std::vector<std::string> moves;
    for (const JsonField& item : value.items()) {
        if (!item.is_text() || (item.text().size() > 2 && !is_pass(item.text())))
            return std::nullopt;
        moves.push_back(item.text());
    }
    return moves.empty() ? std::nullopt : std::optional(text::join(moves, " "));
}

std::optional<Record> game_of(const JsonField& value) {
    if (const auto moves = moves_of(value)) return read_cell(*moves);
    if (value.find("position").has("moves")) return read_quest_game(value);
    if (value.has("black_player") && !value.has("moves") && !value.has("transcript"))
        return read_egaroucid_game(value);
    const auto moves = moves_of(value.find(value.has("moves") ? "moves" : "transcript"));
    if (!moves) return std::nullopt;
    Record record = read_cell(*moves);
    for (const JsonField& field : value.children())
        set_field(record, text::lower(field.name()), text_of(field));
    if (const auto variant = text_of(value.find("variant")); !variant.empty())
        record.tags.push_back({"Variant", variant});
    return record;
}

/// Finds the games in a value that may be a wrapper around them, at any depth.
struct JsonGames {
    Context& context;
    std::string_view from_item;  ///< The text from the item that is being read.
    std::size_t line = 0;        ///< That item's line, or 0 if it is not known.
    std::size_t count = 0;

    void give(Record record) {
        record.line = line;
        context.give(record, from_item);
    }

    /// Reads an item of a list of games. An item that holds no game is a fault.
    void require(const JsonField& value) {
        const auto before = count;
        search(value);
        if (count == 0) throw std::runtime_error(other_json());
        if (count > before) return;
        Record record;
        record.fail(other_json());
        give(record);
    }

    void search(const JsonField& value) {
        if (auto record = game_of(value)) {
            if (count == 0 && value.is_text() && record->problem == no_moves_in(value.text()))
                return;
            ++count;
            return give(std::move(*record));
        }
        if (!value.is_object()) return;
        for (const JsonField& member : value.children()) {
            if (!member.is_list() && !member.is_object()) continue;
            for (const JsonField& item :
                 member.is_list() ? member.children() : std::vector{member}) {
                if (member.name() == "games")
                    require(item);
                else if (item.is_object())
                    search(item);
            }
        }
    }
};

}  // namespace

bool begins_json(std::string_view content) {
    content = text::trim(content);
    const auto inside = text::trim(content.substr(1, 256));
    return (content[0] == '{' || content[0] == '[') &&
           inside.find_first_of(content[0] == '{' ? "\"}" : "\"{[]") == 0;
}

void read_json(std::string_view content, Context& context) {
    const bool is_list = text::trim(content)[0] == '[';
    JsonGames games{context, content};
    // The games of a list go as they come, so that only one is in memory.
    const auto take = [&](const JsonField& item, std::string_view from_item) {
        const bool is_move = !item.is_object() && !item.is_list() && text_of(item).size() <= 4;
        if (is_list ? is_move && games.count == 0 : item.name() != "games") return false;
        games.from_item = from_item;
        games.line = context.line_of(from_item);
        games.require(item);
        return true;
    };
    const auto rest = base::Json::parse_in_pieces(content, pgn::check_depth, take);
    games.line = 0;
    if (!is_list || games.count == 0)
        games.search(JsonField(rest));
    else
        for (const JsonField& item : JsonField(rest).children()) games.require(item);
    if (games.count == 0) throw std::runtime_error(other_json());
}

}  // namespace othello::records
