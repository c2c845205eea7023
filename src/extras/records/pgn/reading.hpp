#pragma once

#include <functional>

#include "extras/records/pgn/syntax.hpp"
#include "support/base/translate.hpp"

/// What the readers of both games' record files share.
namespace pgn {

/// Whether `text` has one of the `phrases` as whole words, whatever its case, accents and
/// punctuation. The phrases are in lower case.
bool has_phrase(std::string_view text, std::initializer_list<std::string_view> phrases);

/// The faults found while a game was read. Only the first problem is kept.
struct Faults {
    std::string problem;   ///< The first fault in words. Empty for a valid game.
    std::size_t line = 0;  ///< The line of the problem, or else of the game's start; 0 if unknown.
    bool has_unread_text = false;  ///< The file had remarks or figures that the game lacks.

    void fail(const std::string& why);

    /// The problem, followed by its line if that is known.
    std::string problem_with_line() const;
};

/// Takes games as they are read, so that only one is in memory at a time.
template <class Record>
struct Listener {
    /// Called with each game, even a faulty one. `unread` counts the bytes still to come.
    std::function<void(Record& record, std::size_t unread)> game;
    std::function<void(const std::string& message)> warning = [](const std::string&) {};

    bool wants_titles = false;  ///< Whether to warn of lines of text that hold no game.
    bool wants_annotations = false;
};

/// Finds line numbers in a file's content. It counts from the last place that was asked for.
class LineCounter {
public:
    explicit LineCounter(std::string_view text) : content(text) {}

    /// The number of the line that `part` of the content begins on.
    std::size_t line_of(std::string_view part);

    const std::string_view content;

private:
    std::size_t counted_ = 0;
    std::size_t line_ = 1;
};

/// Goes through one PGN game. Each game's own reader says what its tags and words mean.
class GameReader {
public:
    explicit GameReader(std::string_view& text) : rest(text) {}
    virtual ~GameReader() = default;

protected:
    /// Reads one game off the front of `rest`. It reads on after a fault, so the next game is
    /// found. It is defined here so that the calls for each word can be inlined.
    void read_game(Faults& faults, LineCounter& lines) {
        using enum Piece::Kind;
        while (!rest.empty() && !ended) {
            const Piece piece = take_piece(rest);
            const bool is_tag = piece.kind == Tag;
            const std::string_view from_piece(is_tag ? rest.begin() : piece.text.begin(),
                                              rest.end());
            if ((is_tag && in_moves) || begins_another_game(piece, from_piece)) {
                rest = from_piece;
                break;
            }
            if (piece.kind == Open) check_depth(++depth);
            if (piece.kind == Close && depth > 0) --depth;
            if (piece.kind == Word)
                read_word(piece.text);
            else if (is_tag)
                read_tag(take_tag(rest));
            else if (piece.kind == UnclosedComment)
                faults.fail(text::tr("a comment is never closed"));
            else
                read_note(piece);
            if (faults.line == 0 && !faults.problem.empty()) faults.line = lines.line_of(rest);
        }
        if (depth > 0) faults.fail(text::tr("a variation is never closed"));
    }

    /// Whether `piece` starts the next game. `from_piece` is all the text from that piece on.
    virtual bool begins_another_game(const Piece& piece, std::string_view from_piece) const = 0;
    virtual void read_tag(game::Tag tag) = 0;
    virtual void read_word(std::string_view word) = 0;

    /// Takes a mark, a comment, a bracket or punctuation.
    virtual void read_note(const Piece& piece) = 0;

    std::string_view& rest;
    int depth = 0;          ///< How many variations are open.
    bool in_moves = false;  ///< Once this is set, a tag begins the next game.
    bool ended = false;
};

}  // namespace pgn
