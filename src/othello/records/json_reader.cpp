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

/// Reads Othello Quest's status, such as "LOSE:RESIGN" or "WIN:TIMEUP", which is about the side to
/// move.
void read_quest_ending(Record& record, const std::string& status, Color mover) {
    if (!status.starts_with("LOSE:") && !status.starts_with("WIN:")) return;
    const auto by = status.ends_with("RESIGN")            ? Result::By::Resignation
                    : status.find("TIME") < status.size() ? Result::By::Time
                                                          : Result::By::Rules;
    record.stated_result = {side_of(status[0] == 'W' ? mover : opponent(mover)), {}, by};
}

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
        read_quest_ending(record, text_of(step.find("s")), record.end().to_move);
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
        record->tags.push_back({"Notes", memo.substr(0, max_field_bytes)});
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
    if (const auto variant = text_of(value.find("variant"));
        !variant.empty() && fits(record, variant))
        record.tags.push_back({"Variant", variant});
    return record;
}

/// Finds the games in a value that may be a wrapper around them, at any depth.
class JsonGames {
public:
    JsonGames(std::string_view content, Context& context) : content_(content), context_(context) {}

    bool found_any() const { return count_ > 0; }

    /// Reads an item of a list of games. An item that holds no game is a fault.
    void require(const JsonField& value) {
        const auto before = count_;
        search(value);
        if (count_ > before) return;
        if (!found_any()) throw std::runtime_error(other_json());
        Record record;
        record.fail(other_json());
        context_.give(record, content_);
    }

    void search(const JsonField& value) {
        if (auto record = game_of(value)) {
            if (!found_any() && value.is_text() && record->problem == no_moves_in(value.text()))
                return;
            ++count_;
            return context_.give(*record, content_);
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

private:
    std::string_view content_;
    Context& context_;
    std::size_t count_ = 0;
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
    JsonGames games(content, context);
    // The games of a list go as they come, so that only one is in memory.
    const auto rest =
        base::Json::parse_in_pieces(content, pgn::check_depth, [&](const JsonField& item) {
            const bool is_game =
                is_list && (item.is_object() || item.is_list() || text_of(item).size() > 4);
            if (is_game) games.require(item);
            return is_game;
        });
    const JsonField whole(rest);
    if (games.found_any()) {
        for (const JsonField& item : whole.children()) games.require(item);
    } else {
        games.search(whole);
    }
    if (!games.found_any()) throw std::runtime_error(other_json());
}

}  // namespace othello::records
