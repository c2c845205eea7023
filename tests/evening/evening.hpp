#pragma once

#include "evening/guest.hpp"
#include "evening/notes_ledger.hpp"
#include "harness/shortage.hpp"

namespace evening {

template <class G>
bool follows_opening(const game::Game<G>& game, game::NodeId node) {
    const auto moves = game.tree.moves_to(node);
    return std::ranges::mismatch(moves, game.opening).in1 == moves.end();
}

template <class G>
SeenGame seen(const game::Game<G>& game, const std::string& id) {
    SeenGame found{.id = id,
                   .start = G::View::describe(game::Game<G>{{{}, game.setup}}).position,
                   .moves = game.tree.text_to(game.at),
                   .result = game.outcome(),
                   .has_begun = !follows_opening(game, game.at) || game.outcome(),
                   .fair = game.fair,
                   .level_follows = game.level_follows,
                   .arranged = G::is_arranged(game.setup),
                   .match_before = game.match_before};
    for (const game::Side side : game::both_sides)
        found.players[side] = {game.seats[side].name, game.seats[side].computer ? game.level : 0};
    for (const game::NodeId node : game.tree.subtree(game::root)) {
        if (game.tree[node].children.empty() && !follows_opening(game, node))
            found.lines.push_back(game.tree.text_to(node));
    }
    return found;
}

/// Makes the fake engine choose by its seed, and find a puzzle in most positions.
template <class G>
void vary(const analysis::Query<G>& query, analysis::Analysis<G>& found) {
    const auto legal = G::moves(query.state);
    if (query.limits.seed != 0) found.lines[0].moves = {legal[query.limits.seed % legal.size()]};
    for (auto& line : found.lines) line.value = {-600, true};
    const int plies = analysis::FillsUp<G> ? 0 : static_cast<int>(3 + legal.size() % 4 * 2);
    found.lines[0].value = {600, true, plies};
}

/// One or two programs on one folder, and people who do anything with them. Each step is drawn
/// from its own seed, and is followed by the ledger's checks.
template <class G>
class Evening {
public:
    /// What has been done, a line a step.
    std::string script;

    void step(std::uint64_t seed) {
        Dice dice(seed);
        if (dice.chance(2)) {
            current_ = 1 - current_;
            note("(the other window)");
        }
        if (dice.chance(disk_is_full_ ? 15 : 1)) {
            disk_is_full_ = !disk_is_full_;
            note(disk_is_full_ ? "(the disk fills up)" : "(the disk has room again)");
        }
        for (const Window& window : windows_) {
            if (window.table) open_.insert(window.last->id);
        }
        const bool starts = !window().table || window().table->shell.done() || dice.chance(2);
        const bool opens_file = !starts && dice.chance(3);
        if (opens_file) edit_club_file(dice);
        std::optional<harness::FullDisk> full_disk;
        if (disk_is_full_) full_disk.emplace();
        starts ? start(dice) : opens_file ? open_club_file(dice) : act(dice);
        observe(true);
        if (!table().shell.done() && (dice.chance(90) || !is_playing())) table().settle();
        if (!disk_is_full_ && warns(window())) wait_for_retry();
        observe(false);
        check_disk();
    }

private:
    struct Window {
        std::unique_ptr<harness::Table<G>> table;
        std::optional<SeenGame> last;
        int games_begun = -1;
        std::size_t nodes = 0;
        bool moved_for_computer = false;
        bool was_seating = false;
        std::map<std::string, SeenGame> owed_games;  ///< Played since the disk was last checked.
        std::set<std::string> owed_notes;
    };

    static bool warns(const Window& window) {
        return window.table && !window.table->status().save_warning.empty();
    }

    void wait_for_retry() {
        if (table().shell.done()) return;
        table().terminal.pass_time(std::chrono::seconds(2));
        if (warns(window()))
            throw Violation("a write is tried again", table().status().save_warning);
    }

    /// What a program could not write, it must print as it ends. That is the last of it.
    void close_window() {
        if (warns(window())) {
            table().shell.quit();
            const auto printed = table().shell.farewell().diagnostic;
            for (const std::string& one : window().owed_notes) {
                if (printed.find(one) != std::string::npos) notes_.written.erase(one);
            }
            check_disk();
        }
        window() = {};
    }

