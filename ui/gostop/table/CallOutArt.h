#pragma once

#include "ui/gostop/table/Beat.h"
#include "ui/gostop/table/CardArt.h"

namespace ui::gostop {

/// The call-out on a brush stroke, no wider than `maxWidth`.
QPixmap renderCallOut(const CallOut& callOut, double unit, double maxWidth, double pixelRatio,
                      DeckStyle style);

/// Paints it `progress` of the way through its stay: it pops in, holds and fades.
void paintCallOut(QPainter& painter, const QPixmap& picture, QPointF centre, double progress);

} // namespace ui::gostop
