#pragma once

#include "core/omok/Point.h"

#include <QPointF>
#include <QRectF>

#include <optional>

namespace ui::omok {

/// Where the lines of a board lie on a square of wood. All in device pixels, with a whole number
/// of them to a cell, so that the grid is sharp at any pixel ratio.
class BoardGeometry {
public:
    enum class Border { Coordinates, Plain };

    BoardGeometry(int side, int lines, Border border = Border::Coordinates);

    int side() const { return m_side; }
    int lines() const { return m_lines; }
    int cell() const { return m_cell; }
    Border border() const { return m_border; }
    int lineWidth() const;

    QPointF centreOf(core::omok::Point point) const;
    /// A square around the point, `cells` cells wide.
    QRectF squareAt(core::omok::Point point, double cells = 1.0) const;
    /// The crossing within half a cell of `position`, if any.
    std::optional<core::omok::Point> pointAt(QPointF position) const;

    friend bool operator==(const BoardGeometry&, const BoardGeometry&) = default;

private:
    int m_side;
    int m_lines;
    Border m_border;
    int m_cell;
};

} // namespace ui::omok
