#pragma once

#include "extras/study/overlay.hpp"
#include "support/base/unicode.hpp"
#include "support/base/writer.hpp"

namespace study {

/// Keeps the overlay of one study on disk. Each edit is made to what the file holds at that
/// moment, so two programs on one study lose nothing. It must outlive the writer.
template <game::Rules G>
class Notebook {
public:
    using Game = game::Game<G>;
    using Tree = game::GameTree<G>;

    /// With an empty `id` there is no file, and the notes last until the program ends.
    Notebook(const store::Archive& archive, std::string id, base::Writer& writer)
        : kind_(archive.kind()),
          file_{archive.study_place(id)},
          id_(std::move(id)),
          writer_(writer) {}

    const std::string& id() const { return id_; }
    bool is_on_disk() const { return !id_.empty() && file_.exists(); }

    /// Names the file and the cause, if it could not be read.
    const std::string& problem() const { return problem_; }

    /// The game's tree with the overlay on it. Its nodes have the ids that the game gave them.
    const Tree& tree() const { return *tree_; }

    /// Takes the game that the notes are about, as its file or its players have it now.
    void open(const Game& game) {
        source_ = game;
        source_->at = game.end;
        source_->clock.reset();
        read();
    }

    /// Takes in what another program may have written.
    void read() {
        Overlay<G> overlay{Tree(G::start(source_->setup))};
        problem_.clear();
        try {
            if (!id_.empty()) file_.read([&](auto content) { overlay = parse(content); });
        } catch (const std::runtime_error& error) {
            problem_ = text::printable(error.what());
        }
        for (const store::Edit& edit : unsaved_) overlay.make(edit, source_->tree);
        tree_ = overlay.over(source_->tree);
    }

    void write(store::Edit edit) {
        unsaved_.push_back(std::move(edit));
        if (!id_.empty())
            writer_.write({"study " + id_, [this] { save(); }, not_saved,
                           [this] { return in_words(unsaved_); }});
        if (!unsaved_.empty()) read();
    }

private:
    Overlay<G> parse(std::string_view content) const {
        const auto snapshot = parse_study(content, kind_, store::setup_fields(*source_));
        Overlay<G> overlay{store::game_of<G>(snapshot).tree, snapshot.overrides};
        Tree trial = overlay.own;
        for (const store::Edit& edit : overlay.overrides)
            store::replay(trial, game::root, edit.moves, "overrides");
        if (snapshot.source) overlay.keep_order_of_copy();
        if (snapshot.source &&
            snapshot.source == format_3_fingerprint(store::snapshot_of(*source_), kind_))
            overlay.keep_erasures_of_copy(source_->tree);
        return overlay;
    }

    void save() {
        Overlay<G> overlay{Tree(G::start(source_->setup))};
        file_.update([&](auto content) { overlay = parse(content); },
                     [&] {
                         for (const store::Edit& edit : unsaved_) overlay.make(edit, source_->tree);
                         return to_json(snapshot_of(overlay), kind_);
                     });
        unsaved_.clear();
        tree_ = overlay.over(source_->tree);
    }

    /// The file has the game's players and moves too, so that it can be opened by its id alone.
    store::Snapshot snapshot_of(const Overlay<G>& overlay) const {
        Game game = *source_;
        game.tree = overlay.own;
        game.at = game.end = game.tree.add(game::root, source_->tree.moves_to(source_->end));
        if (game.forfeit && game.forfeit->node == source_->end)
            game.forfeit->node = game.end;
        else
            game.forfeit.reset();
        auto snapshot = store::snapshot_of(game);
        snapshot.overrides = overlay.overrides;
        snapshot.saved_at = store::current_time();
        snapshot.is_study = true;
        return snapshot;
    }

    store::Kind kind_;
    store::StoredFile file_;
    std::string id_;
    base::Writer& writer_;
    std::optional<Game> source_;
    std::optional<Tree> tree_;
    std::vector<store::Edit> unsaved_;
    std::string problem_;
};

}  // namespace study
