#pragma once

#include "harness/table.hpp"
#include "support/base/unicode.hpp"

namespace evening {

/// The random choices of one step.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : random_(seed) {}

    std::size_t below(std::size_t limit) { return random_() % limit; }
    bool chance(std::size_t percent) { return below(100) < percent; }

    template <class List>
    auto one_of(const List& list) {
        return list[below(list.size())];
    }

    std::string word(const std::vector<std::string>& words) { return one_of(words); }

    /// Picks by name, so that a step keeps its meaning when the steps before it are taken out and
    /// the list is another.
    template <class Item, class Name>
    Item by_name(const std::vector<Item>& items, Name name) {
        const auto salt = std::to_string(random_());
        return std::ranges::max(items, {}, [&](const Item& item) {
            return std::hash<std::string>()(salt + name(item));
        });
    }

private:
    game::Random random_;
};

/// Thinks of things to type. The commands and the options come from the program's own tables.
template <class G>
struct Guest {
    harness::Table<G>& table;
    Dice& dice;
    std::vector<std::string> saved_ids;
    base::Path files;

    /// Few, so that they collide.
    std::string name() { return dice.word({"Ana", "ana", "Ben", "Caio", "João", "Joao"}); }

    std::string command() {
        auto commands = table.shell.commands();
        if (dice.chance(95))
            std::erase_if(commands, [](const auto& command) { return command.summary.empty(); });
        const auto chosen =
            dice.by_name(commands, [](const auto& command) { return command.name(); });
        const bool has_argument = chosen.takes_argument();
        return text::join({chosen.name(), has_argument ? argument(chosen.usage) : ""}, " ");
    }

    /// An option's name, and a value for it.
    std::pair<std::string, std::string> option() {
        auto options = two_player::prompt_options(table.play);
        if (dice.chance(60))
            std::erase_if(options, [](const auto& one) { return !seats_a_player(one); });
        const auto chosen = dice.by_name(options, [](const auto& one) { return one.name; });
        if (chosen.placeholder == "NAME") return {chosen.name, dice.chance(90) ? name() : ""};
        if (chosen.choices.empty()) return {chosen.name, position()};
        return {chosen.name, dice.one_of(chosen.choices)};
    }

    std::string setting() {
        const auto [option_name, value] = option();
        return option_name + " " + value;
    }

    /// Legal moves from `state`: a few, or a whole game, or all but its last.
    std::string moves(const typename G::State& state, std::size_t most) {
        return game::line_text<G>(state, line_from(state, most));
    }

    std::vector<typename G::Move> line_from(typename G::State state, std::size_t most) {
        std::vector<typename G::Move> line;
        while (!G::result(state) && line.size() < most) {
            line.push_back(hasty_move(state));
            state = G::after(state, line.back());
        }
        if (line.size() > 3 && dice.chance(30)) line.pop_back();
        return line;
    }

    /// One of those that the mode on top lists, where Onitama's come after their card.
    std::string listed_move() {
        const auto reply = table.say("moves");
        if (!reply.starts_with("Legal moves: ")) return "";
        const auto list = std::string_view(reply).substr(reply.find(':') + 1);
        const auto words = text::split(dice.one_of(text::split(list, ";")));
        const bool has_card = words[0].find_first_of("12345678") == std::string_view::npos;
        const std::string move(words[has_card + dice.below(words.size() - has_card)]);
        return has_card ? std::string(words[0]) + " " + move : move;
    }

    /// Another game from the same start, as a record, with or without names.
    std::string record() {
        game::Game<G> game{{{}, table.game().setup}};
        if (dice.chance(50)) game.seats = {{name()}, {name()}};
        game = game.after(line_from(game.state(), dice.chance(50) ? 6 : 200));
        return files::Formats<G>::write_line(game, game.at, ".pgn");
    }

private:
    static bool seats_a_player(const shell::Option& chosen) {
        return chosen.placeholder == "NAME" || chosen.name == "computer";
    }

    std::string argument(const std::string& usage) {
        const auto wants = [&](const char* word) { return usage.find(word) != std::string::npos; };
        if (wants("OPTION")) return setting();
        if (wants("FILE")) return files / dice.word({"one.pgn", "two.pgn"});
        if (wants("NAME")) return dice.chance(50) ? name() : "";
        if (wants("SIGN")) return dice.word({"!", "??", "-"});
        if (wants("TEXT")) return dice.word({"good", "[%eval +4] mine", "{why}", "-", ""});
        if (wants("resume"))
            return dice.chance(50) && !saved_ids.empty() ? dice.one_of(saved_ids) : "";
        return dice.word({"", "", "1", "2", "8"});
    }

    /// Games must end often, so a move that ends one is always taken.
    typename G::Move hasty_move(const typename G::State& state) {
        const auto legal = G::moves(state);
        const auto ending = std::ranges::find_if(
            legal, [&](const auto& move) { return G::result(G::after(state, move)).has_value(); });
        return ending != legal.end() ? *ending : dice.one_of(legal);
    }

    /// For the options that have no choices: a deal, or a position near its end.
    std::string position() {
        game::Game<G> game{{{}, table.game().setup}};
        if constexpr (analysis::FillsUp<G>) {
            game = game.after(line_from(game.state(), 56));
        }
        return dice.chance(50) ? "none" : std::string(text::trim(G::View::describe(game).position));
    }
};

}  // namespace evening
