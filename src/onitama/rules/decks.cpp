#include "onitama/decks.hpp"

namespace onitama {
namespace {

using enum Color;

Deck joined(Deck deck, const Deck& more) {
    deck.insert(deck.end(), more.begin(), more.end());
    return deck;
}

}  // namespace

Deck starter_deck() {
    return {
        {"Tiger", Blue, {{-2, 0}, {1, 0}}},
        {"Dragon", Red, {{-1, -2}, {-1, 2}, {1, -1}, {1, 1}}},
        {"Frog", Red, {{-1, -1}, {0, -2}, {1, 1}}},
        {"Rabbit", Blue, {{-1, 1}, {0, 2}, {1, -1}}},
        {"Crab", Blue, {{-1, 0}, {0, -2}, {0, 2}}},
        {"Elephant", Red, {{-1, -1}, {-1, 1}, {0, -1}, {0, 1}}},
        {"Goose", Blue, {{-1, -1}, {0, -1}, {0, 1}, {1, 1}}},
        {"Rooster", Red, {{-1, 1}, {0, -1}, {0, 1}, {1, -1}}},
    };
}

Deck base_deck() {
    const Deck others{
        {"Monkey", Blue, {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}},
        {"Mantis", Red, {{-1, -1}, {-1, 1}, {1, 0}}},
        {"Horse", Red, {{-1, 0}, {0, -1}, {1, 0}}},
        {"Ox", Blue, {{-1, 0}, {0, 1}, {1, 0}}},
        {"Crane", Blue, {{-1, 0}, {1, -1}, {1, 1}}},
        {"Boar", Red, {{-1, 0}, {0, -1}, {0, 1}}},
        {"Eel", Blue, {{-1, -1}, {0, 1}, {1, -1}}},
        {"Cobra", Red, {{-1, 1}, {0, -1}, {1, 1}}},
    };
    return joined(starter_deck(), others);
}

Deck sensei_deck() {
    return {
        {"Fox", Red, {{-1, 1}, {0, 1}, {1, 1}}},
        {"Dog", Blue, {{-1, -1}, {0, -1}, {1, -1}}},
        {"Giraffe", Blue, {{-1, -2}, {-1, 2}, {1, 0}}},
        {"Panda", Red, {{-1, 0}, {-1, 1}, {1, -1}}},
        {"Bear", Blue, {{-1, -1}, {-1, 0}, {1, 1}}},
        {"Kirin", Red, {{-2, -1}, {-2, 1}, {2, 0}}},
        {"Sea Snake", Blue, {{-1, 0}, {0, 2}, {1, -1}}},
        {"Viper", Red, {{-1, 0}, {0, -2}, {1, 1}}},
        {"Phoenix", Blue, {{-1, -1}, {-1, 1}, {0, -2}, {0, 2}}},
        {"Mouse", Blue, {{-1, 0}, {0, 1}, {1, -1}}},
        {"Rat", Red, {{-1, 0}, {0, -1}, {1, 1}}},
        {"Turtle", Red, {{0, -2}, {0, 2}, {1, -1}, {1, 1}}},
        {"Tanuki", Blue, {{-1, 0}, {-1, 2}, {1, -1}}},
        {"Iguana", Red, {{-1, -2}, {-1, 0}, {1, 1}}},
        {"Sable", Blue, {{-1, 1}, {0, -2}, {1, -1}}},
        {"Otter", Red, {{-1, -1}, {0, 2}, {1, 1}}},
    };
}

Deck promo_deck() {
    return {
        {"Goat", Red, {{-1, 1}, {0, -1}, {1, 0}}},
        {"Sheep", Blue, {{-1, -1}, {0, 1}, {1, 0}}},
        {"Lobster", Red, {{-1, -1}, {-1, 1}, {2, -1}, {2, 1}}},
        {"Steer", Blue, {{0, -1}, {0, 1}, {1, -1}, {1, 1}}},
        {"Hornet", Blue, {{-1, 0}, {0, 1}, {2, -2}}},
        {"Centipede", Red, {{-1, 0}, {0, -1}, {2, 2}}},
        {"Cat", Red, {{-1, 0}, {0, -1}, {0, 2}, {2, 0}}},
        {"Serow", Blue, {{-1, 0}, {0, -2}, {0, 1}, {2, 0}}},
    };
}

Deck full_deck() { return joined(base_deck(), sensei_deck()); }

}  // namespace onitama
