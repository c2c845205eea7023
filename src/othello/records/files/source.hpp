#pragma once

#include <filesystem>
#include <functional>

#include "othello/records/read.hpp"

namespace othello::records {

/// Writes a line to standard error, after the program's name.
void complain(const std::string& message);

/// Takes a message about a file. Without one, it goes to standard error, as does the progress.
using Report = std::function<void(const std::string& message)>;

/// What a FILE argument names: a record file, standard input, or the id of a saved game.
/// Whatever is thrown from here names it.
class Source {
public:
    explicit Source(const std::string& file,
                    std::size_t max_mebibytes = records::max_file_mebibytes, Report report = {});

    bool warns_of_titles = false;
    bool wants_annotations = false;

    const std::string& name() const { return name_; }

    /// Empty unless it is a saved game.
    const std::string& saved_id() const { return saved_id_; }

    /// Gives each game its number from 1, bad games too, for as long as `take` returns true. Long
    /// readings show their progress.
    void read(const std::function<bool(const records::Record&, std::size_t number)>& take);

    std::size_t games_read() const { return games_read_; }

    /// Reads no further than the game after it. Throws if there is no such game, or it has a
    /// problem.
    records::Record game(std::size_t number);

    std::string describe_problem(const records::Record& record, std::size_t number) const;

private:
    Report report_;
    std::string file_;
    std::string name_;
    std::string saved_id_;
    std::string content_;
    std::size_t games_read_ = 0;
};

/// In the order of their names, with those in the folders within. Hidden files are left out.
/// Throws if there is none.
std::vector<std::string> record_files_in(const std::filesystem::path& folder);

}  // namespace othello::records
