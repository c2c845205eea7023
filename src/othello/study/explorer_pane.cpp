#include "othello/study/explorer_pane.hpp"

#include "extras/records/files/open_file.hpp"
#include "othello/extras.hpp"
#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace othello::explorer {
namespace {

using openings::Findings;
using openings::Visit;
using text::tr;
using text::trn;

std::string table_row(const std::array<std::string, 5>& cells) {
    std::string row = text::padded(cells[0], 5);
    for (std::size_t i = 1; i < cells.size(); ++i)
        row += text::padded("", 8 - text::width(cells[i])) + cells[i];
    return row;
}

std::string shares_row(const openings::Continuation& line) {
    const auto share = [&](std::size_t count) {
        return fmt::format("{}%", (200 * count + line.games) / (2 * line.games));
    };
    return table_row({to_string(line.move), std::to_string(line.games), share(line.black_wins),
                      share(line.draws), share(line.white_wins)});
}

/// A player's name without the first names, which WTHOR puts last.
std::string surname(const std::string& name) {
    return name.empty() ? "?" : text::wrap(name, 12).front();
}

/// The filter in words, as "Tamenori as Black, since 2010".
std::string in_words(const openings::Filter& filter) {
    const auto name = text::excerpt(filter.player);
    const auto who =
        filter.as && !name.empty() ? tr("{} as {}", name, color_name(*filter.as)) : name;
    return text::join({who, filter.since ? tr("since {}", *filter.since) : ""}, ", ");
}

/// Shows what a library's games played in the study board's position, and opens those games.
class ExplorerPane final : public study::SidePane {
public:
    ExplorerPane(study::StudyMode<Othello>& study, std::shared_ptr<const Library> library,
                 std::vector<std::size_t> distinct, const openings::Filter& filter)
        : study_(study), library_(std::move(library)), distinct_(std::move(distinct)) {
        filter_by(filter);
    }

    /// Adds the pane's labels: the filter, a table of the moves played, and the latest games.
    void add_to(shell::Labels& labels, terminal::Rect area) override {
        namespace styles = shell::styles;
        const auto& [moves, visits] = findings();
        int y = area.y;
        const auto add = [&](std::string words, terminal::Style style, std::function<void()> go) {
            labels.add_within(area.right(),
                              {{area.x, y++}, std::move(words), style, std::move(go)});
        };
        if (!in_words(filter_).empty()) add(in_words(filter_), styles::strong, {});
        if (visits.empty()) return add(tr("No game reached this position."), styles::quiet, {});
        const int height = area.bottom() - y;
        const int rows = std::min(static_cast<int>(moves.size()), height - (height > 8 ? 4 : 1));
        add(table_row({tr("Move"), tr("Games"), tr("Black"), tr("Drawn"), tr("White")}),
            styles::quiet, {});
        for (int row = 0; row < rows; ++row)
            add(shares_row(moves[row]), {},
                [this, move = moves[row].move] { study_.play_moves(std::array{move}); });
        if (height - rows > 5) ++y;
        if (area.bottom() - y < 2) return;
        add(trn("{} game; type games to list it", "{} games; type games to list them",
                visits.size()),
            styles::quiet, {});
        // The last games in the files come first, since those are usually the latest.
        for (auto visit = visits.rbegin(); visit != visits.rend() && y < area.bottom(); ++visit)
            add(game_row(visit->game), {}, [this, chosen = *visit] { open(chosen); });
    }

    /// A line for each move: the games, Black's wins, the draws and White's wins.
    std::string text() override {
        const auto& [moves, visits] = findings();
        const auto filter = in_words(filter_).empty() ? "" : tr("Games of: {}", in_words(filter_));
        if (visits.empty()) return text::join({filter, tr("No game reached this position.")}, "\n");
        std::vector<std::string> lines{
            filter, trn("Reached in {} game. Move, games, Black's wins, draws, White's wins:",
                        "Reached in {} games. Move, games, Black's wins, draws, White's wins:",
                        visits.size())};
        for (const auto& line : moves)
            lines.push_back(fmt::format("{} {} {} {} {}", to_string(line.move), line.games,
                                        line.black_wins, line.draws, line.white_wins));
        return text::join(lines, "\n");
    }

