#pragma once

#include "extras/study/studies.hpp"
#include "othello/analysis/coach.hpp"
#include "othello/records/files/recording.hpp"
#include "othello/study/openings/explorer.hpp"

namespace othello::explorer {

/// Puts `game` on a study board, with what the library's games played beside it.
void open(two_player::PlayMode<Othello>& play, study::Studies<Othello>& studies,
          const view::Game& game, const std::shared_ptr<const Library>& library,
          const openings::Filter& filter);

/// Makes the `explore FILE` command, which starts from the position of `game`.
shell::Command command(two_player::PlayMode<Othello>& play, study::Studies<Othello>& studies,
                       const view::Game& game);

/// Reads the value of `since`. Throws base::Refusal for a bad value.
std::optional<int> parse_year(std::string_view value);

}  // namespace othello::explorer
