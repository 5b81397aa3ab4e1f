#include "ui/omok/practice/ProblemChip.h"

#include "ui/kit/Theme.h"
#include "ui/omok/practice/ProblemLibrary.h"

#include <QPainter>

namespace ui::omok {

namespace {

/// In the top right corner of `cell`.
void paintTick(QPainter& painter, const QRectF& cell, bool filled)
{
    const kit::Colors& colors = kit::colors();
    const double unit = kit::scaled(14) / 14.0;
    painter.translate(cell.topRight() + QPointF(-7.5, 7.5) * unit);
    painter.scale(unit, unit);
    painter.setPen(QPen(colors.accent, 1));
    painter.setBrush(filled ? colors.accent : colors.surface);
    painter.drawEllipse(QPointF(), 6.5, 6.5);
    painter.setPen(QPen(filled ? colors.onAccent : colors.accent, 1.6, Qt::SolidLine, Qt::RoundCap,
                        Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{-3.0, 0.2}, {-0.9, 2.3}, {3.0, -2.1}}));
}

} // namespace

void ProblemChip::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const
{
    const kit::Colors& colors = kit::colors();
    const auto mark = static_cast<ProblemMark>(index.data(kMarkRole).toInt());
    const QRectF tile = QRectF(option.rect).adjusted(2, 4, -4, -2);
    const QColor ring = option.state.testFlag(QStyle::State_HasFocus) ? colors.text : colors.accent;

    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(option.state.testFlag(QStyle::State_Selected) ? QPen(ring, 2)
                                                                  : QPen(Qt::NoPen));
    painter->setBrush(mark == ProblemMark::Unsolved ? colors.sunken : colors.accentSoft);
    painter->drawRoundedRect(tile, 7, 7);
    painter->setFont(option.font);
    painter->setPen(colors.text);
    painter->drawText(tile, Qt::AlignCenter, index.data().toString());
    if (mark != ProblemMark::Unsolved)
        paintTick(*painter, option.rect, mark == ProblemMark::Solved);
    painter->restore();
}

QSize ProblemChip::sizeHint(const QStyleOptionViewItem& /*option*/,
                            const QModelIndex& /*index*/) const
{
    return {kit::scaled(45), kit::scaled(38)};
}

} // namespace ui::omok
