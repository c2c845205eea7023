#pragma once

#include "modes/options.hpp"
#include "modes/view.hpp"
#include "onitama/onitama.hpp"
#include "onitama/view/board_view.hpp"

namespace onitama::view {

/// Not onitama::Game, which is the library's.
using TableGame = game::Game<Onitama>;

/// Onitama's face: see modes::ViewOf. A move is picked a piece, a square and a card at a time.
class View {
public:
    static constexpr const char* title = "ONITAMA";
    static constexpr int squares = board_size;
    static constexpr bool has_sides = true;
    static constexpr terminal::Size smallest_window{60, 14};

    void draw(terminal::Canvas& canvas, const shell::Frame& frame,
              const modes::Scene<Onitama>& scene) const;
    static terminal::Rect list_area(const shell::Frame& frame);
    static modes::StudyLayout study_layout(const shell::Frame& frame, terminal::Look look);

    std::optional<Step> point(const terminal::Event& event, const shell::Frame& frame,
                              const TableGame& game, shell::Shell& shell);
    std::vector<Step> read(std::string_view line, const Situation& state, shell::Shell& shell);
    bool is_move(std::string_view line, const Situation& state) const;
    static std::optional<modes::Paste<Onitama>> read_paste(std::string_view text,
                                                           const TableGame& game, bool pasted);
    static constexpr std::nullptr_t lines_in_piece = nullptr;
    bool picking() const { return cursor_ || picked_.from || !picked_.card.empty(); }
    void forget() { *this = {}; }

    shell::Status status(const TableGame& game) const;
    static std::string count(const Situation& state);
    static std::string square(const Situation& state, int row, int column);
    static std::string legal_moves(const TableGame& game);
    static std::string transcript(const TableGame& game) { return game.tree.text_to(game.at); }
    static std::string farewell(const TableGame& game);
    static std::string rules();
    static std::string pointing();

    static std::string record(const TableGame& game, game::NodeId end,
                              const std::string& extension);
    static std::size_t count_games(std::string_view content);

    static modes::Options<Onitama> options();

private:
    /// Whether the mover has only to name a card: for a pass, or for a step that both cards fit.
    bool awaits_card(const Situation& state) const {
        return picked_.to || state.rules->must_pass(state);
    }

    /// A typed move, with what was picked before it where that fits.
    TypedMove completed(const TypedMove& typed, const Situation& state) const;

    /// The move as far as it has been typed or picked.
    TypedMove selection(std::string_view typed, const Situation& state) const;

    /// Nothing, if both cards fit and the player has yet to say which.
    std::optional<Step> settle(const TypedMove& move, const Situation& state);

    void move_cursor(const shell::Grid& grid, terminal::Point direction, const Situation& state);
    std::optional<Step> click(terminal::Point where, const shell::Frame& frame,
                              const TableGame& game);
    std::optional<Step> pick_square(Position square, const Situation& state);
    void pick_next_card(const Situation& state);

    std::optional<Position> cursor_;
    TypedMove picked_;
};

}  // namespace onitama::view
