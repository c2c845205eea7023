#include "play/session/session.hpp"

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "base/translate.hpp"
#include "base/unicode.hpp"
#include "play/table/words.hpp"

namespace play {

using text::tr;

namespace {

bool is_one_of(std::string_view line, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, text::folded(text::trim(line))) > 0;
}

}  // namespace

Session::Session(Contest contest, Surroundings surroundings)
    : contest_(std::move(contest)),
      surroundings_(std::move(surroundings)),
      commands_(standard_commands()),
      reply_{surroundings_.autosave.greeting()} {
    if (!autosave().resumed()) save();
}

std::vector<Command> Session::standard_commands() {
    return {
        {{"undo", "u", "desfazer"},
         tr("undo (u)"),
         tr("take back a move"),
         [this](auto) { undo(); }},
        {{"redo", "r", "refazer"}, tr("redo (r)"), tr("play it again"), [this](auto) { redo(); }},
        {{"moves", "lances", "jogadas"},
         tr("moves"),
         tr("list the legal moves"),
         [this](auto) { show_moves(); }},
        {{"new", "novo", "nova"},
         tr("new"),
         tr("start the next game, with colours swapped"),
         [this](auto) { start_next_game(); }},
        {{"resign", "desistir", "abandonar"},
         tr("resign"),
         tr("give up this game"),
         [this](auto) { resign(); }},
        {{"pause", "pausar", "pausa"},
         tr("pause"),
         tr("stop the clocks and hide the board"),
         [this](auto) { pause(); }},
        {{"resume", "continuar", "retomar"},
         tr("resume"),
         tr("go back to the latest unfinished game"),
         [this](auto id) { resume(id); },
         true},
        {{"help", "?", "ajuda"},
         tr("help (?)"),
         tr("show this page"),
         [this](auto) { show_help(); }},
        {{"quit", "q", "sair"},
         tr("quit (q)"),
         tr("leave; the game is saved"),
         [this](auto) { leave(); }},
    };
}

void Session::tick(base::Time now) {
    const Duration elapsed = now - now_.value_or(now);
    now_ = now;
    if (paused_) return;
    const bool ran = contest_.clock_runs();
    contest_.spend(elapsed);
    if (ran && contest_.outcome()) {
        dismiss();
        changed();
    }
    work(now);
}

base::Timeout Session::patience() const {
    if (busy() && !paused_ && !asking()) return Duration(10);
    if (paused_ || !contest_.clock_runs()) return std::nullopt;
    const Duration left = contest_.clock->left[contest_.game->to_move()];
    return (left - Duration(1)) % std::chrono::seconds(1) + Duration(1);  // Until the face changes.
}

void Session::submit(std::string_view line) {
    reply_ = {};
    if (std::exchange(paused_, false) && is_one_of(line, {"resume", "continuar", "retomar"}))
        return;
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
    if (run_command(commands_, line)) return;
    if (contest_.computer_to_move()) throw Refusal(tr("Wait for the computer's move."));
    play(line);
}

void Session::confirm(const std::string& question, const std::function<void()>& action) {
    if (!interactive()) return action();
    const auto take = [action](std::string_view line) {
        const bool yes = is_one_of(line, {"y", "yes", "s", "sim"});
        if (yes) action();
        return yes || is_one_of(line, {"n", "no", "não", "nao"});
    };
    ask({tr("{} (y/n)", question), take});
}

void Session::dismiss() {
    reply_ = {};
    question_.reset();
    paused_ = false;
}

void Session::leave() {
    if (visiting() && set_aside_->game->length() > 0) end_visit();
    if (!std::exchange(done_, true)) save_running_clock();
}

void Session::save() {
    if (!visiting()) surroundings_.autosave.save(contest_);
}

/// Time spent on the move in hand is the one thing that changes without being saved.
void Session::save_running_clock() {
    if (contest_.clock_runs()) save();
}

void Session::changed() {
    save();
    ++revision_;
}

void Session::go_to(std::size_t ply) {
    contest_.go_to(std::min(ply, contest_.game->length()));
    changed();
}

void Session::step(int moves) {
    go_to(std::max(0, static_cast<int>(contest_.game->ply()) + moves));
}

void Session::visit(Contest other) {
    save_running_clock();
    set_aside_ = std::exchange(contest_, std::move(other));
    ++revision_;
}

void Session::end_visit() {
    if (!visiting()) return;
    contest_ = *std::exchange(set_aside_, std::nullopt);
    ++revision_;
}

std::string Session::caption() const { return words::standing(contest_); }

std::string Session::prompt() const {
    if (question_) return question_->text;
    if (paused_) return tr("Paused. Press Enter to go on.");
    if (contest_.outcome() && goes_on(contest_))
        return tr("The match goes on. Type {}", closing_commands());
    if (contest_.outcome()) return tr("Type {}", closing_commands());
    if (contest_.computer_to_move())
        return tr("{} is thinking", contest_.title(contest_.game->to_move()));
    return tr("{} to move", contest_.title(contest_.game->to_move()));
}

std::string Session::closing_commands() const { return tr("new, undo or quit"); }

std::string Session::announcement() const {
    const auto outcome = contest_.outcome();
    return outcome ? text::join({ending(*outcome), words::match_result(contest_)}, "\n")
                   : pass_notice();
}

void Session::play(std::string_view line) {
    contest_.play(line);
    if (visiting()) {
        branch_off(*contest_.game);
        set_aside_.reset();
        surroundings_.autosave.begin_new_game(false);
        reply_ = {tr("This is a new game from here on.")};
    }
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
    end_visit();
    const auto start = [this] {
        reply_ = {contest_.next_swaps() ? tr("New game, with colours swapped.")
                                        : tr("This game of the match starts again.")};
        surroundings_.autosave.begin_new_game(contest_.earlier.length > 0);
        contest_ = contest_.next(surroundings_.random);
        changed();
    };
    if (contest_.outcome() || contest_.game->length() == 0) return start();
    confirm(tr("Leave this game for a new one?"), start);
}

void Session::resign() {
    if (contest_.outcome()) throw Refusal(tr("The game is over."));
    if (visiting()) throw Refusal(tr("This game is only being shown. Make a move to play on."));
    const Side mover = contest_.game->to_move();
    const Side side = contest_.computer_to_move() ? other(mover) : mover;
    confirm(tr("Resign the game for {}?", contest_.game->color_name(side)), [this, side] {
        contest_.resign(side);
        changed();
    });
}

void Session::pause() {
    paused_ = true;
    save_running_clock();
}

void Session::resume(std::string_view id) {
    save_running_clock();
    contest_ = surroundings_.autosave.resume(std::string(id));
    set_aside_.reset();
    reply_ = {autosave().greeting()};
    ++revision_;
}

}  // namespace play
