#include "ui/omok/common/StoneIcon.h"

#include "ui/kit/Theme.h"
#include "ui/omok/board/BoardArt.h"
#include "ui/omok/common/Wording.h"

#include <QPainter>

namespace ui::omok {

StoneIcon::StoneIcon(QWidget* parent) : QWidget(parent)
{
    kit::onThemeChange(this, [this] { setFixedSize(kit::scaled(32), kit::scaled(32)); });
}

void StoneIcon::setStone(core::omok::Stone stone)
{
    m_stone = stone;
    setAccessibleName(Wording::stone(stone));
    update();
}

void StoneIcon::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF bounds = QRectF(rect()).adjusted(1, 1, -1, -1);
    const bool empty = m_stone == core::omok::Stone::None;
    if (!empty)
        paintStone(painter, bounds, m_stone);
    // Without the rim, slate is lost on a dark panel.
    if (empty || kit::colors().dark) {
        painter.setPen(QPen(kit::colors().outline, 1, empty ? Qt::DashLine : Qt::SolidLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(bounds);
    }
}

} // namespace ui::omok
