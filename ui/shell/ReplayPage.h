#pragma once

#include "ui/kit/GameModule.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QSlider;
class QToolButton;

namespace ui::shell {

/// One stored game on its own board, with the controls that step through it.
class ReplayPage : public QWidget {
    Q_OBJECT

public:
    ReplayPage(const kit::GameModule& module, const core::common::SavedGame& game,
               kit::Services& services);

    const core::common::SavedGame& game() const { return m_game; }
    int step() const;
    void setStep(int step);

signals:
    void closeRequested();
    void reviewRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* titleRow(const kit::GameModule& module);
    QLayout* controlRow();
    void stepByHand(int step);
    void setPlaying(bool playing);

    core::common::SavedGame m_game;
    QSlider* m_slider;
    QLabel* m_position;
    QToolButton* m_play = nullptr;
    QTimer m_timer;
};

} // namespace ui::shell
