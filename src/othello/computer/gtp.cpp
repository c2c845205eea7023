#include <iostream>
#include <map>

#include "othello/analysis/engine/levels.hpp"
#include "othello/computer/protocols.hpp"
#include "othello/notation.hpp"
#include "othello/rules.hpp"
#include "play/game/terms.hpp"
#include "support/base/format.hpp"
#include "support/base/strings.hpp"
#include "support/terminal/line_reader.hpp"

namespace othello::protocols {
namespace {

using Words = std::span<const std::string_view>;
using Failure = std::runtime_error;
using analysis::TimeLeft;

constexpr std::size_t max_gtp_line = 4096;

Color read_color(std::string_view word) {
    const auto name = text::lower(word);
    if (name != "b" && name != "black" && name != "w" && name != "white")
        throw Failure("syntax error: a colour is black or white");
    return name[0] == 'b' ? Color::Black : Color::White;
}

template <class Number>
Number read_number(std::string_view word) {
    if (const auto number = text::to_number<Number>(word)) return *number;
    throw Failure("syntax error: a number is expected");
}

Move read_vertex(std::string_view word) {
    if (text::lower(word) == "pass") return std::nullopt;
    const auto square = word[0] > '9' ? parse_square(word) : std::nullopt;
    if (!square) throw Failure("syntax error: a move is a1 to h8, or pass");
    return square;
}

/// The engine's side of the Go Text Protocol, version 2.
class Gtp {
public:
    explicit Gtp(const Settings& settings)
        : level_(settings.level), random_(settings.random), engine_(settings.threads) {}

    bool done() const { return done_; }

    /// Runs `words`, a command and its arguments, and returns the reply. Throws on failure.
    std::string execute(Words words) {
        const auto command = commands_.find(words.empty() ? "" : words[0]);
        if (command == commands_.end()) throw Failure("unknown command");
        const auto& [argument_count, run] = command->second;
        if (words.size() != argument_count + 1)
            throw Failure(fmt::format("syntax error: {} arguments expected", argument_count));
        return run(words.subspan(1));
    }

private:
    struct Command {
        std::size_t argument_count;
        std::function<std::string(Words)> run;
    };

    /// A command whose reply is empty.
    static Command silent(std::size_t argument_count, const std::function<void(Words)>& act) {
        const auto run = [act](Words words) {
            act(words);
            return "";
        };
        return {argument_count, run};
    }

    /// The position with `color` to move, after the other side's pass if that was left out.
    Position turn_of(Color color) const {
        const Position position = history_.back();
        if (position.to_move != color && !legal_moves(position).empty())
            throw Failure("illegal move");
        return {position.board, color};
    }

    void play(Color color, Move move) {
        const Position position = turn_of(color);
        if (move ? why_illegal(position, *move).has_value() : !legal_moves(position).empty())
            throw Failure("illegal move");
        history_.push_back(move ? othello::play(position, *move)
                                : Position{position.board, opponent(color)});
    }

    /// Chooses a move. A controller need not send time_left, so the engine keeps its own clock too.
    std::string generate(Color color, bool then_play) {
        const Position position = turn_of(color);
        const auto began = std::chrono::steady_clock::now();
        auto& clock = clocks_[static_cast<int>(color)];
        Move move;
        if (!legal_moves(position).empty()) {
            const bool top = level_ == game::max_level;
            auto limits = top && clock ? engine::full_strength(position, *clock)
                                       : engine::level_limits(position, level_, clock);
            limits.repeatable = !top;
            limits.seed = random_();
            move = engine_.search({position, limits}).lines[0].moves[0];
        }
        if (clock && then_play)
            clock->spend(
                std::chrono::ceil<base::Duration>(std::chrono::steady_clock::now() - began));
        if (then_play) play(color, move);
        return move ? to_string(*move) : "pass";
    }

    static void set_game(Words words) {
        if (words[0] != "Othello" && words[0] != "Reversi") throw Failure("unsupported game");
    }

    void clear_board(int size) {
        if (size != board_size) throw Failure("unacceptable size");
        history_.resize(1);
        clocks_.fill(full_time_);
    }

    void undo() {
        if (history_.size() == 1) throw Failure("cannot undo");
        history_.pop_back();
    }

    std::string final_score() const {
        const auto result = outcome(history_.back());
        if (!result) throw Failure("cannot score");
        if (!result->winner) return "0";
        const int margin = result->tournament.black - result->tournament.white;
        return fmt::format("{}+{}", margin > 0 ? 'B' : 'W', std::abs(margin));
    }

