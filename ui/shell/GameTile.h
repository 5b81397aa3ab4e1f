#pragma once

#include "ui/kit/GameModule.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace ui::shell {

/// A game on the home page. A click anywhere on it plays.
class GameTile : public QFrame {
    Q_OBJECT

public:
    explicit GameTile(const kit::GameModule& game);

    /// Reads the results, and whether there is a game to resume.
    void refresh(kit::Services& services);

signals:
    void chosen();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showAction(bool resumable);

    const kit::GameModule& m_game;
    QWidget* m_cover;
    QWidget* m_words;
    QLabel* m_summary;
    QPushButton* m_play;
};

} // namespace ui::shell
