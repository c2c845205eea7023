#include "harness/files.hpp"

#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "support/base/strings.hpp"

namespace harness {

namespace fs = std::filesystem;

Folder::Folder() {
    std::string pattern = fs::temp_directory_path() / "othello-test-XXXXXX";
    if (!mkdtemp(pattern.data())) throw std::runtime_error("cannot make " + pattern);
    path_ = pattern;
}

Folder::~Folder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

std::string Folder::write(const std::string& name, std::string_view content) const {
    fs::create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name, std::ios::binary) << content;
    return path_ / name;
}

std::string read_file(const fs::path& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path.string());
    std::ostringstream content;
    content << file.rdbuf();
    return content.str();
}

std::string shared_file(const std::string& name) { return SOURCE_DIR "/../shared/" + name; }

std::vector<std::vector<std::string>> read_table(const std::string& path) {
    const auto content = read_file(path);
    std::vector<std::vector<std::string>> rows;
    for (const auto line : text::split(content, "\n")) {
        const auto fields = text::split(line, "\t");
        rows.emplace_back(fields.begin(), fields.end());
    }
    rows.erase(rows.begin());
    return rows;
}

int occurrences(std::string_view text, std::string_view part) {
    int count = 0;
    for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1))
        ++count;
    return count;
}

}  // namespace harness
