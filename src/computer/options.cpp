#include "computer/computer.hpp"

namespace computer {

std::vector<two_player::Option<game::Terms>> options(const two_player::SideNames& sides) {
    using text::tr;
    const auto [first, second] = sides.words;
    const auto set_level = [](game::Terms& terms, std::string_view value) {
        terms.level = static_cast<int>(two_player::parse_number(value, 1, game::max_level));
    };
    return {two_player::seats_option({"computer",
                                      first + "|" + second,
                                      tr("The computer plays this colour"),
                                      {"none", first, second}},
                                     &game::Seat::computer),
            {{"level",
              "1..10",
              tr("The computer's strength; 5 unless given"),
              {"1", "2", "3", "4", "5", "6", "7", "8", "9", "10"}},
             set_level,
             [](const game::Terms& terms) { return std::to_string(terms.level); }}};
}

}  // namespace computer
