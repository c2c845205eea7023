#pragma once

#include <filesystem>

#include "othello/records/write.hpp"

namespace othello::ui {

/// The file that `save` was given. Whatever goes wrong is thrown as a Refusal.
class RecordFile {
public:
    /// Takes the name as it would be typed to a shell, with quotes or ~/.
    explicit RecordFile(std::string_view typed);

    std::string name() const;
    bool exists() const;
    void write(const records::Record& record) const;

private:
    std::filesystem::path path_;
    records::Format format_;
};

}  // namespace othello::ui
