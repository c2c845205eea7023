#pragma once

#include "onitama/onitama.hpp"
#include "onitama/view/board_view.hpp"
#include "play/store/snapshot.hpp"
#include "play/two_player/view.hpp"

namespace onitama::view {

/// A game at the terminal. The name onitama::Game belongs to the public library.
using TableGame = game::Game<Onitama>;
using Scene = two_player::Scene<Onitama>;

/// Draws Onitama and reads its moves, whole or a part at a time: see two_player::ViewOf.
class View {
public:
    void draw(terminal::Canvas& canvas, const shell::Frame& frame, const Scene& scene) const;
    static terminal::Rect list_area(const shell::Frame& frame);

    two_player::Input<Onitama> read(std::string_view line, const Situation& state);
    std::optional<Step> point(const terminal::Event& event, const shell::Frame& frame,
                              const Scene& scene);

    shell::Status status(const Scene& scene) const;
    static std::string ending(const TableGame& game);
    static two_player::Description describe(const TableGame& game);
    static shell::Options options(game::Plan<Onitama>& plan);

    bool operator==(const View&) const = default;

private:
    /// Whether Blue's side of the board is the near one.
    static bool is_turned(const Scene& scene) {
        return scene.preferences.flipped != (scene.near_side == game::Side::Second);
    }

    /// Whether the mover has only to name a card: for a pass, or for a step that both cards fit.
    bool awaits_card(const Situation& state) const {
        return picked_.to || state.rules->must_pass(state);
    }

    /// A typed move, completed with the piece or card that was already picked, if that fits.
    TypedMove completed(const TypedMove& typed, const Situation& state) const;

    /// The move as far as it has been typed or picked. It may be a piece or a card of the other
    /// side's, to see where that could go.
    TypedMove selection(std::string_view typed, const Situation& state) const;

    /// Where the opponent's piece or card in `move` could go. Empty for the mover's own.
    static std::vector<Step> opponents_steps(const TypedMove& move, const Situation& state);

    /// The step that `move` means, or nothing if both cards fit and the player must choose.
    std::optional<Step> settle(const TypedMove& move, const Situation& state);

    std::optional<Step> click(terminal::Point where, const shell::Frame& frame, const Scene& scene);
    std::optional<Step> pick_square(Position square, const Situation& state);
    void peek(const TypedMove& move);

    std::optional<Position> cursor_;
    TypedMove picked_;
    TypedMove peeked_;  ///< The opponent's piece or card whose moves are shown.
};

/// The patterns of the dealer's deck and then of every other card, as pictures or `in_words`.
std::string card_sheet(const Dealer& dealer, bool in_words);

}  // namespace onitama::view

extern template store::Kind store::kind_of<onitama::Onitama>(store::OpeningName<onitama::Onitama>);
extern template store::Snapshot store::snapshot_of(const game::Game<onitama::Onitama>&);
