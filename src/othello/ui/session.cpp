#include "othello/ui/session.hpp"

#include "base/strings.hpp"
#include "base/translate.hpp"
#include "othello/ui/recording.hpp"
#include "othello/ui/review_words.hpp"
#include "othello/ui/words.hpp"

namespace othello::ui {

using text::tr;

Session::Session(play::Contest contest, play::Surroundings surroundings)
    : play::Session(std::move(contest), std::move(surroundings)) {
    add_command(
        {{"hint", "dica"}, tr("hint"), tr("mark the best move"), [this](auto) { start_hint(); }});
    add_command({{"review", "revisar", "revisão", "revisao"},
                 tr("review"),
                 tr("see where the game was won and lost"),
                 [this](auto) { start_review(); }});
    add_command({{"save", "salvar"},
                 tr("save FILE"),
                 tr("write the game as .pgn, .sgf, .ggf or .txt"),
                 [this](auto file) { save_record(file); },
                 true});
    add_command({{"go", "ir"},
                 tr("go N"),
                 tr("jump to move N"),
                 [this](auto number) { go(number); },
                 true});
    add_command({{"back", "voltar"},
                 tr("back"),
                 tr("leave a review, or return to the list of games"),
                 [this](auto) { back(); }});
}

std::string Session::caption() const {
    if (record()) return caption_of(*record());
    if (review()) return tr("Review. A ~ marks an estimate.");
    const auto computer = game().settings().computer;
    const auto opponent = computer ? tr("{} is the computer, level {}",
                                        game().color_name(*computer), game().settings().level)
                                   : "";
    return play::Session::caption().empty() ? opponent : play::Session::caption();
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
    const auto ply = game().ply();
    if (review() && ply < review()->moves.size()) return words::comment(*review(), ply);
    if (ply == 0) return "";
    // The computer does not wait for anyone to have read its move before a pass.
    const bool moved_again =
        ply > 1 && game().is_computer(game().mover(ply - 1)) && game().passed_before(ply - 1);
    const auto before =
        moved_again ? tr("Before {} passed: {}.", game().color_name(other(game().mover(ply - 1))),
                         describe_move(ply - 2))
                    : "";
    return text::join({before, tr("Last move: {}.", describe_move(ply - 1))}, "\n");
}

std::string Session::describe_move(std::size_t index) const {
    const Square square = game().history().move(index);
    return tr("{} {}, flipping {}", game().color_name(game().mover(index)), to_string(square),
              words::squares(flips(game().history().before(index), square)));
}

std::string Session::closing_commands() const {
    return review() ? tr("back or quit") : tr("review, new, undo or quit");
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
