#include "extras/computer/computer.hpp"

namespace computer {

std::vector<two_player::Option<game::Terms>> options(const two_player::SideNames& sides) {
    using text::tr;
    const auto [first, second] = sides.words;
    const auto set_level = [](game::Terms& terms, std::string_view value) {
        terms.level_follows = value == "auto";
        if (!terms.level_follows)
            terms.level = static_cast<int>(two_player::parse_number(value, 1, game::max_level));
    };
    const auto show_level = [](const game::Terms& terms) {
        return terms.level_follows ? "auto" : std::to_string(terms.level);
    };
    auto computer = two_player::seats_option({"computer",
                                              first + "|" + second,
                                              tr("The computer plays this colour"),
                                              {"none", first, second}},
                                             &game::Seat::computer);
    computer.set = [set_side = computer.set](game::Terms& terms, std::string_view value) {
        set_side(terms, value);
        terms.make_way_for_computer();
    };
    return {computer,
            {{"level",
              "1..10",
              tr("Computer's strength; auto follows your results"),
              {"auto", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"}},
             set_level,
             show_level}};
}

}  // namespace computer
