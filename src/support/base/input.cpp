#include "support/base/input.hpp"

#include <sys/stat.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <stdexcept>

#include "support/base/strings.hpp"
#include "support/base/translate.hpp"

namespace text {

std::string read_input(const std::string& path, std::size_t max_mebibytes) {
    const std::size_t limit = max_mebibytes << 20;
    const auto too_large = [&] {
        return std::runtime_error(tr("larger than the limit of {} MiB", max_mebibytes));
    };
    struct Closer {
        void operator()(std::FILE* opened) const {
            if (opened != stdin) std::fclose(opened);
        }
    };
    const std::unique_ptr<std::FILE, Closer> file(path == "-" ? stdin
                                                              : std::fopen(path.c_str(), "rb"));
    struct stat status{};
    if (!file || fstat(fileno(file.get()), &status) != 0)
        throw std::runtime_error(errno == ENOENT ? tr("No such file or directory")
                                                 : std::strerror(errno));
    if (static_cast<std::size_t>(status.st_size) > limit) throw too_large();

    // Reserved pages cost nothing until they are used, while growing would hold two copies.
    std::string content;
    content.reserve(S_ISREG(status.st_mode) ? status.st_size : limit);
    std::array<char, 65536> block;
    while (!std::feof(file.get())) {
        const auto count = std::fread(block.data(), 1, block.size(), file.get());
        if (std::ferror(file.get())) throw std::runtime_error(std::strerror(errno));
        if (content.size() + count > limit) throw too_large();
        content.append(block.data(), count);
    }
    return content;
}

std::string typed_path(std::string_view typed) {
    const std::string path(unquoted(typed));
    const char* home = std::getenv("HOME");
    return home && path.starts_with("~/") ? home + path.substr(1) : path;
}

std::string input_name(const std::string& path) {
    return path == "-" ? tr("standard input") : path;
}

}  // namespace text
