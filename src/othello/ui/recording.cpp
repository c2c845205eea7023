#include "othello/ui/recording.hpp"

#include "base/strings.hpp"
#include "base/translate.hpp"
#include "base/unicode.hpp"
#include "othello/records/write.hpp"
#include "othello/ui/game.hpp"
#include "othello/ui/words.hpp"
#include "play/table/words.hpp"

namespace othello::ui {
namespace {

using play::Outcome;
using records::Result;

std::string seat_name(const std::string& name) {
    return text::encode(text::decode(name).substr(0, play::max_name_length));
}

std::string result_words(const std::optional<Result>& result) {
    if (!result) return text::tr("Unfinished.");
    if (result->score && result->by == Result::By::Play)
        return text::tr("Result: {}.", score_text(result));
    if (!result->winner) return text::tr("Draw.");
    constexpr std::array reasons{Outcome::Reason::Rules, Outcome::Reason::Resignation,
                                 Outcome::Reason::Time};
    return play::words::verdict(words::color(*result->winner),
                                reasons[static_cast<int>(result->by)]);
}

}  // namespace

records::Record record_of(const play::Contest& contest, play::Timestamp when) {
    const auto& game = dynamic_cast<const Game&>(*contest.game);
    records::Record record;
    record.black = text::printable(contest.names.first);
    record.white = text::printable(contest.names.second);
    record.date = play::local_time(when, "{:%Y-%m-%d}");
    record.set_start(game.start());
    for (const Square square : game.history().played()) record.play(square);
    if (const auto forfeit = contest.forfeit) {
        const auto by =
            forfeit->reason == Outcome::Reason::Time ? Result::By::Time : Result::By::Resignation;
        record.stated_result = {color_of(*forfeit->winner), {}, by};
    }
    return record;
}

play::Contest contest_of(const records::Record& record) {
    auto game = std::make_unique<Game>(record.start());
    for (const Square square : record.moves()) game->play(to_string(square));
    game->go_to(0);
    return {std::move(game), {seat_name(record.black), seat_name(record.white)}};
}

std::string caption_of(const records::Record& record) {
    return text::join(
        {result_words(record.result()), text::join({record.event, record.date}, ", ")}, " ");
}

}  // namespace othello::ui
