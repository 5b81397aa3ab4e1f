#pragma once

#include "core/omok/Game.h"
#include "core/omok/engine/Hint.h"
#include "ui/kit/GamePage.h"
#include "ui/kit/Services.h"
#include "ui/omok/common/NamedGame.h"

#include <QMap>

#include <optional>

class QAbstractButton;
class QVBoxLayout;

namespace ui::kit {
class Notice;
}

namespace ui::omok {

class BoardView;

/// One tab of the omok page: a board of its own, and a column of panels beside it. It is made when
/// first shown and lives as long as the page, so a game goes on while another tab is in front.
class Mode : public QWidget {
    Q_OBJECT

public:
    explicit Mode(kit::Services& services);

    BoardView& board() const { return *m_board; }
    /// For hints, refusals and results. Add it to the column, below any buttons that it would push.
    kit::Notice& notice() const { return *m_notice; }

    /// The page passes on each request that is meant for this mode, after showing it.
    virtual void launch(const kit::Launch& /*request*/) {}
    /// The page passes on another mode's studyRequested().
    virtual void study(const NamedGame& /*game*/) {}
    /// What the board shows, for saving and copying.
    virtual std::optional<NamedGame> currentGame() const { return std::nullopt; }

    /// A plain launch should come here, as when another person is waiting at this table.
    virtual bool wantsFront() const { return false; }

    /// As for kit::GamePage. Every mode that exists is asked about quitting, in front or not.
    virtual bool stepBack() { return false; }
    virtual bool mayQuit() { return true; }

signals:
    /// Asks the page to review this game in the analysis mode.
    void studyRequested(const ui::omok::NamedGame& game);
    /// Marks the way to this mode, if it is not in front.
    void attentionWanted();

protected:
    kit::Services& services() const { return m_services; }
    QVBoxLayout& column() const { return *m_column; }

    /// Makes a letter press `button` while it is shown and enabled, in any input mode.
    void bindKey(Qt::Key key, QAbstractButton* button);
    /// The key as bindKey() names it; Qt::Key_unknown for a chord or a held key's repeats.
    static Qt::Key commandKey(const QKeyEvent& event);

    /// Plays the waiting music while this mode is on screen.
    void setWaitingForGame(bool waiting);

    /// Clicks for the game's last move and tells screen readers of it.
    void presentMove(const core::omok::Game& game);
    void presentRefusal(core::omok::Refusal refusal, core::omok::Point move);
    void presentHint(const core::omok::engine::Hint& hint);
    void presentDamagedSave();
    /// Applause for a win, which for a `player` of Stone::None is anyone's.
    void playResultSound(const core::omok::Outcome& outcome, core::omok::Stone player);

    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    kit::Services& m_services;
    BoardView* m_board;
    QVBoxLayout* m_column;
    kit::Notice* m_notice;
    QMap<Qt::Key, QAbstractButton*> m_keys;
    bool m_waitingForGame = false;
};

} // namespace ui::omok
