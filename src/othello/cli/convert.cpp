#include <iostream>

#include "othello/cli/subcommands.hpp"
#include "othello/files/source.hpp"
#include "othello/records/write.hpp"

namespace othello::cli {
namespace {

/// False if any game was bad.
bool convert(const std::string& file, records::Format format) try {
    bool sound = true;
    Source source(file);
    source.read([&](const records::Record& record, std::size_t number) {
        if (record.problem.empty()) {
            std::cout << write_record(record, format);
        } else {
            complain(source.describe_problem(record, number));
            sound = false;
        }
        return std::cout.good();
    });
    return sound;
} catch (const std::runtime_error& error) {
    complain(error.what());
    return false;
}

}  // namespace

int run_convert(const Launcher& launcher) {
    int status = 0;
    for (const auto& file : launcher.files) {
        if (std::cout && !convert(file, *records::format_named(launcher.format))) status = 1;
    }
    return status;
}

}  // namespace othello::cli
