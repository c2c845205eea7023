#include "othello/records/files/recording.hpp"

#include "othello/records/tags.hpp"
#include "othello/records/write.hpp"

namespace othello::records {
namespace {

using game::Outcome;

Outcome outcome_of(const Result& result) {
    return {result.winner ? std::optional(side_of(*result.winner)) : std::nullopt, result.by};
}

Result result_of(const Outcome& outcome, std::optional<game::PerSide<int>> score) {
    return {outcome.winner ? std::optional(color_of(*outcome.winner)) : std::nullopt,
            score ? std::optional(Score{score->first, score->second}) : std::nullopt,
            outcome.reason};
}

std::string time_of(game::TimeControl control) {
    return time_control_text(control.initial.count() / 1000, control.increment.count() / 1000);
}

/// A heading has no place for a margin that tells no score, so that waits among its tags.
constexpr const char* margin_tag = "ResultMargin";

void take_heading(Record& record, const game::Heading& heading, game::NodeId end) {
    record.event = heading.event;
    record.other_tags = heading.tags;
    if (heading.time_controls != game::PerSide<std::string>{}) {
        record.black_time = heading.time_controls.first;
        record.white_time = heading.time_controls.second;
    }
    if (heading.result && heading.end == end) {
        record.stated_result = result_of(*heading.result, heading.score);
        record.stated_result->margin = text::to_number<double>(tag_value(record, margin_tag));
    }
    std::erase_if(record.other_tags, [&](const game::Tag& tag) {
        return tag.name == margin_tag ||
               (heading.end != end && text::lower(tag.name) == "termination");
    });
}

std::string result_words(const std::optional<Result>& result) {
    if (!result) return text::tr("Unfinished.");
    if (result->score && result->by == Result::By::Rules)
        return text::tr("Result: {}.", score_text(result));
    if (!result->winner) return text::tr("Draw.");
    return two_player::words::verdict(color_name(*result->winner), result->by);
}

}  // namespace

Record record_of(const Game& game, game::NodeId end, store::Timestamp when) {
    Record record;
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
    if (game.heading) take_heading(record, *game.heading, end);
    record.black = files::whole_name("Black", game.seats.first, record.other_tags);
    record.white = files::whole_name("White", game.seats.second, record.other_tags);
    return record;
}

Record Formats::read_save(const store::Snapshot& save) {
    const auto game = store::game_of<Othello>(save);
    auto record = record_of(game, save.is_study ? game.end : game.at, save.saved_at);
    if (save.is_study) record.annotations = std::make_shared<Tree>(game.tree);
    return record;
}

Game Formats::game_of(const Record& record) {
    auto tags = record.other_tags;
    Game game{{{.seats = {files::seat_of("Black", record.black, tags),
                          files::seat_of("White", record.white, tags)}},
               {record.start()}}};
    if (record.annotations) game.tree = *record.annotations;
    game.end = game.tree.add(game::root, record.moves());
    const auto given =
        std::span(record.moves()).first(std::min(record.given_moves, record.moves().size()));
    game.opening.assign(given.begin(), given.end());
    game.balanced = !given.empty();
    game.heading = {record.event, record.date, {}, {}, {record.black_time, record.white_time},
                    game.end,     tags};
    if (const auto result = record.result()) {
        game.heading->result = outcome_of(*result);
        if (result->score) game.heading->score = {result->score->black, result->score->white};
        if (result->margin && !result->score)
            game.heading->tags.push_back({margin_tag, fmt::format("{}", *result->margin)});
        if (result->winner && result->by != Result::By::Rules)
            game.forfeit = {outcome_of(*result), game.end};
    }
    return game;
}

std::string Formats::caption_of(const Record& record) {
    return text::join(
        {result_words(record.result()), text::join({record.event, record.date}, ", ")}, " ");
}

std::string Formats::write_line(const Game& game, game::NodeId end, const std::string& extension) {
    const auto format = extension.empty() ? std::nullopt : format_named(extension.substr(1));
    if (!format)
        throw base::Refusal(
            text::tr("Type save and a file name that ends in .pgn, .sgf, .ggf or .txt."));
    return write_record(record_of(game, end, store::current_time()), *format);
}

std::string Formats::write_tree(const Game& game, game::NodeId end, const std::string& extension) {
    const auto format = extension.empty() ? std::nullopt : format_named(extension.substr(1));
    if (!format || format == Format::Transcript)
        throw base::Refusal(
            text::tr("Type export and a file name that ends in .pgn, .sgf or .ggf."));
    const auto tree = std::make_shared<Tree>(game.tree);
    tree->promote(end);
    auto record = record_of(game, end, store::current_time());
    record.annotations = tree;
    return write_record(record, *format);
}

}  // namespace othello::records
