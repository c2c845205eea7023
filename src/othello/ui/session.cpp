#include "othello/ui/session.hpp"

#include "othello/ui/record_file.hpp"
#include "othello/ui/recording.hpp"
#include "othello/ui/words.hpp"
#include "text/strings.hpp"
#include "text/translate.hpp"

namespace othello::ui {

using text::tr;

Session::Session(play::Contest contest, play::Surroundings surroundings)
    : play::Session(std::move(contest), std::move(surroundings)) {
    add_command({{"save"},
                 tr("save FILE"),
                 tr("write the game as .pgn, .sgf, .ggf or .txt"),
                 [this](auto file) { save_record(file); },
                 true});
    add_command({{"go"},
                 tr("go N"),
                 tr("jump to the position after move N"),
                 [this](auto number) { go(number); },
                 true});
    add_command(
        {{"back"}, tr("back"), tr("leave a review, or return to the list of games"), [this](auto) {
             back();
         }});
}

void Session::show(const records::Record& record, bool from_list) {
    visit(contest_of(record));
    record_ = record;
    from_list_ = from_list;
    say({text::trn("{1} against {2}, {0} move. Step with redo and undo.",
                   "{1} against {2}, {0} moves. Step with redo and undo.", record.moves().size(),
                   contest().title(play::Side::First), contest().title(play::Side::Second))});
}

void Session::save_record(std::string_view file) {
    const RecordFile target(file);
    const auto record =
        visiting() && record_ ? *record_ : record_of(contest(), play::current_time());
    const auto write = [this, target, record] {
        target.write(record);
        say({tr("Saved {}.", target.name())});
    };
    target.exists() ? confirm(tr("Overwrite {}?", target.name()), write) : write();
}

void Session::go(std::string_view number) {
    const auto ply = text::to_number<std::uint8_t>(number);
    if (!ply || *ply > game().length())
        throw play::Refusal(tr("Type go and a move number from 0 to {}.", game().length()));
    step(*ply - static_cast<std::ptrdiff_t>(game().ply()));
}

void Session::back() {
    if (!can_go_back())
        throw play::Refusal(tr("There is nothing to go back to. Type undo to take back a move."));
    went_back_ = true;
    leave();
}

std::string Session::caption() const {
    return visiting() && record_ ? caption_of(*record_) : play::Session::caption();
}

std::string Session::diagram() const { return othello::diagram(game().position().board); }

std::string Session::situation() const {
    const auto marks = game().marks().empty() ? "" : legal_moves();
    return text::join({words::count(game().position().board), last_move(), marks}, "\n");
}

std::string Session::farewell() const {
    const auto count = contest().outcome() ? "" : words::count(game().position().board);
    return text::join({count, transcript(game().start(), game().history().played())}, "\n");
}

std::string Session::last_move() const {
    const auto square = game().last_move();
    if (!square) return "";
    return tr("Last move: {} {}, flipping {}.", game().color_name(game().mover(game().ply() - 1)),
              to_string(*square), words::squares(game().last_flips()));
}

std::string Session::rules() const { return words::rules(); }

std::string Session::legal_moves() const {
    return tr("Legal moves: {}", words::squares(othello::legal_moves(game().position())));
}

std::string Session::ending(const play::Outcome& outcome) const {
    return words::ending(contest(), game().position(), outcome);
}

std::string Session::pass_notice() const {
    if (!game().passed_before(game().ply())) return "";
    const auto passer = contest().title(other(game().to_move()));
    const auto mover = contest().title(game().to_move());
    if (game().ply() == 0) return tr("{} has no legal move and passes. {} begins.", passer, mover);
    return tr("{} has no legal move and passes. {} moves again.", passer, mover);
}

}  // namespace othello::ui
