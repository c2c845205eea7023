#include <iostream>
#include <set>

#include "othello/cli/subcommands.hpp"
#include "othello/records/files/source.hpp"
#include "othello/records/write.hpp"

namespace othello::cli {
namespace {

std::string detail_name(records::Detail detail) {
    using text::tr;
    const std::array names{
        tr("names"),    tr("stated results"), tr("clocks"), tr("a clock's overtime"), tr("tags"),
        tr("comments"), tr("marks"),          tr("values"), tr("variations")};
    return names[static_cast<int>(detail)];
}

class Conversion {
public:
    explicit Conversion(const Launcher& launcher)
        : launcher_(launcher),
          format_(records::format_named(launcher.format).value()),
          player_(text::searchable(launcher.player)) {}

    int run() {
        for (const auto& path : launcher_.files) {
            std::error_code unreachable;
            const bool is_folder = std::filesystem::is_directory(path, unreachable);
            for (const auto& file : is_folder ? files_in(path) : std::vector{path}) {
                if (std::cout) convert(file, !is_folder);
            }
        }
        if (std::cout) warn();
        return status_;
    }

private:
    std::vector<std::string> files_in(const std::string& folder) try {
        return records::record_files_in(folder);
    } catch (const std::runtime_error& error) {
        fail(error.what());
        return {};
    }

    /// A folder may well hold a note beside its records, and that is no fault.
    void convert(const std::string& file, bool was_named) {
        bool is_record = was_named;
        try {
            Source source(file);
            source.wants_annotations = true;
            source.read([&](const records::Record& record, std::size_t number) {
                is_record = true;
                if (is_wanted(record))
                    record.problem.empty() ? write(record)
                                           : fail(source.describe_problem(record, number));
                return std::cout.good();
            });
        } catch (const std::runtime_error& error) {
            is_record ? fail(error.what()) : complain(error.what());
        }
    }

    bool is_wanted(const records::Record& record) const {
        return player_.empty() ||
               text::searchable(record.black).find(player_) != std::string::npos ||
               text::searchable(record.white).find(player_) != std::string::npos;
    }

    void write(const records::Record& record) {
        std::cout << write_record(record, format_);
        for (const auto detail : left_out(record, format_)) left_out_.insert(detail);
        wrote_any_ = true;
        has_unread_text_ = has_unread_text_ || record.has_unread_text;
    }

    void fail(const std::string& message) {
        complain(message);
        status_ = 1;
    }

    void warn() const {
        std::vector<std::string> names;
        names.reserve(left_out_.size());
        for (const auto detail : left_out_) names.push_back(detail_name(detail));
        if (!names.empty())
            complain(text::tr("warning: left out, since {} has no place for them: {}",
                              launcher_.format, text::join(names, ", ")));
        if (has_unread_text_)
            complain(
                text::tr("warning: a transcript's remarks, and the values and times of GGF's "
                         "moves, are left out"));
        if (!wrote_any_ && !player_.empty())
            complain(text::tr("warning: no game has a player with \"{}\" in their name",
                              text::excerpt(launcher_.player)));
    }

    const Launcher& launcher_;
    records::Format format_;
    std::string player_;
    std::set<records::Detail> left_out_;
    bool has_unread_text_ = false;
    bool wrote_any_ = false;
    int status_ = 0;
};

}  // namespace

int run_convert(const Launcher& launcher) { return Conversion(launcher).run(); }

}  // namespace othello::cli