    /// Handles time_settings. A period with no stones to play in it means that there is no limit.
    void time_settings(Words words) {
        const std::chrono::seconds main(read_number<unsigned>(words[0]));
        const std::chrono::seconds period(read_number<unsigned>(words[1]));
        const int stones = period.count() > 0 ? read_number<std::uint16_t>(words[2]) : 0;
        const bool unlimited = period.count() > 0 ? stones == 0 : main.count() == 0;
        read_number<unsigned>(words[2]);
        full_time_ = unlimited ? std::nullopt : std::optional(TimeLeft{main, {}, period, stones});
        clocks_.fill(full_time_);
    }

    /// Sets a clock with an increment. This extends GTP, which has no command for that.
    void fischer_settings(Words words) {
        const auto duration = [](std::string_view word) {
            return base::Duration(
                std::llround(1000 * std::clamp(read_number<double>(word), 0.0, 1e7)));
        };
        full_time_ = TimeLeft{duration(words[0]), duration(words[1])};
        clocks_.fill(full_time_);
    }

    void time_left(Words words) {
        auto& clock = clocks_[static_cast<int>(read_color(words[0]))];
        TimeLeft told = clock.value_or(TimeLeft{});
        told.left = std::chrono::seconds(read_number<unsigned>(words[1]));
        told.moves_owed = read_number<std::uint16_t>(words[2]);
        clock = told;
    }

    std::string list_commands() const {
        std::vector<std::string> names;
        names.reserve(commands_.size());
        for (const auto& [name, command] : commands_) names.emplace_back(name);
        return text::join(names, "\n");
    }

    const std::map<std::string_view, Command> commands_{
        {"protocol_version", {0, [](Words) { return "2"; }}},
        {"name", {0, [](Words) { return "othello"; }}},
        {"version", {0, [](Words) { return VERSION; }}},
        {"known_command",
         {1, [this](Words w) { return commands_.contains(w[0]) ? "true" : "false"; }}},
        {"list_commands", {0, [this](Words) { return list_commands(); }}},
        {"quit", silent(0, [this](Words) { done_ = true; })},
        {"boardsize", silent(1, [this](Words w) { clear_board(read_number<int>(w[0])); })},
        {"clear_board", silent(0, [this](Words) { clear_board(board_size); })},
        {"komi", silent(1, [](Words w) { read_number<double>(w[0]); })},
        {"play", silent(2, [this](Words w) { play(read_color(w[0]), read_vertex(w[1])); })},
        {"genmove", {1, [this](Words w) { return generate(read_color(w[0]), true); }}},
        {"reg_genmove", {1, [this](Words w) { return generate(read_color(w[0]), false); }}},
        {"undo", silent(0, [this](Words) { undo(); })},
        {"showboard", {0, [this](Words) { return "\n" + diagram(history_.back().board); }}},
        {"final_score", {0, [this](Words) { return final_score(); }}},
        {"time_settings", silent(3, [this](Words w) { time_settings(w); })},
        {"fischer_settings", silent(2, [this](Words w) { fischer_settings(w); })},
        {"time_left", silent(3, [this](Words w) { time_left(w); })},
        {"list_games", {0, [](Words) { return "Othello"; }}},
        {"set_game", silent(1, set_game)},
    };

    int level_;
    game::Random random_;
    engine::Engine engine_;
    std::vector<Position> history_{Position{}};
    std::optional<TimeLeft> full_time_;
    std::array<std::optional<TimeLeft>, 2> clocks_;
    bool done_ = false;
};

void answer(Gtp& gtp, std::string line) {
    const bool too_long = line.size() > max_gtp_line && line.find('#') == std::string::npos;
    line.resize(std::min(line.size(), line.find('#')));
    std::erase_if(line, [](unsigned char c) { return (c < ' ' && c != '\t') || c == 127; });
    const auto words = text::split(text::without_bom(line));
    if (words.empty()) return;
    const auto id = text::to_number<unsigned>(words[0]) ? words[0] : "";
    try {
        if (too_long) throw Failure("line too long");
        std::cout << fmt::format("={} {}\n\n", id,
                                 gtp.execute(Words(words).subspan(id.empty() ? 0 : 1)));
    } catch (const Failure& failure) {
        std::cout << fmt::format("?{} {}\n\n", id, failure.what());
    }
    std::cout.flush();
}

}  // namespace

void speak_gtp(const Settings& settings) {
    Gtp gtp(settings);
    terminal::LineReader input(max_gtp_line + 1);
    while (!gtp.done() && !input.exhausted())
        input.has_line() ? answer(gtp, input.take_line()) : input.fill();
}

}  // namespace othello::protocols
