#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace harness {

/// A new folder that goes away with the object.
class Folder {
public:
    Folder();
    ~Folder();
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::string operator/(const std::string& name) const { return path_ / name; }

    /// Writes a file here and returns its path.
    std::string write(const std::string& name, std::string_view content) const;

private:
    std::filesystem::path path_;
};

std::string read_file(const std::filesystem::path& path);

/// In the reference files beside the checkout, which may be absent.
std::string shared_file(const std::string& name);

/// The rows of a tab-separated file, without its heading.
std::vector<std::vector<std::string>> read_table(const std::string& path);

int occurrences(std::string_view text, std::string_view part);

}  // namespace harness
