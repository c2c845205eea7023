#include "support/base/translate.hpp"

#include <libintl.h>

#include <clocale>
#include <cstdlib>
#include <filesystem>

#include "support/base/strings.hpp"
#include "support/base/system.hpp"

namespace text {
namespace {

constexpr const char* domain = "othello";

bool is_utf8_wanted() {
    for (const char* variable : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        const char* name = std::getenv(variable);
        if (name && *name) return lower(name).find("utf") != std::string::npos;
    }
    return false;
}

}  // namespace

void use_locale() {
    // SSH passes on the name of a locale, which may not be installed here.
    if (!std::setlocale(LC_CTYPE, "") && is_utf8_wanted() && !std::setlocale(LC_CTYPE, "C.UTF-8"))
        std::setlocale(LC_CTYPE, "en_US.UTF-8");  // Older versions of macOS have no C.UTF-8.
    std::setlocale(LC_MESSAGES, "");
    // The translations are found from the program's path, so any prefix works, and a build folder.
    std::error_code unknown;
    const auto home = std::filesystem::canonical(base::program_path(), unknown).parent_path();
    const char* folder = is_directory(home / "locale", unknown) ? "locale" : INSTALLED_LOCALE;
    bindtextdomain(domain, (home / folder).c_str());
    bind_textdomain_codeset(domain, "UTF-8");
}

void use_english() { std::setlocale(LC_MESSAGES, "C"); }

bool in_portuguese() {
    // The translation of the empty message is the header of the catalogue in use.
    return std::string_view(translation("")).find("Language: pt") != std::string_view::npos;
}

std::string decimal(const std::string& figure) {
    return in_portuguese() ? replaced(figure, ".", ",") : figure;
}

const char* translation(const char* message) { return dgettext(domain, message); }

const char* translation(const char* one, const char* many, std::size_t count) {
    return dngettext(domain, one, many, count);
}

std::string filled_translation(const char* message, fmt::format_args values) {
    return fmt::vformat(translation(message), values);
}

std::string tr(const char* message) { return filled_translation(message, {}); }

}  // namespace text
