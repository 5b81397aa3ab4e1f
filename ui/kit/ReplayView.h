#pragma once

#include <QWidget>

namespace ui::kit {

/// A stored game on its own board. History supplies the buttons, the slider and their keys.
class ReplayView : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    virtual int stepCount() const = 0;

    /// Shows the position after `step` steps, from 0 to stepCount().
    virtual void showStep(int step) = 0;

signals:
    /// The player picked a step inside the view.
    void stepRequested(int step);
};

} // namespace ui::kit
