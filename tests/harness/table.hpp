#pragma once

#include <atomic>
#include <set>

#include "harness/files.hpp"
#include "harness/scripted_terminal.hpp"
#include "onitama/extras.hpp"
#include "othello/extras.hpp"
#include "play/app/launch.hpp"

namespace harness {

/// An engine that likes the first legal move by two units, and can be made to think until stopped.
template <class G>
struct FakeSearcher final : analysis::Searcher<G> {
    analysis::Analysis<G> search(const analysis::Query<G>& query, const analysis::StopFlag& stop,
                                 const typename FakeSearcher::OnUpdate& on_update) override {
        limits = query.limits;
        ++searches;
        searches.notify_all();
        if (stalls) {
            while (!stop.stop_requested()) std::this_thread::yield();
            ++stops;
        }
        analysis::Analysis<G> found;
        for (const auto& move : G::moves(query.state)) {
            if (std::ssize(found.lines) < query.limits.lines || move == query.also)
                found.lines.push_back({{move}, {found.lines.empty() ? 200 : 0, true}});
        }
        if (query.known) {
            const bool is_best = found.lines[0].moves[0] == query.known->moves[0];
            found.lines[0].value.score = query.known->value.score + (is_best ? 0 : 200);
        }
        if (amend) amend(query, found);
        if (on_update) on_update(found);
        return found;
    }

    std::function<void(const analysis::Query<G>&, analysis::Analysis<G>&)> amend;
    std::atomic<bool> stalls = false;
    std::atomic<int> searches = 0;
    std::atomic<int> stops = 0;
    analysis::Limits limits;
};

enum class Engine { Fake, Real };

/// Either game, with every extra, on a scripted terminal, with its own saved games.
template <class G>
struct Table {
    /// `lines` are typed first. Each must be accepted.
    explicit Table(std::initializer_list<std::string> lines = {}, const game::Plan<G>& plan = {},
                   Engine engine = Engine::Fake)
        : extras(coach(engine)), play(open(plan)) {
        for (const auto& line : lines) {
            say(line);
            if (shell.reply().kind == shell::Message::Kind::Refusal)
                throw std::logic_error(line + " was refused: " + shell.reply().text);
        }
        shell.dismiss();
    }

    /// As the program starts with these flags, on saved games that it may share with others.
    Table(const base::Path& saves, const std::map<std::string, std::string>& flags)
        : extras(coach(Engine::Fake)),
          archive(store::kind_of<G>(extras.for_play.opening_name), saves),
          play(launch(flags)) {}

    /// Submits a line and returns the reply.
    std::string say(std::string_view line) {
        shell.submit(line);
        return shell.reply().text;
    }

    /// Lets the engine finish, and returns the screen.
    std::string settle() {
        // The computer holds its move back for a moment of the script's time.
        for (base::Duration waited{};;) {
            const int seen = wakes;
            const auto patience = terminal.patience();
            if (!status().busy) return terminal.text();
            if (patience && waited < std::chrono::seconds(2)) {
                waited += *patience;
                terminal.pass_time(*patience);
            } else {
                wakes.wait(seen);
                waited = {};
            }
        }
    }

    shell::Status status() const { return shell.status(); }
    const game::Game<G>& game() const { return play.game(); }
    std::string moves() const { return game().tree.text_to(game().at); }

    /// The file of every played game with its name, to compare.
    std::map<std::string, std::string> files() const {
        std::map<std::string, std::string> all;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path())) {
            const bool is_study = entry.path().parent_path().filename() == "study";
            if (entry.path().extension() == ".json" && !is_study)
                all[entry.path()] = read_file(entry);
        }
        return all;
    }

    /// The moves and the result of every saved game.
    std::set<std::string> played() const {
        std::set<std::string> all;
        for (const auto& saved : archive.all()) {
            if (saved.is_study) continue;
            const auto game = archive.read(saved.path);
            all.insert(saved.id() + game.moves + "|" + game.redo + (game.result ? " over" : ""));
        }
        return all;
    }

    /// The newest saved game.
    game::Game<G> saved() const {
        return store::game_of<G>(archive.read(archive.all().at(0).path));
    }

    std::unique_ptr<analysis::Coach<G>> coach(Engine engine) {
        auto coach = make_coach(G(), 1);
        if (engine == Engine::Fake) coach->searcher.reset(searcher = new FakeSearcher<G>);
        return coach;
    }

    two_player::PlayMode<G>& open(const game::Plan<G>& plan) {
        shell.surroundings.full_screen = true;
        game::Chance<G> chance{{}, extras.for_play.balanced_opening};
        game::Arbiter<G> arbiter(plan, chance);
        return shell.push<two_player::PlayMode<G>>(std::move(arbiter), chance,
                                                   store::Autosave(archive, shell.writer, true),
                                                   extras.for_play);
    }

    two_player::PlayMode<G>& launch(const std::map<std::string, std::string>& flags) {
        app::Launcher<G> launcher(extras.for_play);
        for (const app::Option& flag : launcher.flags()) {
            if (flags.contains(flag.name)) flag.set(flags.at(flag.name));
        }
        shell.surroundings.full_screen = !launcher.plain;
        return launcher.begin_play(shell, archive);
    }

    void wake() {
        ++wakes;
        wakes.notify_all();
    }

    Folder folder;
    std::atomic<int> wakes = 0;
    FakeSearcher<G>* searcher = nullptr;
    extras::AllExtras<G> extras;
    store::Archive archive{store::kind_of<G>(extras.for_play.opening_name), folder / "saves"};
    shell::Shell shell{app::surroundings_of(extras.for_play, true, [this] { wake(); })};
    two_player::PlayMode<G>& play;
    ScriptedTerminal terminal{shell};
};

using OthelloTable = Table<othello::Othello>;
using OnitamaTable = Table<onitama::Onitama>;

}  // namespace harness
