#include "text/translate.hpp"

#include <libintl.h>

#include <clocale>

namespace text {
namespace {

constexpr const char* domain = "othello";

}  // namespace

void use_locale() {
    std::setlocale(LC_CTYPE, "");
    std::setlocale(LC_MESSAGES, "");
}

const char* translation(const char* message) { return dgettext(domain, message); }

const char* translation(const char* one, const char* many, std::size_t count) {
    return dngettext(domain, one, many, count);
}

}  // namespace text
