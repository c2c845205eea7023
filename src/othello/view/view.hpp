#pragma once

#include "modes/options.hpp"
#include "modes/view.hpp"
#include "othello/othello.hpp"

namespace othello::view {

using Game = game::Game<Othello>;

/// Othello's face: see modes::ViewOf.
class View {
public:
    static constexpr const char* title = "OTHELLO";
    static constexpr int squares = board_size;
    static constexpr bool has_sides = false;
    static constexpr terminal::Size smallest_window{48, 14};

    void draw(terminal::Canvas& canvas, const shell::Frame& frame,
              const modes::Scene<Othello>& scene) const;
    static terminal::Rect list_area(const shell::Frame& frame);
    static modes::StudyLayout study_layout(const shell::Frame& frame, terminal::Look look);

    std::optional<Square> point(const terminal::Event& event, const shell::Frame& frame,
                                const Game& game, shell::Shell& shell);
    static std::vector<Square> read(std::string_view line, const Position& position,
                                    shell::Shell&) {
        return Othello::parse(position, line);
    }
    static bool is_move(std::string_view, const Position&) {
        return false;
    }  // None is like a command.
    static std::optional<modes::Paste<Othello>> read_paste(std::string_view text, const Game& game,
                                                           bool pasted);
    static std::size_t lines_in_piece(std::span<const std::string> lines);
    bool picking() const { return cursor_shown_; }

    /// The cursor stays where it was, out of sight.
    void forget() { cursor_shown_ = false; }

    static shell::Status status(const Game& game);
    static std::string count(const Position& position);
    static std::string square(const Position& position, int row, int column);
    static std::string legal_moves(const Game& game);
    static std::string transcript(const Game& game);
    static std::string position(const Position& position) { return to_string(position); }
    static std::string farewell(const Game& game);
    static std::string rules();
    static std::string pointing();

    /// The line to `end`, in the format that `extension` names.
    static std::string record(const Game& game, game::NodeId end, const std::string& extension);

    /// Likewise the whole tree, with its values and comments.
    static std::string annotated_record(const Game& game, game::NodeId end,
                                        const std::string& extension);
    static std::size_t count_games(std::string_view content);

    static modes::Options<Othello> options();

private:
    terminal::Point cursor_{3, 3};
    bool cursor_shown_ = false;
};

}  // namespace othello::view
