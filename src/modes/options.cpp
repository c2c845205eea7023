#include "modes/options.hpp"

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "base/translate.hpp"
#include "base/unicode.hpp"

namespace modes {
namespace {

using base::Refusal;
using game::Side;
using game::Terms;
using text::tr;
using TermsOption = Option<Terms>;

TermsOption name_option(const SideNames& sides, Side side) {
    const auto parse = [side](std::string_view name) -> TermsOption::Change {
        if (!text::is_utf8(name)) throw Refusal(tr("a name must be UTF-8 text"));
        if (text::decode(name).size() > game::max_name_length)
            throw Refusal(tr("a name is limited to {} characters", game::max_name_length));
        return [side, name = std::string(name)](Terms& terms) { terms.seats[side].name = name; };
    };
    return {{sides.words[side], "NAME", tr("{}'s name", sides.colors[side])},
            parse,
            [side](const Terms& terms) { return text::printable(terms.seats[side].name); },
            true};
}

game::TimeControl parse_control(std::string_view value) {
    if (const auto control = game::parse_time_control(value)) return *control;
    throw Refusal(tr("\"{}\" is not MIN or MIN+SEC, such as 5+3, with each at most 1440",
                     text::excerpt(value)));
}

TermsOption clock_option() {
    const auto parse = [](std::string_view value) -> TermsOption::Change {
        if (is_none(value)) return [](Terms& terms) { terms.clock.reset(); };
        const auto slash = value.find('/');
        const game::Clock clock{
            {parse_control(value.substr(0, slash)), parse_control(value.substr(slash + 1))}};
        return [clock](Terms& terms) { terms.clock = clock; };
    };
    const auto show = [](const Terms& terms) -> std::string {
        if (!terms.clock) return none();
        const auto [first, second] = terms.clock->controls;
        return first == second ? to_string(first) : to_string(first) + "/" + to_string(second);
    };
    return {{"clock",
             "MIN[+SEC]",
             tr("Minutes each, plus seconds a move; 5/3 for odds"),
             {"none", "3+2", "5+3", "10", "25"}},
            parse,
            show};
}

TermsOption match_option() {
    const auto parse = [](std::string_view value) -> TermsOption::Change {
        const auto length =
            is_none(value) ? 0 : static_cast<int>(parse_number(value, 1, game::max_match_length));
        return [length](Terms& terms) { terms.earlier = {length}; };
    };
    const auto show = [](const Terms& terms) {
        return terms.earlier.length > 0 ? std::to_string(terms.earlier.length) : none();
    };
    return {
        {"match", "N", tr("Play a match of N games, colours swapping"), {"none", "2", "3", "5"}},
        parse,
        show};
}

TermsOption switch_option(const char* name, const std::string& help, bool Terms::* flag) {
    const auto parse = [flag](std::string_view value) -> TermsOption::Change {
        const bool on = shell::is_one_of(value, {"y", "s", "on"}) ||
                        (!is_none(value) && parse_choice(value, {"no", "yes"}) == 1);
        return [flag, on](Terms& terms) { terms.*flag = on; };
    };
    return {{name, "", help, {"no", "yes"}}, parse, [flag](const Terms& terms) {
                return text::shown_keyword(terms.*flag ? "yes" : "no");
            }};
}

/// Which of the seats have a flag set: none, one by its colour, or both.
TermsOption seats_option(shell::Field field, bool game::Seat::* flag) {
    const auto parse = [choices = field.choices,
                        flag](std::string_view value) -> TermsOption::Change {
        return [which = is_none(value) ? 0 : parse_choice(value, choices), flag](Terms& terms) {
            terms.seats.first.*flag = which % 2 == 1;
            terms.seats.second.*flag = which >= 2;
        };
    };
    const auto show = [choices = field.choices, flag](const Terms& terms) {
        return text::shown_keyword(choices[terms.seats.first.*flag + 2 * terms.seats.second.*flag]);
    };
    return {std::move(field), parse, show};
}

}  // namespace

std::vector<TermsOption> table_options(const SideNames& sides) {
    return {name_option(sides, Side::First), name_option(sides, Side::Second), clock_option(),
            match_option(),
            switch_option("fair", tr("No hint, study or take-back until the end"), &Terms::fair)};
}

TermsOption brief_option() {
    auto option = switch_option("brief", tr("In plain mode, say only what changed"), &Terms::brief);
    option.at_once = true;
    return option;
}

TermsOption marks_option(const SideNames& sides) {
    const auto [first, second] = sides.words;
    auto option = seats_option({"marks",
                                fmt::format("both|{}|{}|none", first, second),
                                tr("Who is shown the legal squares"),
                                {"none", first, second, "both"}},
                               &game::Seat::marks);
    option.at_once = true;
    return option;
}

std::vector<TermsOption> computer_options(const SideNames& sides) {
    const auto [first, second] = sides.words;
    const auto parse_level = [](std::string_view value) -> TermsOption::Change {
        return [level = parse_number(value, 1, game::max_level)](Terms& terms) {
            terms.level = static_cast<int>(level);
        };
    };
    return {seats_option({"computer",
                          first + "|" + second,
                          tr("The computer plays this colour"),
                          {"none", first, second}},
                         &game::Seat::computer),
            {{"level",
              "1..10",
              tr("The computer's strength; 5 unless given"),
              {"1", "2", "3", "4", "5", "6", "7", "8", "9", "10"}},
             parse_level,
             [](const Terms& terms) { return std::to_string(terms.level); }}};
}

std::size_t parse_choice(std::string_view value, const std::vector<std::string>& choices) {
    std::vector<std::string> shown;
    for (const auto& choice : choices) {
        if (text::is_keyword(value, choice)) return shown.size();
        shown.push_back(text::shown_keyword(choice));
    }
    throw Refusal(tr("\"{}\" is not one of: {}", text::excerpt(value), text::join(shown, ", ")));
}

std::uint64_t parse_number(std::string_view value, std::uint64_t least, std::uint64_t most) {
    const auto number = text::to_number<std::uint64_t>(value);
    if (number && *number >= least && *number <= most) return *number;
    throw Refusal(
        tr("\"{}\" is not a whole number from {} to {}", text::excerpt(value), least, most));
}

bool is_none(std::string_view value) {
    return shell::is_one_of(value, {"none", "no", "n", "off", "nenhum", "nenhuma", "nao"});
}

std::string none() { return text::shown_keyword("none"); }

}  // namespace modes
