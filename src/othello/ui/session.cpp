#include "othello/ui/session.hpp"

#include "othello/ui/words.hpp"
#include "text/strings.hpp"
#include "text/translate.hpp"

namespace othello::ui {

using text::tr;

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
