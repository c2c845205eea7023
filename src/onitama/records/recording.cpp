#include "onitama/records/recording.hpp"

#include "extras/records/pgn/move_text.hpp"
#include "onitama/rules/notation.hpp"

namespace onitama::records {
namespace {

using Paste = two_player::Paste<Onitama>;

std::string tag(const char* name, std::string_view value) {
    return value.empty() ? "" : pgn::tag_line(name, value);
}

std::string result_text(const std::optional<game::Outcome>& outcome) {
    return outcome ? pgn::result_text(game::Result{outcome->winner}) : "*";
}

std::string tags_of(const TableGame& game, game::NodeId end) {
    auto heading = game.heading.value_or(
        game::Heading{.date = store::local_time(store::current_time(), "%Y.%m.%d")});
    auto lines = tag("Game", "Onitama") + tag("Event", heading.event) +
                 tag("Date", text::replaced(heading.date, "-", "."));
    lines += tag("Red", files::whole_name("Red", game.seats.first, heading.tags));
    lines += tag("Blue", files::whole_name("Blue", game.seats.second, heading.tags));
    lines += tag("Cards", to_string(*game.setup.deal));
    for (const Card& card : *game.setup.deal) {
        if (std::ranges::count(game.setup.dealer.own_cards, card) > 0)
            lines += tag("Card", text::trim(write_deck({card})));
    }
    const auto outcome = game.outcome_at(end);
    lines += tag("Result", result_text(outcome));
    if (heading.result_node != end)
        std::erase_if(heading.tags, [](const game::Tag& one) { return one.name == "Termination"; });
    if (outcome && std::ranges::count(heading.tags, "Termination", &game::Tag::name) == 0)
        lines += tag("Termination", pgn::termination_of(outcome->reason));
    for (const auto& [name, value] : heading.tags) lines += pgn::tag_line(name, value);
    return lines + '\n';
}

std::string numbered(const game::GameTree<Onitama>& tree, game::NodeId id) {
    return fmt::format("{}. {}", tree[id].ply, Onitama::text(tree.before(id), *tree[id].move));
}

/// Reads a record, or a command line that replays a game. Returns nothing for other text.
std::optional<TableGame> read_one_game(std::string_view text, const Dealer& dealer,
                                       bool pasted) try {
    if (!pasted || !text::trim(text).starts_with('[')) return read_replay(text, dealer);
    auto games = read_games(text);
    if (games.size() > 1)
        throw std::runtime_error(
            text::tr("there are several games; put them in a file, and use onitama open"));
    return std::move(games[0]);
} catch (const std::runtime_error& error) {
    auto cause = text::printable(error.what());
    if (cause.ends_with('.')) cause.pop_back();
    throw base::Refusal(text::tr("Nothing was played: {}.", cause));
}

}  // namespace

/// Reads a pasted game. A single or unfinished move is left to the prompt, which can ask its card.
std::optional<Paste> Formats::read_paste(std::string_view text, const TableGame& game,
                                         bool pasted) {
    if (auto other = read_one_game(text, game.setup.dealer, pasted))
        return Paste{{}, std::move(other)};
    if (!pasted) return std::nullopt;
    const auto moves = parse_moves(text, game.state().deal());
    if (moves.empty() || (moves.size() == 1 && !moves[0].to)) return std::nullopt;
    return Paste{Onitama::parse(game.state(), text)};
}

/// The number of leading `lines` that make up one PGN game, or 1 if they are no game.
std::size_t Formats::lines_in_piece(std::span<const std::string> lines) {
    if (!pgn::begins_tag(lines[0])) return 1;
    std::size_t count = 0;
    while (count < lines.size() && (lines[count].empty() || pgn::begins_tag(lines[count]))) ++count;
    while (count < lines.size() && lines[count].find_first_of("0123456789{;()$*") == 0) ++count;
    return count;
}

Record Formats::read_save(const store::Snapshot& save) {
    TableGame game = store::game_of<Onitama>(save);
    game.end = game.at;
    return {{}, game};
}

TableGame Formats::game_of(const Record& record) {
    if (!record.problem.empty()) throw std::runtime_error(record.problem);
    TableGame game = *record.game;
    game.at = game::root;
    return game;
}

shell::Choices Formats::list(const std::string& title, const Records& games,
                             const std::vector<std::size_t>& numbers, bool) {
    const auto colors = two_player::colors<Onitama>();
    std::vector<std::vector<std::string>> rows{
        {text::tr("Game"), colors.first, colors.second, text::tr("Cards")}};
    for (std::size_t index = 0; index < games.size(); ++index) {
        const TableGame& game = *games[index].game;
        rows.push_back({std::to_string(numbers[index]), text::printable(game.seats.first.name),
                        text::printable(game.seats.second.name), to_string(*game.setup.deal)});
    }
    const auto lines = text::in_columns(rows);
    return {title, lines[0], games.size(), [lines](std::size_t row) { return lines[row + 1]; }};
}

std::string Formats::write_line(const TableGame& game, game::NodeId end,
                                const std::string& extension) {
    if (extension != ".txt" && extension != ".pgn")
        throw base::Refusal(text::tr("Type save and a file name that ends in .txt or .pgn."));
    auto lines = tags_of(game, end);
    for (const game::NodeId id : game.tree.path(end)) {
        if (id != game::root) lines += numbered(game.tree, id) + '\n';
    }
    return lines + result_text(game.outcome_at(end)) + "\n\n";
}

std::string Formats::write_tree(const TableGame& game, game::NodeId end,
                                const std::string& extension) {
    if (extension != ".pgn")
        throw base::Refusal(text::tr("Type export and a file name that ends in .pgn."));
    auto tree = game.tree;
    tree.promote(end);
    auto moves = pgn::move_text(tree, [&](game::NodeId id, bool) { return numbered(tree, id); });
    pgn::append_wrapped(moves, " ", result_text(game.outcome_at(end)));
    return tags_of(game, end) + moves + "\n\n";
}

}  // namespace onitama::records
