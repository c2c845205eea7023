#include <fmt/core.h>

#include <iostream>
#include <map>

#include "base/strings.hpp"
#include "othello/cli/subcommands.hpp"
#include "othello/engine/player.hpp"
#include "terminal/line_reader.hpp"

namespace othello::cli {
namespace {

using Words = std::span<const std::string_view>;
using Failure = std::runtime_error;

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
    Gtp(int level, game::Random random) : level_(level), random_(random) {}

    bool done() const { return done_; }

    /// `words` is a command and its arguments. A failure is thrown.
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

    /// The position with `color` to move, after the other side's pass if that was left out.
    Position turn_of(Color color) const {
        const Position position = history_.back();
        if (position.to_move != color && !legal_moves(position).empty())
            throw Failure("illegal move");
        return {position.board, color};
    }

    std::string play(Color color, Move move) {
        const Position position = turn_of(color);
        if (move ? why_illegal(position, *move).has_value() : !legal_moves(position).empty())
            throw Failure("illegal move");
        history_.push_back(move ? othello::play(position, *move)
                                : Position{position.board, opponent(color)});
        return "";
    }

    std::string generate(Color color, bool then_play) {
        const Position position = turn_of(color);
        const auto left = time_left_[static_cast<int>(color)];
        const auto limit = left ? engine::stop_after(engine::time_for_move(position, *left))
                                : engine::Engine::never;
        Move move;
        if (!legal_moves(position).empty())
            move = choose_move(engine_, position, level_, random_(), limit);
        if (then_play) play(color, move);
        return move ? to_string(*move) : "pass";
    }

    std::string clear_board() {
        history_.resize(1);
        return "";
    }

    std::string undo() {
        if (history_.size() == 1) throw Failure("cannot undo");
        history_.pop_back();
        return "";
    }

    std::string final_score() const {
        const auto result = outcome(history_.back());
        if (!result) throw Failure("cannot score");
        if (!result->winner) return "0";
        const int margin = result->tournament.black - result->tournament.white;
        return fmt::format("{}+{}", margin > 0 ? 'B' : 'W', std::abs(margin));
    }

    /// A period with no stones to play in it means that there is no limit.
    std::string time_settings(Words words) {
        const std::chrono::seconds main(read_number<unsigned>(words[0]));
        const std::chrono::seconds period(read_number<unsigned>(words[1]));
        const bool unlimited = read_number<unsigned>(words[2]) == 0 && period.count() > 0;
        time_left_.fill(unlimited ? std::nullopt : std::optional(main + period));
        return "";
    }

    std::string time_left(Words words) {
        read_number<unsigned>(words[2]);
        time_left_[static_cast<int>(read_color(words[0]))] =
            std::chrono::seconds(read_number<unsigned>(words[1]));
        return "";
    }

    std::string list_commands() const {
        std::vector<std::string> names;
        names.reserve(commands_.size());
        for (const auto& [name, command] : commands_) names.emplace_back(name);
        return text::join(names, "\n");
    }

    static std::string accept_if(bool condition, const char* failure) {
        if (!condition) throw Failure(failure);
        return "";
    }

    const std::map<std::string_view, Command> commands_{
        {"protocol_version", {0, [](Words) { return "2"; }}},
        {"name", {0, [](Words) { return "othello"; }}},
        {"version", {0, [](Words) { return VERSION; }}},
        {"known_command",
         {1, [this](Words w) { return commands_.contains(w[0]) ? "true" : "false"; }}},
        {"list_commands", {0, [this](Words) { return list_commands(); }}},
        {"quit",
         {0,
          [this](Words) {
              done_ = true;
              return "";
          }}},
        {"boardsize",
         {1,
          [this](Words w) {
              accept_if(read_number<int>(w[0]) == board_size, "unacceptable size");
              return clear_board();
          }}},
        {"clear_board", {0, [this](Words) { return clear_board(); }}},
        {"komi",
         {1,
          [](Words w) {
              read_number<double>(w[0]);
              return "";
          }}},
        {"play", {2, [this](Words w) { return play(read_color(w[0]), read_vertex(w[1])); }}},
        {"genmove", {1, [this](Words w) { return generate(read_color(w[0]), true); }}},
        {"reg_genmove", {1, [this](Words w) { return generate(read_color(w[0]), false); }}},
        {"undo", {0, [this](Words) { return undo(); }}},
        {"showboard", {0, [this](Words) { return "\n" + diagram(history_.back().board); }}},
        {"final_score", {0, [this](Words) { return final_score(); }}},
        {"time_settings", {3, [this](Words w) { return time_settings(w); }}},
        {"time_left", {3, [this](Words w) { return time_left(w); }}},
        {"list_games", {0, [](Words) { return "Othello"; }}},
        {"set_game",
         {1,
          [](Words w) {
              return accept_if(w[0] == "Othello" || w[0] == "Reversi", "unsupported game");
          }}},
    };

    int level_;
    game::Random random_;
    engine::Engine engine_;
    std::vector<Position> history_{Position{}};
    std::array<std::optional<std::chrono::seconds>, 2> time_left_;
    bool done_ = false;
};

void answer(Gtp& gtp, std::string line) {
    const bool too_long =
        line.size() > shell::max_line_bytes && line.find('#') == std::string::npos;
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

int run_gtp(const Request& request) {
    Gtp gtp(request.plan.level, request.random());
    terminal::LineReader input(shell::max_line_bytes + 1);
    while (!gtp.done() && !input.exhausted())
        input.has_line() ? answer(gtp, input.take_line()) : input.fill();
    return 0;
}

}  // namespace othello::cli
