#include <algorithm>

#include "othello/notation.hpp"
#include "othello/rules/fast.hpp"
#include "othello/rules/symmetry.hpp"
#include "othello/study/openings/explorer.hpp"

namespace othello::openings {
namespace {

struct Opening {
    std::string_view moves;
    std::string_view name;
};

constexpr auto named_openings = std::to_array<Opening>({
    {"f5d6", "Perpendicular Opening"},
    {"f5d6c3d3c4", "Tiger"},
    {"f5d6c3d3c4b3", "Aubrey"},
    {"f5d6c3d3c4f4c5b3c2", "Rose-Bill"},
    {"f5d6c3d3c4f4c5b3c2e6", "Tamenori"},
    {"f5d6c3d3c4f4c5b4b5c6f3e6e3", "Ishii"},
    {"f5d6c3d3c4f4c5b4b5c6f3e6e3g6f6g5d7g3", "Mainline Tiger"},
    {"f5d6c3d3c4f4e3", "Brightwell"},
    {"f5d6c3d3c4f4e6", "Leader's Tiger"},
    {"f5d6c3d3c4f4f6", "Stephenson"},
    {"f5d6c3d3c4f4f6b4", "Kung"},
    {"f5d6c3d3c4f4f6f3", "Comp'Oth"},
    {"f5d6c3d3c4f4f6g5", "No-Kung"},
    {"f5d6c3d3c4f4f6g5e3f3g4h3g3f2", "No-Kung (Continuation)"},
    {"f5d6c4d3c5", "Cat"},
    {"f5d6c4d3c5f4e3f3c2b4b3", "Berner"},
    {"f5d6c4d3c5f4e3f3c2c6", "Sakaguchi"},
    {"f5d6c4d3e6", "Italian"},
    {"f5d6c4g5", "No-Cat"},
    {"f5d6c4g5c6", "Swallow"},
    {"f5d6c4g5c6c5d7d3b4c3e3f3", "No-Cat (Continuation)"},
    {"f5d6c5f4d3", "Horse"},
    {"f5d6c5f4e3c6d3f3", "Ralle"},
    {"f5d6c5f4e3c6d3f6e6d7", "Rose"},
    {"f5d6c5f4e3c6d3f6e6d7e7", "Greenberg"},
    {"f5d6c5f4e3c6d3f6e6d7g3c4", "Rose-Birth"},
    {"f5d6c5f4e3c6d3f6e6d7g3c4b4", "Rose-birdie"},
    {"f5d6c5f4e3c6d3f6e6d7g3c4b4c3", "Rose-Tamenori-Kling"},
    {"f5d6c5f4e3c6d3f6e6d7g3c4g5c3b4e2", "Brightstein"},
    {"f5d6c5f4e3c6d3f6e6d7g4", "Flat"},
    {"f5d6c5f4e3c6d3f6e6d7g4c4", "Rotating Flat"},
    {"f5d6c5f4e3c6d3f6e6d7g4c4g5c3f7d2e7f2", "Rotating Flat (Kling Continuation)"},
    {"f5d6c5f4e3c6d3f6e6d7g4c4g6", "Murakami Variation"},
    {"f5d6c5f4e3c6d7", "Bhagat"},
    {"f5d6c5f4e3c6e6", "Inoue"},
    {"f5d6c5f4e3c6e6f6", "Iago"},
    {"f5d6c5f4e3c6f3", "Shaman"},
    {"f5f4", "Parallel Opening"},
    {"f5f6", "Diagonal Opening"},
    {"f5f6c4f4", "Semi-Wing Variation"},
    {"f5f6d3f4", "Wing Variation"},
    {"f5f6e6f4c3", "Buffalo"},
    {"f5f6e6f4c3c4", "Hokuriku Buffalo"},
    {"f5f6e6f4c3d6f3c4c5b4", "Tanida Buffalo"},
    {"f5f6e6f4c3d7f3", "Maruoka Buffalo"},
    {"f5f6e6f4e3", "Cow"},
    {"f5f6e6f4e3c5c4", "Rose-v-Toth"},
    {"f5f6e6f4e3c5c4d3c3", "Landau"},
    {"f5f6e6f4e3c5c4d3f3e2", "Maruoka"},
    {"f5f6e6f4e3c5c4e7", "Tanida"},
    {"f5f6e6f4e3c5c4e7b5e2", "Sailboat"},
    {"f5f6e6f4e3c5c4e7g4", "Aircraft"},
    {"f5f6e6f4e3c5g5", "Cow Bat"},
    {"f5f6e6f4e3c5g5d6g6", "Bat (Kling Alternative)"},
    {"f5f6e6f4e3c5g5f3g4g6g3d6f7h5h4h3e7", "Bat (Kling Continuation)"},
    {"f5f6e6f4e3c5g5g3g4f3c4", "Melnikov"},
    {"f5f6e6f4e3c5g5g3g4f3g6", "Bat (Piau Continuation 2)"},
    {"f5f6e6f4e3d6", "Chimney"},
    {"f5f6e6f4g3d6", "Lollipop"},
    {"f5f6e6f4g3f3g4", "Hamilton"},
    {"f5f6e6f4g4", "Raccoon Dog"},
    {"f5f6e6f4g5", "Heath"},
    {"f5f6e6f4g5d6", "Heath-Chimney"},
    {"f5f6e6f4g5e7d7", "Iwasaki variation"},
    {"f5f6e6f4g5e7e3", "Heath-Bat"},
    {"f5f6e6f4g5e7f7c5e3f3c4d3c2", "Mimura variation II"},
    {"f5f6e6f4g6", "Snake"},
    {"f5f6e6f4g6c5g4g5f3e3c4", "Pyramid"},
    {"f5f6e6f4g7", "X-square Opening"},
});

struct Named {
    Sides form;
    Color to_move;
    std::string_view name;
};

/// The named positions, by their number of discs.
using Index = std::array<std::vector<Named>, square_count + 1>;

int discs_of(const Position& position) { return square_count - position.board.empties().size(); }

Index make_index() {
    Index index;
    for (const auto& [moves, name] : named_openings) {
        Position position;
        for (const Move move : parse_moves(moves)) position = fast::play(position, *move);
        index[discs_of(position)].push_back(
            {in_standard_form(Sides::of(position)), position.to_move, name});
    }
    return index;
}

std::string_view name_at(const Position& position) {
    static const Index index = make_index();
    const auto& candidates = index[discs_of(position)];
    if (candidates.empty()) return {};
    const auto found =
        std::ranges::find(candidates, in_standard_form(Sides::of(position)), &Named::form);
    return found != candidates.end() && found->to_move == position.to_move ? found->name : "";
}

}  // namespace

std::string_view name_of(const Position& start, std::span<const Square> moves) {
    constexpr std::size_t longest =
        std::ranges::max(named_openings, {},
                         [](const Opening& opening) { return opening.moves.size(); })
            .moves.size() /
        2;
    Position position = start;
    std::string_view last = start == Position{} ? "" : name_at(start);
    for (const Square move : moves.first(std::min(moves.size(), longest))) {
        position = fast::play(fast::skip_forced_pass(position), move);
        if (const auto name = name_at(position); !name.empty()) last = name;
    }
    return last;
}

}  // namespace othello::openings
