#include "othello/files/recording.hpp"

#include <cmath>

#include "base/unicode.hpp"
#include "othello/files/pasting.hpp"
#include "othello/records/read.hpp"
#include "othello/records/write.hpp"
#include "othello/view/words.hpp"

namespace othello::records {
namespace {

using game::Outcome;

Outcome outcome_of(const Result& result) {
    return {result.winner ? std::optional(side_of(*result.winner)) : std::nullopt,
            static_cast<Outcome::Reason>(result.by)};
}

Result result_of(const Outcome& outcome, std::optional<game::PerSide<int>> score) {
    return {outcome.winner ? std::optional(color_of(*outcome.winner)) : std::nullopt,
            score ? std::optional(Score{score->first, score->second}) : std::nullopt,
            static_cast<Result::By>(outcome.reason)};
}

std::string time_of(game::TimeControl control) {
    return time_control_text(control.initial.count() / 1000, control.increment.count() / 1000);
}

game::Seat seat_of(const std::string& name) {
    return {text::encode(text::decode(name).substr(0, game::max_name_length))};
}

/// Turns a mover's value into Black's, and back.
int sign_of(const Position& position) { return position.to_move == Color::Black ? 1 : -1; }

void take_annotations(game::GameTree<Othello>& tree, const Annotations& notes) {
    std::vector<game::NodeId> ids;
    for (const auto& node : notes.nodes) {
        const auto id =
            ids.emplace_back(ids.empty() ? game::root : tree.add(ids[node.parent], node.move));
        tree.notes(id).comment = node.comment;
        if (node.lead && id != game::root)
            tree.set_value(id, {static_cast<int>(std::lround(*node.lead * game::Value::per_unit)) *
                                sign_of(tree.before(id))});
    }
}

void give_annotations(const game::GameTree<Othello>& tree, game::NodeId id, Annotations& notes,
                      std::size_t place) {
    notes.nodes[place].comment = tree[id].notes.comment;
    if (tree[id].value)
        notes.nodes[place].lead =
            1.0 * (tree[id].value->score * sign_of(tree.before(id))) / game::Value::per_unit;
    for (const game::NodeId child : tree[id].children)
        give_annotations(tree, child, notes, *notes.add(place, *tree[child].move));
}

std::string result_words(const std::optional<Result>& result) {
    if (!result) return text::tr("Unfinished.");
    if (result->score && result->by == Result::By::Play)
        return text::tr("Result: {}.", score_text(result));
    if (!result->winner) return text::tr("Draw.");
    return two_player::words::verdict(view::words::color(*result->winner),
                                      outcome_of(*result).reason);
}

}  // namespace

Record record_of(const Game& game, game::NodeId end, store::Timestamp when) {
    Record record;
    record.black = text::printable(game.seats.first.name);
    record.white = text::printable(game.seats.second.name);
    record.date = game.heading ? game.heading->date : store::local_time(when, "%Y-%m-%d");
    if (game.clock) {
        record.black_time = time_of(game.clock->controls.first);
        record.white_time = time_of(game.clock->controls.second);
    }
    record.set_start(game.setup.start);
    record.given_moves = game.opening.size();
    for (const Square square : game.tree.moves_to(end)) record.play(square);
    if (game.forfeit && game.forfeit->node == end)
        record.stated_result = result_of(game.forfeit->outcome, {});
    if (const auto& heading = game.heading) {
        record.event = heading->event;
        record.black_time = heading->time_controls.first;
        record.white_time = heading->time_controls.second;
        if (heading->result && heading->end == end)
            record.stated_result = result_of(*heading->result, heading->score);
    }
    return record;
}

Game game_of(const Record& record) {
    Game game{{{.seats = {seat_of(record.black), seat_of(record.white)}}, {record.start()}}};
    game.end = game.tree.add(game::root, record.moves());
    const auto given =
        std::span(record.moves()).first(std::min(record.given_moves, record.moves().size()));
    game.opening.assign(given.begin(), given.end());
    game.balanced = !given.empty();
    if (record.annotations) take_annotations(game.tree, *record.annotations);
    game.heading = {record.event, record.date, {}, {}, {record.black_time, record.white_time},
                    game.end};
    if (const auto result = record.result()) {
        game.heading->result = outcome_of(*result);
        if (result->score) game.heading->score = {result->score->black, result->score->white};
        if (result->winner && result->by != Result::By::Play)
            game.forfeit = {outcome_of(*result), game.end};
    }
    return game;
}

std::string caption_of(const Record& record) {
    return text::join(
        {result_words(record.result()), text::join({record.event, record.date}, ", ")}, " ");
}

std::string write_line(const Game& game, game::NodeId end, const std::string& extension) {
    const auto format = extension.empty() ? std::nullopt : format_named(extension.substr(1));
    if (!format)
        throw base::Refusal(
            text::tr("Type save and a file name that ends in .pgn, .sgf, .ggf or .txt."));
    return write_record(record_of(game, end, store::current_time()), *format);
}

std::string write_tree(const Game& game, game::NodeId end, const std::string& extension) {
    const auto format = extension.empty() ? std::nullopt : format_named(extension.substr(1));
    if (!format || format == Format::Transcript)
        throw base::Refusal(
            text::tr("Type export and a file name that ends in .pgn, .sgf or .ggf."));
    auto tree = game.tree;
    tree.promote(end);
    Annotations notes(game.setup.start);
    give_annotations(tree, game::root, notes, 0);
    auto record = record_of(game, end, store::current_time());
    record.annotations = std::make_shared<Annotations>(std::move(notes));
    return write_record(record, *format);
}

}  // namespace othello::records

files::Formats<othello::Othello> othello::formats_of(Othello) {
    const auto count_games = [](std::string_view content) {
        std::size_t count = 0;
        records::read_records(content, "", {[&](auto&&...) { ++count; }});
        return count;
    };
    return {records::write_line, records::write_tree, count_games, records::read_paste,
            records::lines_in_piece};
}
