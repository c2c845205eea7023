#pragma once

#include "base/file_lock.hpp"
#include "base/input.hpp"
#include "base/json.hpp"

/// Files that only save time or order an exercise. One that cannot be read or written is done
/// without.
namespace store {

using base::Json;
using base::JsonField;

template <class Read>
auto read_side_file(const base::Path& path, Read read)
    -> decltype(read(std::declval<JsonField>())) try {
    const Json parsed = Json::parse(text::read_input(path, 16));
    return read(JsonField(parsed));
} catch (const std::runtime_error&) {
    return {};
}

inline void write_side_file(const base::Path& path, const Json& content) try {
    if (path.empty()) return;
    base::make_private_folders(path.parent_path());
    base::remove_abandoned_drafts(path.parent_path(), "." + path.filename().string());
    base::FileLock::replace(path, content.dump() + '\n');
} catch (const std::system_error&) {
    return;
}

}  // namespace store
