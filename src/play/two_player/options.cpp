#include "play/two_player/options.hpp"

#include "play/two_player/clock_text.hpp"
#include "support/base/refusal.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace two_player {
namespace {

using base::Refusal;
using game::Side;
using game::Terms;
using text::tr;
using TermsOption = Option<Terms>;

TermsOption name_option(const SideNames& sides, Side side) {
    const auto set = [side](Terms& terms, std::string_view name) {
        if (!text::is_utf8(name)) throw Refusal(tr("a name must be UTF-8 text"));
        if (text::decode(name).size() > game::max_name_length)
            throw Refusal(tr("a name is limited to {} characters", game::max_name_length));
        terms.seats[side].name = text::trim(name);
    };
    const auto show = [side](const Terms& terms) {
        return terms.seats[side].computer ? "" : text::printable(terms.seats[side].name);
    };
    return {.field = {sides.words[side], "NAME", tr("{}'s name", sides.colors[side])},
            .set = set,
            .show = show,
            .at_once = true,
            .seat = side};
}

game::TimeControl parse_control(std::string_view value) {
    if (const auto control = parse_time_control(value)) return *control;
    throw Refusal(tr("\"{}\" is not MIN or MIN+SEC, such as 5+3, with each at most 1440",
                     text::excerpt(value)));
}

TermsOption clock_option() {
    const auto set = [](Terms& terms, std::string_view value) {
        if (is_none(value)) return terms.clock.reset();
        const auto slash = value.find('/');
        terms.clock = game::Clock{
            {parse_control(value.substr(0, slash)), parse_control(value.substr(slash + 1))}};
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
            set,
            show};
}

/// Reads "3", and as people say it: "best of 3", "3 games".
int parse_match_length(std::string_view value) {
    std::string number = text::searchable(value);
    for (const auto* words :
         {"best of", "best-of-", "bo", "melhor de", "games", "game", "jogos", "partidas"})
        number = text::replaced(number, words, "");
    const bool is_number = text::to_number(text::trim(number)).has_value();
    return static_cast<int>(
        parse_number(is_number ? text::trim(number) : value, 1, game::max_match_length));
}

TermsOption match_option() {
    const auto set = [](Terms& terms, std::string_view value) {
        terms.match_before.length = is_none(value) ? 0 : parse_match_length(value);
    };
    const auto show = [](const Terms& terms) {
        return terms.match_before.length > 0 ? std::to_string(terms.match_before.length) : none();
    };
    return {
        {"match", "N", tr("Play a match of N games, colours swapping"), {"none", "2", "3", "5"}},
        set,
        show};
}

bool parse_yes(std::string_view value) {
    return shell::is_one_of(value, {"y", "s", "on"}) ||
           (!is_none(value) && parse_choice(value, {"no", "yes"}) == 1);
}

std::string yes_or_no(bool yes) { return text::shown_keyword(yes ? "yes" : "no"); }

TermsOption fair_option() {
    return {{"fair", "", tr("No hint, study or take-back until the end"), {"no", "yes"}},
            [](Terms& terms, std::string_view value) { terms.fair = parse_yes(value); },
            [](const Terms& terms) { return yes_or_no(terms.fair); }};
}

}  // namespace

std::vector<TermsOption> table_options(const SideNames& sides) {
    return {name_option(sides, Side::First), name_option(sides, Side::Second), clock_option(),
            match_option(), fair_option()};
}

TermsOption seats_option(shell::Field field, bool game::Seat::* flag) {
    const auto set = [choices = field.choices, flag](Terms& terms, std::string_view value) {
        const auto which = is_none(value) ? 0 : parse_choice(value, choices);
        terms.seats.first.*flag = which % 2 == 1;
        terms.seats.second.*flag = which >= 2;
    };
    const auto show = [choices = field.choices, flag](const Terms& terms) {
        return text::shown_keyword(choices[terms.seats.first.*flag + 2 * terms.seats.second.*flag]);
    };
    return {std::move(field), set, show};
}

shell::Field brief_field() {
    return {"brief", "", tr("In plain mode, say only what changed"), {"no", "yes"}, false};
}

shell::Entry brief_entry(shell::Shell& shell) {
    const auto show = [&shell] { return yes_or_no(shell.preferences.brief); };
    const auto set = [&shell, show](std::string_view value) {
        shell.preferences.brief = parse_yes(value);
        shell.say(tr("Set {}: {}.", brief_field().label(), show()));
    };
    return {brief_field(), show, set};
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

TermsOption threats_option() {
    const auto set = [](Terms& terms, std::string_view value) {
        terms.threats = value == "auto" ? std::nullopt : std::optional(parse_yes(value));
    };
    const auto show = [](const Terms& terms) {
        return terms.threats ? yes_or_no(*terms.threats) : "auto";
    };
    return {
        {"threats", "", tr("Warn when the other side could win at once"), {"auto", "yes", "no"}},
        set,
        show,
        true};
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

}  // namespace two_player
