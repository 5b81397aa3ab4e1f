#include "ui/kit/Motion.h"

#include <QWidget>

namespace ui::kit {

namespace {

int motionPercentInForce = 100;

} // namespace

void setMotionPercent(int percent)
{
    motionPercentInForce = percent;
}

int motionMs(int milliseconds)
{
    return milliseconds * motionPercentInForce / 100;
}

Tween::Tween(QWidget* view, QEasingCurve::Type easing) : QVariantAnimation(view)
{
    setStartValue(0.0);
    setEndValue(1.0);
    setEasingCurve(easing);
    connect(this, &Tween::valueChanged, view, qOverload<>(&QWidget::update));
    connect(this, &Tween::finished, view, qOverload<>(&QWidget::update));
}

void Tween::play(int milliseconds)
{
    stop();
    setDuration(motionMs(milliseconds));
    start();
}

void Tween::finish()
{
    if (running())
        setCurrentTime(duration());
}

} // namespace ui::kit
