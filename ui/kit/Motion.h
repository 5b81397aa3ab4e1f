#pragma once

#include <QVariantAnimation>

namespace ui::kit {

/// Every animation's length as a share of the normal; 0 turns motion off.
void setMotionPercent(int percent);

/// How long something that normally takes `milliseconds` takes under the player's setting.
int motionMs(int milliseconds);

/// A number that eases from 0 to 1 while repainting a widget. At rest it is 1.
class Tween : public QVariantAnimation {
    Q_OBJECT

public:
    explicit Tween(QWidget* view, QEasingCurve::Type easing = QEasingCurve::OutCubic);

    /// Starts again from 0. With motion off it ends, and emits finished(), before returning.
    void play(int milliseconds);

    /// Jumps to the end, emitting finished() if it was running.
    void finish();

    bool running() const { return state() == Running; }
    double progress() const { return running() ? currentValue().toDouble() : 1.0; }
};

} // namespace ui::kit
