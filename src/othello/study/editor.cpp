#include "othello/extras.hpp"
#include "othello/view/board_view.hpp"
#include "othello/view/words.hpp"
#include "play/two_player/board_commands.hpp"
#include "support/base/unicode.hpp"

namespace othello {
namespace {

using terminal::Key;
using text::tr;

/// The position editor. The position that the players set up then opens on the study board.
class Editor final : public shell::Mode {
public:
    Editor(shell::Shell& shell, two_player::PlayMode<Othello>& play,
           study::Studies<Othello>& studies, const Position& start)
        : shell_(shell), play_(play), studies_(studies), position_(start) {}

    shell::Help help() const override {
        return {
            tr("Type a square to turn it black, white and empty in turn. A pasted diagram is taken "
               "whole."),
            tr("A click, or Enter on the cursor, turns a square too.")};
    }

    bool paste(std::string_view text) override { return take_position(text, true); }

    shell::Status status() const override {
        const auto facts = view::words::count(position_.board) + " " +
                           tr("{} moves first.", color_name(position_.to_move));
        return {.caption = tr("Position editor"),
                .prompt = tr("Edit"),
                .notice = facts,
                .instructions = tr("Click a square, or use arrows and Enter."),
                .offers = {tr("clear"), tr("turn"), text::shown_keyword("done"),
                           text::shown_keyword("help"), text::shown_keyword("back")},
                .diagram = diagram(position_.board),
                .situation = facts,
                .findings =
                    tr("Type black, white or empty and some squares; turn; clear; and then done.")};
    }

    void draw(terminal::Canvas& canvas, const shell::Frame& frame) const override {
        const auto typed = parse_square(shell_.typed());
        view::draw_board(canvas, view::board_grid(frame),
                         {.position = position_, .last_move = typed ? typed : cursor_});
        const auto area = view::View::list_area(frame);
        const auto lines =
            text::wrap(tr("Each click turns a square black, white, then empty.\n\nOr type:\nblack "
                          "c4 d5\nwhite e6\nempty d4\n\nturn changes who moves first."),
                       area.width);
        const int top = view::board_grid(frame).corner.y;
        for (int row = 0; row < std::min(static_cast<int>(lines.size()), area.bottom() - top);
             ++row)
            canvas.write({area.x, top + row}, lines[row], shell::styles::quiet);
    }

    bool handle(const terminal::Event& event, const shell::Frame& frame) override {
        const bool space =
            event.key == Key::Character && event.character == ' ' && shell_.typed().empty();
        if (event.edits(shell_.typed()) && !space) return false;
        const auto grid = view::board_grid(frame);
        const auto clicked = event.key == Key::Click ? grid.cell_at(event.where) : std::nullopt;
        const auto cell =
            clicked.value_or(grid.step({cursor_.column(), cursor_.row()}, event.arrow()));
        cursor_ = *Square::at(cell.y, cell.x);
        if (clicked || space || event.key == Key::Enter) cycle(cursor_);
        if (event.key == Key::Escape) shell_.pop();
        return true;
    }

    bool claims(std::string_view) const override { return false; }

    void enter(std::string_view line) override {
        if (take_position(line, false)) return;
        for (const Square square : squares_in(line)) cycle(cursor_ = square);
    }

private:
    static std::vector<Square> squares_in(std::string_view line) try {
        std::vector<Square> squares;
        for (const Move move : parse_moves(line)) {
            if (!move) throw NotationError(line, "a pass");
            squares.push_back(*move);
        }
        return squares;
    } catch (const NotationError& error) {
        throw base::Refusal(view::words::not_a_square(error.text()));
    }

    void cycle(Square square) {
        position_.board.set(
            square, static_cast<Cell>((static_cast<int>(position_.board.at(square)) + 1) % 3));
    }

    /// Sets up a typed or pasted position. False if the text is too short for one, or is typed and
    /// cannot be read: it may then be a list of squares.
    bool take_position(std::string_view words, bool pasted) {
        if (words.size() < square_count) return false;
        const records::Reading reading(words);
        if (!reading.fault.empty() && !pasted) return false;
        if (!reading.fault.empty()) throw base::Refusal(text::printable(reading.fault));
        position_ = reading.games[0].end();
        shell_.say(reading.warnings);
        return true;
    }

    view::Game game() const { return {{{}, {position_}}}; }

    void finish() {
        if (is_over(position_)) throw base::Refusal(tr("Neither side can move in this position."));
        shell_.pop();
        studies_.open(play_, {game()});
    }

    shell::Command painter(const std::string& usage, const std::string& summary, Cell cell) {
        const auto paint = [this, cell, usage](std::string_view line) {
            if (line.empty()) throw base::Refusal(tr("Type {}.", usage));
            for (const Square square : squares_in(line)) position_.board.set(square, cell);
        };
        return {usage, summary, paint, shell::Command::Basic};
    }

    shell::Commands commands() override {
        using enum shell::Command::Trait;
        const auto facts = [this] {
            return two_player::BoardFacts{.description = view::View::describe(game()),
                                          .status = status(),
                                          .board_size = board_size};
        };
        return {
            painter("black SQUARES", tr("put black discs there"), Cell::Black),
            painter("white SQUARES", tr("put white discs there"), Cell::White),
            painter("empty SQUARES", tr("take the discs away"), Cell::Empty),
            {"turn", tr("change who moves first"),
             [this](auto) { position_.to_move = opponent(position_.to_move); }, Basic},
            {"clear", tr("empty the board"), [this](auto) { position_.board = {}; }, Basic},
            {"start", tr("set up the usual four discs"), [this](auto) { position_ = {}; }, Basic},
            {"position", tr("print the position on one line"),
             [this](auto) { shell_.say(to_string(position_)); }},
            two_player::board_command(shell_, facts),
            {"done", tr("study this position, and play from there"), [this](auto) { finish(); },
             Basic},
            shell::back_command([this] { shell_.pop(); })};
    }

    shell::Shell& shell_;
    two_player::PlayMode<Othello>& play_;
    study::Studies<Othello>& studies_;
    Position position_;
    Square cursor_{27};
};

}  // namespace

shell::Command edit_command(two_player::PlayMode<Othello>& play, study::Studies<Othello>& studies,
                            const view::Game& game) {
    const auto run = [&](auto) {
        if (&game == &play.game()) play.shell().say(play.use(game::Aid::Study));
        play.shell().push<Editor>(play, studies, game.state());
    };
    return {"edit", tr("set up a position to study"), run};
}

}  // namespace othello
