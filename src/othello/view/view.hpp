#pragma once

#include "othello/othello.hpp"
#include "play/store/snapshot.hpp"
#include "play/two_player/view.hpp"

namespace othello::view {

using Game = game::Game<Othello>;
using Scene = two_player::Scene<Othello>;

/// Draws Othello and reads its moves: see two_player::ViewOf.
class View {
public:
    void draw(terminal::Canvas& canvas, const shell::Frame& frame, const Scene& scene) const;
    static terminal::Rect list_area(const shell::Frame& frame);

    static two_player::Input<Othello> read(std::string_view line, const Position& position) {
        return {Othello::parse(position, line)};
    }
    std::optional<Square> point(const terminal::Event& event, const shell::Frame& frame,
                                const Scene& scene);

    static shell::Status status(const Scene& scene);
    static std::string ending(const Game& game);
    static two_player::Description describe(const Game& game);
    static shell::Options options(game::Plan<Othello>& plan);

    bool operator==(const View&) const = default;

private:
    std::optional<Square> cursor_;
};

}  // namespace othello::view

extern template store::Kind store::kind_of<othello::Othello>(store::OpeningName<othello::Othello>);
extern template store::Snapshot store::snapshot_of(const game::Game<othello::Othello>&);
