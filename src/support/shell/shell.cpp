#include "support/shell/shell.hpp"

#include <algorithm>
#include <ranges>

#include "support/base/refusal.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"
#include "support/shell/chrome.hpp"
#include "support/shell/pager.hpp"

namespace shell {

using terminal::Key;
using text::tr;

void Shell::place(std::unique_ptr<Mode> mode) {
    if (!stack_.empty()) top().step_aside();
    question_.reset();
    stack_.push_back({std::move(mode)});
}

void Shell::pop() {
    top().step_aside();
    question_.reset();
    popped_.push_back(std::move(stack_.back().mode));
    stack_.pop_back();
}

void Shell::return_to(const Mode& mode) {
    while (!is_on_top(mode)) pop();
}

void Shell::say(std::string text, Message::Kind kind) { reply_ = {std::move(text), kind}; }

void Shell::confirm(const std::string& question, const std::function<void()>& action) {
    if (!surroundings.interactive) return action();
    question_ = {tr("{} (y/n)", question), action};
}

void Shell::dismiss() {
    reply_ = {};
    question_.reset();
}

void Shell::attempt(const std::function<void()>& action) try {
    action();
} catch (const base::Refusal& refusal) {
    say(refusal.what(), Message::Kind::Refusal);
} catch (const std::bad_alloc&) {
    say(tr("There is not enough memory for that."), Message::Kind::Refusal);
}

void Shell::submit(std::string_view line) {
    writer.retry();
    reply_ = {};
    attempt([&] { interpret(line); });
}

void Shell::interpret(std::string_view line) {
    if (line.size() > max_line_bytes || text::decode(line).size() > max_line_length)
        throw base::Refusal(tr("That line is too long: the limit is 1,024 characters."));
    line = text::trim(text::without_bom(line));
    if (answer(line)) return;
    // Squares have digits and commands have none, so a typed move need not be looked up.
    const auto word = line.substr(0, line.find_first_of(text::spaces));
    if (word.find_first_of("0123456789") != std::string_view::npos)
        return enter_or_suggest(line, {});
    const Commands known = commands();
    // Two words may be one command, as in "give up" and "por que?".
    const auto joined = text::replaced(text::replaced(line, " ", ""), "?", "");
    if (!begins_command(known, line) && begins_command(known, joined)) line = joined;
    const bool is_command = line.empty() || begins_command(known, line);
    // A move stays a move, even by a card that is named like a command.
    if (is_command && !top().claims(line)) return run_command(known, line);
    enter_or_suggest(line, known);
}

void Shell::enter_or_suggest(std::string_view line, const Commands& known) try {
    top().enter(line);
} catch (const base::Refusal& refusal) {
    // A line with a square in it was meant as a move.
    const bool has_square = line.size() > 2 &&
                            std::isdigit(static_cast<unsigned char>(line.back())) &&
                            std::isalpha(static_cast<unsigned char>(line.end()[-2]));
    if (has_square || text::is_keyword(line, "pass") || top().claims(line)) throw;
    throw base::Refusal(text::join({refusal.what(), suggestion(known, line)}, " "));
}

void Shell::paste(std::string_view text) {
    reply_ = {};
    attempt([&] { interpret_paste(text); });
}

void Shell::interpret_paste(std::string_view text) {
    if (text.size() > terminal::max_paste_bytes)
        throw base::Refusal(tr("That paste is too long: the limit is 1 MiB."));
    const auto line = text::trim(text);
    const bool one_line = line.find_first_of("\r\n") == std::string_view::npos;
    const bool for_prompt =
        !typed().empty() || asking() || (one_line && begins_command(commands(), line));
    if (!for_prompt && top().paste(line)) return;
    if (!one_line)
        throw base::Refusal(
            tr("That paste is no game or position for here, so none of it was used."));
    for (const char byte : text::printable(line)) stack_.back().prompt.edit({Key::Character, byte});
}

/// Answers the open question, and returns true. Any other line drops the question.
bool Shell::answer(std::string_view line) {
    const auto question = std::exchange(question_, std::nullopt);
    if (!question) return false;
    const bool yes = text::is_keyword(line, "yes");
    if (yes) question->action();
    return yes || line.empty() || text::is_keyword(line, "no");
}

Commands Shell::commands() {
    Commands all = top().commands();
    const auto not_here = tr("That does not work here. Type help for what does.");
    for (auto level = stack_.rbegin() + 1; level != stack_.rend(); ++level) {
        for (const Command& command : level->mode->commands()) {
            if (std::ranges::count(all, command.name(), &Command::name) > 0) continue;
            all.push_back(command.traits & Command::Anywhere
                              ? command
                              : refused_command(command.name(), not_here, Command::TakesArgument));
            all.back().traits &= ~Command::Basic;
        }
    }
    all.push_back({"help (?)", tr("show this page"),
                   [this](auto which) { show_help(!which.empty()); }, Command::TakesArgument});
    all.push_back(
        {"quit (q)", tr("leave; the game is saved"), [this](auto) { quit(); }, Command::Basic});
    return all;
}

void Shell::show_help(bool all) {
    const auto [general, full_screen] = top().help();
    const auto help = text::join({general, surroundings.full_screen ? full_screen : ""}, " ");
    show_page(*this, text::join({all ? "" : help, describe(commands(), all)}, "\n\n"));
}

base::Timeout Shell::tick(base::Time now) {
    popped_.clear();
    const auto elapsed = now - now_.value_or(now);
    now_ = now;
    base::Timeout patience = base::Duration(0);  // After a refusal, the mode is asked again.
    attempt([&] { patience = timed_mode().tick(elapsed); });
    if (!writer.is_behind()) return patience;
    constexpr base::Duration retry_interval{1000};
    if (now >= next_retry_) {
        writer.retry();
        next_retry_ = now + retry_interval;
    }
    return std::min(retry_interval, patience.value_or(retry_interval));
}

Mode& Shell::timed_mode() const {
    auto level = stack_.rbegin();
    while (level->mode->passes_time_on()) ++level;
    return *level->mode;
}

void Shell::handle(const terminal::Event& event, terminal::Size window) {
    if (event.key == Key::Redraw) return;
    if (event.key == Key::Leave || (event.key == Key::EndOfInput && typed().empty())) return quit();
    if (event.key == Key::Paste) return paste(event.text);
    // In a window that is too small typing still works, and there is nothing to click.
    const auto frame = Frame::within(window, surroundings.smallest_window);
    if (frame || event.key != Key::Click) attempt([&] { react(event, frame.value_or(Frame{})); });
}

void Shell::react(const terminal::Event& event, const Frame& frame) {
    if (event.key == Key::Click) {
        if (const auto word = offer_at(event.where, frame, status())) return submit(*word);
    }
    if (asking() && event.key == Key::Escape) return dismiss();
    // Enter after a paste is a habit, and must not wipe the answer to it.
    if (!asking() && !event.is_typing() && event.key != Key::Enter) reply_ = {};
    if ((!asking() && top().handle(event, frame)) || stack_.back().prompt.edit(event)) return;
    if (event.key == Key::Enter && !typed().empty())
        submit(std::exchange(stack_.back().prompt, {}).line());
}

Status Shell::status() const {
    Status status = top().status();
    status.save_warning = writer.warning();
    if (!question_) return status;
    status.prompt = question_->text;
    status.instructions = tr("Answer and press Enter. Esc goes back.");
    status.offers = {text::shown_keyword("yes"), text::shown_keyword("no")};
    return status;
}

void Shell::draw(terminal::Canvas& canvas) const {
    const auto [width, height] = surroundings.smallest_window;
    const auto frame = Frame::within(canvas.size(), {width, height});
    if (!frame) {
        return draw_centered(canvas, {0, 0, canvas.size().width, canvas.size().height},
                             tr("The window is too small. The game needs {}x{}.", width, height),
                             {});
    }
    top().draw(canvas, *frame);
    draw_chrome(canvas, *frame, surroundings.title, status(), reply_, stack_.back().prompt);
}

void Shell::suspend() { timed_mode().suspend(); }

void Shell::quit() {
    if (std::exchange(done_, true)) return;
    top().step_aside();
    if (stack_.size() > 1) stack_.front().mode->step_aside();  // The game's last chance to save.
    writer.retry();
}

Farewell Shell::farewell() const {
    std::optional<Farewell> found;
    for (const Level& level : std::views::reverse(stack_)) {
        found = level.mode->farewell();
        if (found || level.is_first) break;
    }
    Farewell words = found.value_or(Farewell());
    words.diagnostic = text::join({words.diagnostic, writer.unwritten()}, "\n");
    return words;
}

}  // namespace shell
