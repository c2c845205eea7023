#pragma once

#include "play/screens/pager.hpp"
#include "play/screens/prompt.hpp"
#include "play/screens/screen.hpp"
#include "play/session/session.hpp"

namespace play {

enum class Scale { Compact, Normal, Large };

/// The part of the terminal that a game uses. Board and panel hang from its top; messages, the
/// prompt and the line of help stand on its bottom.
struct Frame {
    terminal::Rect area;
    Scale scale = Scale::Normal;
};

/// The full-screen face of a session. Each game adds its board, and how moves are picked on it.
class GameScreen : public Screen {
public:
    GameScreen(Session& session, std::string title, terminal::Size smallest_size)
        : session_(session), title_(std::move(title)), smallest_size_(smallest_size) {}

    void draw(terminal::Canvas& canvas) const override;
    void handle(const terminal::Event& event, terminal::Size size) override;
    bool done() const override { return session_.done(); }
    void tick(base::Time now) override;
    base::Timeout patience() const override { return session_.patience(); }

protected:
    virtual void draw_game(terminal::Canvas& canvas, const Frame& frame) const = 0;
    /// How to make a move, for the line of help.
    virtual std::string instructions() const = 0;
    virtual std::string help_line(Scale scale) const;

    /// Takes arrows, clicks and the like, and Enter on an empty prompt.
    virtual void point(const terminal::Event& event, const Frame& frame) = 0;
    virtual void forget_selection() = 0;

    std::string typed() const { return prompt_.line(); }

    /// Sends a line to the session in place of what was being typed.
    void submit(const std::string& line);

private:
    std::optional<Frame> frame_for(terminal::Size size) const;
    void draw_header(terminal::Canvas& canvas, const Frame& frame) const;
    void draw_footer(terminal::Canvas& canvas, const Frame& frame) const;
    bool showing_page() const { return session_.reply().kind == Message::Kind::Page; }
    void handle_page(const terminal::Event& event, const std::optional<Frame>& frame);
    void handle_game(const terminal::Event& event, const std::optional<Frame>& frame);

    Session& session_;
    std::string title_;
    terminal::Size smallest_size_;
    Prompt prompt_;
    Pager pager_;
    std::size_t revision_ = 0;
};

}  // namespace play
