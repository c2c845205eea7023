#include "play/game/player.hpp"

#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace game {

Player Player::named(std::string name) { return {Kind::Named, std::move(name), 0}; }

Player Player::unnamed(int number) { return {Kind::Unnamed, "", number}; }

Player Player::computer(int level, std::string name) {
    return {Kind::Computer, std::move(name), level};
}

std::string Player::name() const {
    if (!name_.empty()) return text::printable(text::trim(name_));
    return is_unnamed() ? text::tr("Player {}", number_) : text::tr("Computer");
}

std::string Player::full_name() const {
    return kind_ == Kind::Computer ? text::tr("Computer, level {}", number_) : name();
}

std::string Player::key() const {
    if (is_named()) return text::searchable(text::trim(name_));
    // A trimmed name never begins with a space, so these keys are no person's name.
    return fmt::format(" {} {}", is_unnamed() ? "unnamed" : "computer", number_);
}

}  // namespace game
