#pragma once

#include "extras/records/files/open_file.hpp"
#include "onitama/analysis/coach.hpp"

namespace onitama::records {

/// What a FILE argument names: a record file, standard input, or the id of a saved game.
struct Source {
    std::string name;
    std::string saved_id;
    std::vector<view::TableGame> games;

    /// These throw std::runtime_error, naming the file.
    explicit Source(const std::string& file);
    const view::TableGame& game(std::size_t number) const;
};

/// Puts the game that was asked for on a study board, or else lists them all.
void open_source(two_player::PlayMode<Onitama>& play, study::Studies<Onitama>& studies,
                 const std::shared_ptr<Source>& source, const files::OpenRequest& how);

}  // namespace onitama::records
