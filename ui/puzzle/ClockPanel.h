#pragma once

#include "ui/kit/Widgets.h"

#include <QTimer>

namespace ui::puzzle {

class Controller;

/// The time, the move count, the pace and the pause button.
class ClockPanel : public kit::Panel {
    Q_OBJECT

public:
    explicit ClockPanel(Controller& controller);

private:
    void refresh();
    void showTime();

    Controller& m_controller;
    QLabel* m_time;
    QLabel* m_moves;
    QLabel* m_pace;
    QLabel* m_practice;
    QToolButton* m_pause;
    QTimer m_ticker;
};

} // namespace ui::puzzle
