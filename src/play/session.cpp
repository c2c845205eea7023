#include "play/session.hpp"

#include <utility>

#include "text/strings.hpp"
#include "text/translate.hpp"
#include "text/unicode.hpp"

namespace play {

using text::tr;

Session::Session(Contest contest, Surroundings surroundings)
    : contest_(std::move(contest)),
      surroundings_(std::move(surroundings)),
      commands_(standard_commands()) {}

std::vector<Command> Session::standard_commands() {
    return {
        {{"undo", "u"}, tr("undo (u)"), tr("take back a move"), [this](auto) { undo(); }},
        {{"redo", "r"}, tr("redo (r)"), tr("play it again"), [this](auto) { redo(); }},
        {{"moves"}, tr("moves"), tr("list the legal moves"), [this](auto) { show_moves(); }},
        {{"new"},
         tr("new"),
         tr("start the next game, with colours swapped"),
         [this](auto) { start_next_game(); }},
        {{"resign"}, tr("resign"), tr("give up this game"), [this](auto) { resign(); }},
        {{"help", "?"}, tr("help (?)"), tr("show this page"), [this](auto) { show_help(); }},
        {{"quit", "q"}, tr("quit (q)"), tr("leave the game"), [this](auto) { leave(); }},
    };
}

void Session::submit(std::string_view line) {
    reply_ = {};
    try {
        interpret(line);
    } catch (const Refusal& refusal) {
        reply_ = {refusal.what(), Message::Kind::Refusal};
    }
}

void Session::interpret(std::string_view line) {
    if (line.size() > max_line_bytes || text::decode(line).size() > max_line_length) {
        throw Refusal(tr("That line is too long: the limit is 1,024 characters."));
    }
    line = text::trim(text::without_bom(line));
    const auto question = std::exchange(question_, std::nullopt);
    if (line.empty() || (question && question->take(line))) return;
    if (!run_command(commands_, line)) play(line);
}

void Session::confirm(const std::string& question, const std::function<void()>& action) {
    if (!interactive()) return action();
    const auto take = [action](std::string_view line) {
        const auto word = text::lower(line);
        const bool yes = word == "y" || word == "yes";
        if (yes) action();
        return yes || word == "n" || word == "no";
    };
    ask({tr("{} (y/n)", question), take});
}

void Session::dismiss() {
    reply_ = {};
    question_.reset();
}

void Session::leave() { done_ = true; }

void Session::changed() { ++revision_; }

std::string Session::prompt() const {
    if (question_) return question_->text;
    if (contest_.outcome()) return tr("Type new, undo or quit");
    return tr("{} to move", contest_.title(contest_.game->to_move()));
}

std::string Session::announcement() const {
    const auto outcome = contest_.outcome();
    return outcome ? ending(*outcome) : pass_notice();
}

void Session::play(std::string_view line) {
    contest_.play(line);
    changed();
}

void Session::show_help() {
    reply_ = {rules() + "\n\n" + describe(commands_), Message::Kind::Page};
}

void Session::show_moves() {
    if (contest_.outcome()) throw Refusal(tr("The game is over."));
    reply_ = {legal_moves()};
}

void Session::undo() {
    contest_.undo();
    changed();
}

void Session::redo() {
    contest_.redo();
    changed();
}

void Session::start_next_game() {
    const auto start = [this] {
        contest_ = contest_.next(surroundings_.random);
        changed();
        reply_ = {tr("New game, with colours swapped.")};
    };
    if (contest_.outcome() || contest_.game->length() == 0) return start();
    confirm(tr("Leave this game for a new one?"), start);
}

void Session::resign() {
    if (contest_.outcome()) throw Refusal(tr("The game is over."));
    const Side side = contest_.game->to_move();
    confirm(tr("Resign the game for {}?", contest_.game->color_name(side)), [this, side] {
        contest_.resign(side);
        changed();
    });
}

}  // namespace play