    /// Returns the comment if the board shows it. Only then does it count as written.
    std::string write_comment(Dice& dice) {
        auto word = fmt::format("note{}x", dice.below(1'000'000'000));
        if (table().status().caption == "Setup") return "";
        type("comment " + word);
        if (comment_shown().find(word) == std::string::npos) return "";
        notes_.written.insert(word);
        window().owed_notes.insert(word);
        return word;
    }

    std::string comment_shown() {
        const bool full_screen = std::exchange(table().shell.surroundings.full_screen, false);
        auto shown = table().status().situation;
        table().shell.surroundings.full_screen = full_screen;
        return shown;
    }

    /// The club's file always has the same moves. Its names and its remark change.
    void edit_club_file(Dice& dice) {
        if (!club_game_) {
            const game::Game<G> start{{{}, table().game().setup}};
            club_game_ = start.after(Guest<G>{table(), dice}.line_from(start.state(), 5));
        }
        remark_ = fmt::format("remark{}x", dice.below(1000));
        club_game_->seats.first.name = Guest<G>{table(), dice}.name();
        club_game_->tree.notes(game::root).comment = remark_;
        folder_.write("club.pgn",
                      files::Formats<G>::write_tree(*club_game_, club_game_->end, ".pgn"));
        note("(club.pgn now has " + remark_ + ", and the name " + club_game_->seats.first.name +
             ")");
    }

    void open_club_file(Dice& dice) {
        if (!is_playing() || club_game_->end == game::root) return;
        type("open " + folder_ / "club.pgn");
        if (is_playing()) return;
        const auto shown = comment_shown();
        if (harness::occurrences(text::replaced(shown, remark_, ""), "remark") > 0)
            throw Violation("a file is shown as it is today", shown);
        const bool is_settled =
            !warns(windows_[0]) && !warns(windows_[1]) && !notes_.may_have_erased;
        for (const std::string& one : club_notes_) {
            if (is_settled && notes_.written.contains(one) && harness::occurrences(shown, one) != 1)
                throw Violation("notes come back with their game, once",
                                fmt::format("{} in {}", one, shown));
        }
        club_notes_.insert(write_comment(dice));
    }

    Window& window() { return windows_[current_]; }
    harness::Table<G>& table() { return *window().table; }
    bool is_playing() { return table().shell.is_on_top(table().play); }
    void note(const std::string& line) { script += line + '\n'; }

    void type(const std::string& line) {
        note(line);
        window().was_seating |= line.starts_with("set");
        notes_.may_have_erased |=
            line == "comment -" || table().status().prompt.starts_with("Delete");
        table().say(line);
    }

    /// The program that was in this window is killed, unless it has something unwritten.
    void start(Dice& dice) {
        std::map<std::string, std::string> flags{{"seed", std::to_string(dice.below(3))}};
        if (dice.chance(30)) flags["plain"] = "yes";
        close_window();
        launch(flags);
        Guest<G> guest{table(), dice};
        for (std::size_t count = dice.below(6); count > 0; --count) flags.insert(guest.option());
        if (dice.chance(15)) flags["moves"] = guest.moves(table().game().state(), 200);
        try {
            launch(flags);
        } catch (const std::runtime_error&) {
            return note("(start with no options)");
        }
        std::string line = G::about.name;
        for (const auto& [name, value] : flags) line += fmt::format(" --{} '{}'", name, value);
        note("(start " + line + ")");
        observe(true);
        if (dice.chance(40)) type("resume");
    }

    void launch(const std::map<std::string, std::string>& flags) {
        window().table = std::make_unique<harness::Table<G>>(folder_ / "saves", flags);
        table().searcher->amend = vary<G>;
    }

    void act(Dice& dice) {
        Guest<G> guest{table(), dice, ids_, folder_.path()};
        window().was_seating |= table().status().caption == "Setup";
        const std::size_t roll = dice.below(100);
        if (roll < 12 && !is_playing())
            write_comment(dice);
        else if (roll < 32)
            type(guest.command());
        else if (roll < 50)
            type("set " + guest.setting());
        else if (roll < 60)
            type(!is_playing() ? "back" : table().game().outcome() ? "new" : "resign");
        else if (roll < 85)
            move(guest, dice);
        else if (roll < 88)
            paste(guest.record());
        else
            use_hands(dice);
        if (table().shell.asking()) type(dice.chance(85) ? "yes" : "no");
    }

    void move(Guest<G>& guest, Dice& dice) {
        if (!is_playing()) return type(guest.listed_move());
        const std::size_t most = dice.one_of(std::array{1, 1, 1, 3, 200, 200});
        const auto line = guest.moves(table().game().state(), most);
        dice.chance(80) ? type(line) : paste(line);
    }

    void paste(const std::string& text) {
        note("(paste " + text::replaced(text, "\n", " ") + ")");
        table().shell.paste(text);
        table().shell.clear_prompt();
    }

    /// A key, a click, or nothing for a while.
    void use_hands(Dice& dice) {
        using enum terminal::Key;
        const auto key = dice.one_of(std::array{Enter, Enter, Escape, Tab, Up, Down, Left, Right,
                                                Home, End, Click, Click, Redraw, Redraw});
        const terminal::Point where{static_cast<int>(dice.below(80)),
                                    static_cast<int>(dice.below(24))};
        if (key == Redraw) {
            note("(four minutes pass)");
            table().terminal.pass_time(std::chrono::minutes(4));
            observe(false);
        } else if (table().shell.surroundings.full_screen) {
            note(fmt::format("(key {} at {},{})", static_cast<int>(key), where.x, where.y));
            table().shell.handle({key, 0, where}, {80, 24});
        }
    }

    /// The computer moves only while time passes. Any other new move is a person's.
    void observe(bool by_person) {
        const auto& game = table().game();
        SeenProgram now{seen(game, table().play.autosave().path().stem())};
        const int games_begun = table().play.games_begun();
        now.is_another_game = std::exchange(window().games_begun, games_begun) != games_begun;
        if (now.is_another_game) take_over(now);
        for (game::NodeId node = window().nodes; by_person && node < game.tree.size(); ++node) {
            if (now.game.players[G::mover(game.tree.before(node))].level > 0 &&
                !follows_opening(game, node))
                window().moved_for_computer = true;
        }
        window().nodes = game.tree.size();
        now.game.moved_for_computer = window().moved_for_computer;
        now.was_seating = window().was_seating || now.was_resumed;
        window().was_seating = now.is_another_game ? now.was_resumed : now.was_seating;
        window().owed_games[now.game.id] = now.game;
        if (!now.game.id.empty()) window().owed_games.erase("");
        ledger_.check_program(std::exchange(window().last, now.game), now);
    }

    /// A game that was resumed, or copied from the other window, has a past of its own.
    void take_over(SeenProgram& now) {
        const auto& reply = table().shell.reply().text;
        const bool is_copy = reply.find("open elsewhere") != std::string::npos;
        now.was_resumed = is_copy || reply.find("Resumed game") != std::string::npos;
        window().nodes = now.was_resumed ? table().game().tree.size() : 1;
        const auto is_original = [&](const std::string& id) {
            const SeenGame& file = files_.at(id);
            if (!is_copy) return id == now.game.id;
            return open_.contains(id) && file.lines == now.game.lines &&
                   file.moves == now.game.moves &&
                   file.players.first.level == now.game.players.first.level &&
                   file.players.second.level == now.game.players.second.level;
        };
        window().moved_for_computer =
            now.was_resumed && std::ranges::any_of(ids_, [&](const std::string& id) {
                return is_original(id) && ledger_.moved_for_computer(id);
            });
    }

    /// While a warning stands, the disk may lag behind.
    void check_disk() {
        const bool results_changed = read_files();
        ledger_.check_files(files_, open_);
        if (!warns(window())) {
            for (const auto& [id, game] : std::exchange(window().owed_games, {}))
                ledger_.check_saved(game);
            window().owed_notes.clear();
        }
        if (!warns(windows_[0]) && !warns(windows_[1])) {
            notes_.check(folder_ / "saves/study");
            open_.clear();
        }
        if (results_changed) ledger_.check_standings(store::standings_of(table().archive.all()));
    }

    /// Reads those that have changed. True if a finished game was among them.
    bool read_files() {
        bool results_changed = false;
        std::map<std::string, SeenGame> files;
        for (const char* name : {"saves", "saves/finished"}) {
            std::error_code missing;
            for (const auto& entry : std::filesystem::directory_iterator(folder_ / name, missing)) {
                if (entry.path().extension() != ".json") continue;
                const std::string id = entry.path().stem();
                if (std::ranges::count(ids_, id) == 0) ids_.push_back(id);
                const auto content = harness::read_file(entry);
                const bool changed = std::exchange(contents_[id], content) != content;
                files[id] =
                    changed ? seen(store::game_of<G>(table().archive.read(entry)), id) : files_[id];
                results_changed |= changed && (files[id].result || files_[id].result);
            }
        }
        files_ = std::move(files);
        return results_changed;
    }

    harness::Folder folder_;
    std::array<Window, 2> windows_;
    std::size_t current_ = 0;
    bool disk_is_full_ = false;
    std::set<std::string>
        open_;  ///< The games that have been on a board since the disk was last up to date.
    Ledger ledger_;
    NotesLedger notes_;

    std::optional<game::Game<G>> club_game_;
    std::string remark_;
    std::set<std::string> club_notes_;
    std::vector<std::string> ids_;  ///< In the order in which they were first saved.
    std::map<std::string, std::string> contents_;
    std::map<std::string, SeenGame> files_;
};

}  // namespace evening
