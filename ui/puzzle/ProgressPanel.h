#pragma once

#include "ui/kit/Widgets.h"
#include "ui/puzzle/Coach.h"

#include <QTimer>

namespace ui::puzzle {

/// What the coach is doing, with a button to cancel it. Shown only once the work has taken a while.
class ProgressPanel : public kit::Panel {
    Q_OBJECT

public:
    explicit ProgressPanel(Coach& coach);

private:
    QString taskText() const;

    Coach::Task m_task = Coach::Task::Solving;
    QTimer m_delay;
};

} // namespace ui::puzzle
