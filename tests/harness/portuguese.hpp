#pragma once

#include "harness/program.hpp"

namespace harness {

/// A Brazilian locale of its own, since the machine may have none.
struct Portuguese {
    Folder folder;
    Environment environment{"LOCPATH=" + folder.path().string(), "LC_ALL=pt_BR.UTF-8"};

    Portuguese() {
        const auto made = run({"localedef", "-i", "pt_BR", "-f", "UTF-8", folder / "pt_BR.UTF-8"});
        if (made.status != 0) throw std::runtime_error("localedef failed: " + made.err);
    }
};

}  // namespace harness
