#pragma once

#include "extras/records/files/open_file.hpp"
#include "othello/analysis/coach.hpp"
#include "othello/records/files/library.hpp"

namespace othello::records {

/// Reads as far as game `number`, or all. A game with a wrong move is taken as far as it is legal.
/// Null if there is nothing to show; `report` has then been told why.
std::shared_ptr<const Library> read_to_open(const std::vector<std::string>& paths,
                                            std::optional<std::size_t> number,
                                            const Report& report);

/// Puts the game that was asked for on a study board, or else lists them all.
void open_library(two_player::PlayMode<Othello>& play, study::Studies<Othello>& studies,
                  const std::shared_ptr<const Library>& library, const files::OpenRequest& how);

}  // namespace othello::records
