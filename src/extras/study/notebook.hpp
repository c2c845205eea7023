#pragma once

#include "play/store/snapshot.hpp"
#include "play/store/study_file.hpp"

namespace study {

/// What has been written on one study board: variations, comments and marks. Each edit is made to
/// what the file holds at that moment, so two programs on one study lose nothing.
template <game::Rules G>
class Notebook {
public:
    using Game = game::Game<G>;
    using Tree = game::GameTree<G>;
    using Edit = std::function<void(Tree&)>;

    explicit Notebook(store::StudyFile file) : file_(std::move(file)) {}

    /// The game that the notes are about, as its own file or its players have it now. A `record`
    /// may have notes of its own, which are taken in again only when they have changed.
    void open(const Game& game, bool record) {
        source_ = game;
        source_->at = game.end;
        source_->clock.reset();
        source_mark_ = record ? store::fingerprint(store::snapshot_of(*source_), file_.kind()) : "";
        read();
    }

    /// The game's tree with all the notes. Its nodes have the ids that the game gave them.
    const Tree& tree() const { return *tree_; }

    const store::StudyFile& file() const { return file_; }

    /// Takes in what another program may have written.
    void read() { take_in(file_.read(store::setup_fields(*source_))); }

    /// Never throws for a disk's sake: the file has a warning, and the edit is tried again.
    void write(Edit edit) {
        unsaved_.push_back(std::move(edit));
        save();
    }

    void save() {
        if (unsaved_.empty()) return;
        const bool saved = file_.update(store::setup_fields(*source_), [this](const auto& kept) {
            take_in(kept);
            Game whole = *source_;
            whole.tree = *tree_;
            auto snapshot = store::snapshot_of(whole);
            snapshot.source = source_mark_.empty() ? kept_mark_ : source_mark_;
            return snapshot;
        });
        saved ? unsaved_.clear() : read();
    }

private:
    void take_in(const std::optional<store::Snapshot>& snapshot) {
        tree_ = source_->tree;
        if (snapshot) {
            Tree kept = store::game_of<G>(*snapshot).tree;
            if (source_mark_.empty() || source_mark_ != snapshot->source) kept.merge(*tree_);
            tree_->keep_only(kept);
            tree_->graft(kept);
            kept_mark_ = snapshot->source;
        }
        for (const Edit& edit : unsaved_) edit(*tree_);
    }

    store::StudyFile file_;
    std::optional<Game> source_;
    std::string source_mark_;
    std::string kept_mark_;
    std::optional<Tree> tree_;
    std::vector<Edit> unsaved_;
};

}  // namespace study
