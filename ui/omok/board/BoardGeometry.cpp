#include "ui/omok/board/BoardGeometry.h"

#include <algorithm>

namespace ui::omok {
namespace {

constexpr int kCellPixelsPerLinePixel = 36;

/// The border holds half a stone, and perhaps the coordinates.
double borderCells(BoardGeometry::Border border)
{
    return border == BoardGeometry::Border::Coordinates ? 1.08 : 0.75;
}

} // namespace

BoardGeometry::BoardGeometry(int side, int lines, Border border)
    : m_side(std::max(side, 1)), m_lines(lines), m_border(border),
      m_cell(std::max(1, static_cast<int>(side / (lines - 1 + 2 * borderCells(border)))))
{
}

int BoardGeometry::lineWidth() const
{
    return std::max(1, (m_cell + kCellPixelsPerLinePixel / 2) / kCellPixelsPerLinePixel);
}

QPointF BoardGeometry::centreOf(core::omok::Point point) const
{
    const int margin = (m_side - m_cell * (m_lines - 1)) / 2;
    // A line of odd width is sharp only when centred on the middle of a pixel.
    const double origin = margin + (lineWidth() % 2 == 1 ? 0.5 : 0.0);
    return {origin + point.x * m_cell, origin + (m_lines - 1 - point.y) * m_cell};
}

QRectF BoardGeometry::squareAt(core::omok::Point point, double cells) const
{
    const double width = cells * m_cell;
    return {centreOf(point) - QPointF(width, width) / 2, QSizeF(width, width)};
}

std::optional<core::omok::Point> BoardGeometry::pointAt(QPointF position) const
{
    const QPointF cells = (position - centreOf({0, 0})) / m_cell;
    const core::omok::Point point{qRound(cells.x()), qRound(-cells.y())};
    if (point.x < 0 || point.x >= m_lines || point.y < 0 || point.y >= m_lines)
        return std::nullopt;
    return point;
}

} // namespace ui::omok
