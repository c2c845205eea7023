#include "othello/records/files/recording.hpp"

#include "othello/records/fields.hpp"
#include "othello/records/write.hpp"

namespace othello::records {
namespace {

std::string time_of(game::TimeControl control) {
    return time_control_text(control.initial.count() / 1000, control.increment.count() / 1000);
}

/// The tag in which a study keeps a result's margin, when the final disc counts are unknown.
constexpr const char* margin_tag = "ResultMargin";

std::string result_words(const std::optional<Result>& result) {
    if (!result) return text::tr("Unfinished.");
    if (result->score && result->by == Result::By::Rules)
        return text::tr("Result: {}.", pgn::result_text(result));
    if (!result->winner) return text::tr("Draw.");
    return two_player::words::verdict(color_name(color_of(*result->winner)), result->by);
}

}  // namespace

Record record_of(const Game& game, game::NodeId end, store::Timestamp when) {
    Record record(
        game.setup.start,
        {game.heading.value_or(game::Heading{.date = store::local_time(when, "%Y-%m-%d")})});
    if (game.clock && record.time_controls == game::PerSide<std::string>{})
        record.time_controls = {time_of(game.clock->controls.first),
                                time_of(game.clock->controls.second)};
    record.given_moves = game.opening.size();
    for (const Square square : game.tree.moves_to(end)) record.play(square);
    const bool is_stated_line = record.result_node == end;
    if (is_stated_line && record.stated_result)
        record.stated_result->margin = text::to_number<double>(tag_value(record, margin_tag));
    else if (game.forfeit && game.forfeit->node == end)
        record.stated_result = {game.forfeit->outcome.winner, {}, game.forfeit->outcome.reason};
    else
        record.stated_result.reset();
    std::erase_if(record.tags, [&](const game::Tag& tag) {
        return tag.name == margin_tag ||
               (!is_stated_line && text::lower(tag.name) == "termination");
    });
    record.black = files::whole_name("Black", game.seats.first, record.tags);
    record.white = files::whole_name("White", game.seats.second, record.tags);
    return record;
}

Record Formats::read_save(const store::Snapshot& save) {
    const auto game = store::game_of<Othello>(save);
    auto record = record_of(game, save.is_study ? game.end : game.at, save.saved_at);
    if (save.is_study) record.annotations = std::make_shared<Tree>(game.tree);
    return record;
}

Game Formats::game_of(const Record& record) {
    game::Heading heading = record;
    Game game{{{.seats = {files::seat_of("Black", record.black, heading.tags),
                          files::seat_of("White", record.white, heading.tags)}},
               {record.start()}}};
    if (record.annotations) game.tree = *record.annotations;
    game.end = game.tree.add(game::root, record.moves());
    const auto given =
        std::span(record.moves()).first(std::min(record.given_moves, record.moves().size()));
    game.opening.assign(given.begin(), given.end());
    game.balanced = !given.empty();
    heading.result_node = game.end;
    const auto result = heading.stated_result = record.result();
    if (result && result->margin && !result->score)
        heading.tags.push_back({margin_tag, fmt::format("{}", *result->margin)});
    if (result && result->winner && result->by != Result::By::Rules)
        game.forfeit = {result->outcome(), game.end};
    game.heading = heading;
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