    shell::Commands commands() override {
        using enum shell::Command::Trait;
        const auto player = [this](std::string_view name) {
            const bool anyone = name.empty() || two_player::is_none(name);
            filter_by({anyone ? "" : std::string(text::unquoted(name)), {}, filter_.since});
        };
        const auto as = [this](std::string_view color) {
            if (filter_.player.empty()) throw base::Refusal(tr("Type player and a name first."));
            std::optional<Color> side;
            if (!color.empty() && !two_player::is_none(color))
                side = static_cast<Color>(two_player::parse_choice(color, {"black", "white"}));
            filter_by({filter_.player, side, filter_.since});
        };
        const auto since = [this](auto year) {
            filter_by({filter_.player, filter_.as, parse_year(year)});
        };
        return {{"player [NAME]", tr("count only that player's games"), player, Basic},
                {"as [black|white]", tr("and only those with that colour"), as, TakesArgument},
                {"since [YEAR]", tr("count only the games from that year on"), since},
                {"games", tr("list the games that reached this position"),
                 [this](auto) { list_games(); }, Basic}};
    }

private:
    void filter_by(const openings::Filter& filter) {
        filter_ = filter;
        selected_ = openings::select(games_, distinct_, filter);
        position_.reset();
    }

    /// The moves and games of the board's position. They are cached until the position changes.
    const Findings& findings() {
        const Position& position = study_.game().state();
        if (position_ != position) findings_ = openings::explore(games_, selected_, position);
        position_ = position;
        return findings_;
    }

    std::string game_row(std::size_t game) const {
        const auto tags = games_.fields(game);
        return fmt::format("{} {} {} {}", text::padded(surname(tags.black), 12),
                           text::padded(surname(tags.white), 12),
                           text::padded(pgn::result_text(tags.stated_result), 5),
                           tags.date.substr(0, 4));
    }

    void list_games() {
        const auto visits = findings().visits;
        if (visits.empty()) throw base::Refusal(tr("No game reached this position."));
        shell::Shell& shell = study_.shell();
        const auto rows = records::Formats::list(library_->name, games_, library_->numbers,
                                                 shell.surroundings.full_screen);
        shell.push<shell::Picker>(shell::Choices{
            library_->name, rows.heading, visits.size(),
            [rows, visits](std::size_t index) { return rows.row(visits[index].game); },
            [this, visits](std::size_t index) { open(visits[index]); }});
    }

    void open(Visit visit) const {
        const auto record = openings::game_of(games_, visit);
        auto game = records::Formats::game_of(record);
        game.at = game.line()[visit.ply];
        files::show_record(study_.play(), study_.studies(),
                           {game, records::Formats::caption_of(record)});
    }

    study::StudyMode<Othello>& study_;
    std::shared_ptr<const Library> library_;
    const records::PackedGames& games_ = library_->games;
    openings::Filter filter_;
    std::vector<std::size_t> distinct_;
    std::vector<std::size_t> selected_;
    std::optional<Position> position_;
    Findings findings_;
};

}  // namespace

void open(two_player::PlayMode<Othello>& play, study::Studies<Othello>& studies,
          const view::Game& game, const std::shared_ptr<const Library>& library,
          const openings::Filter& filter) {
    const auto distinct = openings::distinct(library->games, library->file_starts);
    const auto count = trn("{} game", "{} games", distinct.size());
    auto& study = studies.open(play, {.game = game, .caption = library->name + ": " + count});
    study.show_pane(std::make_unique<ExplorerPane>(study, library, distinct, filter));
}

shell::Command command(two_player::PlayMode<Othello>& play, study::Studies<Othello>& studies,
                       const view::Game& game) {
    const auto run = [&](const files::OpenRequest& how, const files::Report& report) {
        play.refuse_in_fair_game();
        const auto library =
            std::make_shared<const Library>(std::vector{how.path}, files::Selection{}, report);
        const view::Game position = view::Game{game.plan()}.after(game.tree.moves_to(game.at));
        if (library->games.size() == 0) return;
        if (&game == &play.game()) play.shell().say(play.use(game::Aid::Study));
        open(play, studies, position, library, {});
    };
    return files::file_command({"explore FILE", tr("see what its games played here")}, run);
}

std::optional<int> parse_year(std::string_view value) {
    if (value.empty() || two_player::is_none(value)) return std::nullopt;
    return static_cast<int>(two_player::parse_number(value, 1000, 9999));
}

}  // namespace othello::explorer
