#include "play/two_player/options.hpp"

#include "play/two_player/clock_text.hpp"
#include "support/base/refusal.hpp"
#include "support/base/unicode.hpp"

namespace two_player {
namespace {

using base::Refusal;
using game::Side;
using game::Terms;
using shell::Option;
using text::tr;

Option name_option(const game::About& about, Side side, game::Seat& seat) {
    const auto set = [&seat](std::string_view name) {
        if (!text::is_utf8(name)) throw Refusal(tr("a name must be UTF-8 text"));
        if (text::decode(name).size() > game::max_name_length)
            throw Refusal(tr("a name is limited to {} characters", game::max_name_length));
        seat.name = text::trim(name);
    };
    return {.name = about.word(side),
            .placeholder = "NAME",
            .help = tr("{}'s name", text::translation(about.colors[side])),
            .set = set,
            .show = [&seat] { return seat.computer ? "" : text::printable(seat.name); },
            .at_once = true};
}

game::TimeControl parse_control(std::string_view value) {
    if (const auto control = parse_time_control(value)) return *control;
    throw Refusal(tr("\"{}\" is not MIN or MIN+SEC, such as 5+3, with each at most 1440",
                     text::excerpt(value)));
}

Option clock_option(Terms& terms) {
    const auto set = [&terms](std::string_view value) {
        if (is_none(value)) return terms.clock.reset();
        const auto slash = value.find('/');
        terms.clock = game::Clock{
            {parse_control(value.substr(0, slash)), parse_control(value.substr(slash + 1))}};
    };
    const auto show = [&terms]() -> std::string {
        if (!terms.clock) return none();
        const auto [first, second] = terms.clock->controls;
        return first == second ? to_string(first) : to_string(first) + "/" + to_string(second);
    };
    return {"clock", "MIN[+SEC]", tr("Minutes each, plus seconds a move; 5/3 for odds"),
            set,     show,        {"none", "3+2", "5+3", "10", "25"}};
}

Option match_option(Terms& terms) {
    const auto set = [&terms](std::string_view value) {
        // It may be "3", or as people say it: "best of 3", "3 games".
        std::string number = text::searchable(value);
        for (const auto* words :
             {"best of", "best-of-", "bo", "melhor de", "games", "game", "jogos", "partidas"})
            number = text::replaced(number, words, "");
        const auto figure = text::to_number(text::trim(number)) ? text::trim(number) : value;
        terms.match_before.length =
            is_none(value) ? 0 : static_cast<int>(parse_number(figure, 1, game::max_match_length));
    };
    const auto show = [&terms] {
        return terms.match_before.length > 0 ? std::to_string(terms.match_before.length) : none();
    };
    return {"match", "N",  tr("Play a match of N games, colours swapping"),
            set,     show, {"none", "2", "3", "5"}};
}

bool parse_yes(std::string_view value) {
    return text::searchable(value) == "on" ||
           (!is_none(value) && parse_choice(value, {"no", "yes"}) == 1);
}

std::string yes_or_no(bool yes) { return text::shown_keyword(yes ? "yes" : "no"); }

Option yes_or_no_option(const char* name, std::string help, bool& flag) {
    const auto set = [&flag](std::string_view value) { flag = parse_yes(value); };
    return {name, "", std::move(help), set, [&flag] { return yes_or_no(flag); }, {"no", "yes"}};
}

}  // namespace

shell::Options table_options(const game::About& about, Terms& terms) {
    return {name_option(about, Side::First, terms.seats.first),
            name_option(about, Side::Second, terms.seats.second), clock_option(terms),
            match_option(terms),
            yes_or_no_option("fair", tr("No hint, study or take-back until the end"), terms.fair)};
}

std::optional<Side> side_named_by(const game::About& about, const Option& option) {
    for (const Side side : game::both_sides) {
        if (option.name == about.word(side)) return side;
    }
    return std::nullopt;
}

Option brief_option(bool& brief) {
    Option option = yes_or_no_option("brief", tr("In plain mode, say only what changed"), brief);
    option.in_form = false;
    return option;
}

Option marks_option(const game::About& about, Terms& terms) {
    const std::vector<std::string> choices{"none", about.word(Side::First),
                                           about.word(Side::Second), "both"};
    const auto set = [choices, &terms](std::string_view value) {
        const auto which = is_none(value) ? 0 : parse_choice(value, choices);
        terms.seats.first.marks = which % 2 == 1;
        terms.seats.second.marks = which >= 2;
    };
    const auto show = [choices, &terms] {
        return text::shown_keyword(choices[terms.seats.first.marks + 2 * terms.seats.second.marks]);
    };
    return {.name = "marks",
            .placeholder = fmt::format("both|{}|{}|none", choices[1], choices[2]),
            .help = tr("Who is shown the legal squares"),
            .set = set,
            .show = show,
            .choices = choices,
            .at_once = true};
}

Option threats_option(Terms& terms) {
    const auto set = [&terms](std::string_view value) {
        terms.threats =
            text::is_keyword(value, "auto") ? std::nullopt : std::optional(parse_yes(value));
    };
    const auto show = [&terms] { return terms.threats ? yes_or_no(*terms.threats) : "auto"; };
    return {.name = "threats",
            .help = tr("Warn when the other side could win at once"),
            .set = set,
            .show = show,
            .choices = {"auto", "yes", "no"},
            .at_once = true};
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

bool is_none(std::string_view value) { return text::is_keyword(value, "none"); }

std::string none() { return text::shown_keyword("none"); }

}  // namespace two_player
