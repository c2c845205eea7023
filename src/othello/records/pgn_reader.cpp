#include <algorithm>
#include <utility>

#include "othello/records/board_text.hpp"
#include "othello/records/fields.hpp"
#include "othello/records/readers.hpp"
#include "othello/records/tokens.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace othello::records {
namespace {

std::string chess() { return text::tr("this looks like a game of chess, not Othello"); }

bool looks_like_chess(std::string_view word) {
    if (word.starts_with("O-O")) return true;
    if (word.size() < 3 || word.size() > 6) return false;
    const bool piece = std::string_view("KQRBN").find(word[0]) != std::string_view::npos;
    return (piece || word[1] == 'x') &&
           (leading_square(word.substr(1)) || (word[1] == 'x' && leading_square(word.substr(2))));
}

void read_fen(Record& record, std::string_view fen) {
    const auto fields = text::split(fen);
    const auto rows = text::split(fields.empty() ? "" : fields[0], "/");
    if (rows.size() != board_size) return record.fail_board_size(std::to_string(rows.size()));
    if (fields[0].find_first_of("kK") != std::string_view::npos) return record.refuse(chess());
    try {
        record.set_start(
            parse_position(fen_cells(fields[0]) +
                           (fields.size() > 1 && text::lower(fields[1]) == "w" ? 'O' : 'X')));
    } catch (const NotationError&) {
        record.fail(text::tr("the FEN tag is not 8 rows of 8 squares, made of p, P and digits"));
    }
}

/// Reads one game: its tags, and its moves up to the result or whatever begins another.
class PgnReader final : public pgn::GameReader {
public:
    PgnReader(std::string_view& text, Context& context) : GameReader(text), context_(context) {}

    Record read() {
        const auto game = rest;
        read_game(record_, context_);
        if (annotator_) context_.annotate(record_, std::move(*annotator_), game);
        return std::move(record_);
    }

private:
    using Kind = pgn::Piece::Kind;

    void read_tag(game::Tag tag) override {
        const auto lowered = text::lower(tag.name);
        const std::string_view name = lowered;
        if (name == "event" || name == "date" || name == "black" || name == "white" ||
            name == "result") {
            set_field(record_, name, tag.value);
        } else if (name == "fen") {
            read_fen(record_, tag.value);
            annotator_.reset();
        } else if (name != "setup") {
            record_.tags.push_back(std::move(tag));
        }
    }

    /// Passes a note to the annotator, unless there was a fault. The annotator is made at the first
    /// note, so that bare games need no tree.
    void read_note(const pgn::Piece& piece) override {
        if (piece.kind == Kind::Nothing) return;
        if (!context_.listener.wants_annotations || !record_.problem.empty()) return;
        if (!annotator_) {
            annotator_ = annotator_from(record_.start());
            for (const Square move : record_.moves()) annotator_->play(move);
        }
        annotator_->read(piece);
    }

    void read_variation_word(std::string_view word) {
        if (!annotator_ || !record_.problem.empty()) return;
        const auto normal = text::normalised(word);
        for (const Token& token : scan(normal)) {
            if (token.kind == Token::Kind::Square)
                play_if_legal(*annotator_, token.move, token.text);
            if (token.kind == Token::Kind::Slip) play_if_legal(*annotator_, {}, token.text);
        }
    }

    /// A game without tags may follow one that has no result.
    bool begins_another_game(const pgn::Piece& piece, std::string_view from_piece) const override {
        if (depth > 0) return false;
        if (piece.kind == Kind::Open)
            return from_piece.starts_with("(;") && begins_tree(from_piece);
        const std::string_view word = piece.text;
        if (piece.kind != Kind::Word || word.size() == 2 || record_.moves().empty()) return false;
        if (word == "1")
            return !rest.empty() && leading_square(text::trim(rest.substr(1, 8))).has_value();
        return word.size() > 3 && !parse_score(word) && !is_pass(word) && is_over(record_.end());
    }

    void read_word(std::string_view word) override {
        if (depth > 0) return read_variation_word(word);
        in_moves = true;
        // Most words are a square in a game without notes. A first move may need a word on chess.
        if (const auto square = word.size() == 2 ? leading_square(word) : std::nullopt)
            return annotator_ || record_.moves().empty() ? read_move(word) : record_.play(square);
        if (std::ranges::all_of(word, [](char c) { return c >= '0' && c <= '9'; })) return;
        // The word may still contain a space that is not ASCII.
        const auto normal = text::normalised(word);
        for (const auto part : text::split(normal, " .")) read_other_word(part);
    }

    void read_move(std::string_view word) {
        const bool sound = record_.problem.empty();
        const auto before = record_.moves().size();
        play_word(record_, word);
        for (auto ply = before; annotator_ && ply < record_.moves().size(); ++ply)
            annotator_->play(record_.moves()[ply]);
        if (sound && !record_.problem.empty() && record_.moves().empty() &&
            (word == "e4" || word == "d4"))
            record_.problem += std::string("; ") + chess();
    }

    void read_other_word(std::string_view word) {
        if (const auto result = parse_score(word); result || word == "*") {
            ended = true;
            if (!record_.stated_result) record_.stated_result = result;
            if (result && result->winner != record_.stated_result->winner)
                context_.warn(context_.line_of(rest),
                              text::tr("the {} after the moves is overruled by the Result tag, {}",
                                       word, pgn::result_text(record_.stated_result)));
            if (rest.starts_with(" {")) read_note(pgn::take_piece(rest));
        } else if (pgn::mark_number(word)) {
            read_note({Kind::Mark, word});
        } else if (looks_like_chess(word) && record_.moves().size() < 4) {
            record_.refuse(chess());
        } else if (!text::to_number(word) &&
                   (leading_square(word) || is_pass(word) || !is_over(record_.end()))) {
            read_move(word);
        }
    }

    Context& context_;
    Record record_;
    std::optional<Annotator> annotator_;
};

}  // namespace

Record take_pgn_game(std::string_view& rest, Context& context) {
    return PgnReader(rest, context).read();
}

}  // namespace othello::records
