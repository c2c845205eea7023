#include "onitama/decks/card_names.hpp"

#include <algorithm>

#include "support/base/translate.hpp"

namespace onitama {

std::string portuguese_name(const Card& card) {
    using Names = std::pair<std::string_view, std::string_view>;
    constexpr auto names = std::to_array<Names>({{"Tiger", "Tigre"},
                                                 {"Dragon", "Dragão"},
                                                 {"Frog", "Sapo"},
                                                 {"Rabbit", "Coelho"},
                                                 {"Crab", "Caranguejo"},
                                                 {"Elephant", "Elefante"},
                                                 {"Goose", "Ganso"},
                                                 {"Rooster", "Galo"},
                                                 {"Monkey", "Macaco"},
                                                 {"Mantis", "Louva-deus"},
                                                 {"Horse", "Cavalo"},
                                                 {"Ox", "Boi"},
                                                 {"Crane", "Grou"},
                                                 {"Boar", "Javali"},
                                                 {"Eel", "Enguia"},
                                                 {"Fox", "Raposa"},
                                                 {"Dog", "Cão"},
                                                 {"Giraffe", "Girafa"},
                                                 {"Bear", "Urso"},
                                                 {"Sea Snake", "Serpente"},
                                                 {"Viper", "Víbora"},
                                                 {"Phoenix", "Fênix"},
                                                 {"Mouse", "Camundongo"},
                                                 {"Rat", "Rato"},
                                                 {"Turtle", "Tartaruga"},
                                                 {"Sable", "Zibelina"},
                                                 {"Otter", "Lontra"},
                                                 {"Goat", "Cabra"},
                                                 {"Sheep", "Ovelha"},
                                                 {"Lobster", "Lagosta"},
                                                 {"Steer", "Novilho"},
                                                 {"Hornet", "Vespa"},
                                                 {"Centipede", "Centopeia"},
                                                 {"Cat", "Gato"}});
    const auto* found = std::ranges::find(names, card.name, &Names::first);
    return found == names.end() ? card.name : std::string(found->second);
}

std::string shown_name(const Card& card) {
    return text::in_portuguese() ? portuguese_name(card) : card.name;
}

}  // namespace onitama
