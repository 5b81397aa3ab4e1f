#include "ui/gostop/table/TableLayout.h"

#include "ui/gostop/table/CardArt.h"

#include <algorithm>

namespace ui::gostop {

namespace {

constexpr QSizeF kDesignSize(800, 590);
constexpr double kMargin = 10;
constexpr double kLabelHeight = 16;
constexpr double kBadgeHeight = 18;
/// Beyond this the lettering would crowd out the table cards.
constexpr double kLargestTextScale = 1.3;
constexpr int kSlotColumns = 6;
/// The stock's column, as a share of a slot's.
constexpr double kStockColumn = 0.9;

double pilesHeight(const SeatArea& area, double textUnit)
{
    return area.pileCardWidth * kCardAspect + kLabelHeight * textUnit;
}

/// A far seat across `width`. Half a table is too narrow for badges beside the name.
SeatArea farSeat(QPointF corner, double width, double unit, double textUnit, bool narrow)
{
    SeatArea area;
    area.handCardWidth = (narrow ? 26 : 28) * unit;
    area.pileCardWidth = (narrow ? 30 : 36) * unit;
    const QRectF header(corner + QPointF(10, 6) * unit,
                        QSizeF(width - 20 * unit, area.handCardWidth * kCardAspect));
    area.hand = header;
    area.hand.setLeft(header.right() - header.width() * (narrow ? 0.46 : 0.33));
    area.plate = header;
    area.plate.setWidth(narrow ? header.width() * 0.52 : 190 * unit);
    if (narrow) {
        area.badges = {header.left(), header.bottom() + unit, header.width(),
                       kBadgeHeight * textUnit};
    } else {
        area.badges = {area.plate.right(), header.bottom() - 5 * unit - kBadgeHeight * textUnit,
                       area.hand.left() - area.plate.right() - 8 * unit, kBadgeHeight * textUnit};
    }
    const double top = std::max(header.bottom(), area.badges.bottom()) + 4 * unit;
    area.piles = {header.left(), top, header.width(), pilesHeight(area, textUnit)};
    area.band = {corner, QPointF(corner.x() + width, area.piles.bottom() + unit)};
    return area;
}

/// `inner` is the table within its margins; the piles stop at `pilesRight`.
SeatArea nearSeat(const QRectF& inner, double pilesRight, double unit, double textUnit)
{
    SeatArea area;
    area.handCardWidth = 62 * unit;
    area.pileCardWidth = 36 * unit;
    const double cardHeight = area.handCardWidth * kCardAspect;
    const double top = inner.bottom() - 10 * unit - cardHeight;
    area.plate = {inner.left() + 10 * unit, top + 6 * unit, 112 * unit, 70 * unit};
    area.hand = {QPointF(area.plate.right() + 6 * unit, top),
                 QPointF(inner.right(), top + cardHeight)};

    const double bandBottom = top - 22 * unit;
    const double height = pilesHeight(area, textUnit);
    area.band = {QPointF(inner.left(), bandBottom - height - 7 * unit),
                 QPointF(pilesRight, bandBottom)};
    area.piles = area.band.adjusted(10 * unit, 6 * unit, -10 * unit, -unit);
    area.badges = {area.piles.left(), area.band.top() - kBadgeHeight * textUnit - 3 * unit,
                   area.piles.width(), kBadgeHeight * textUnit};
    return area;
}

/// Widths for the four groups. They keep to fixed shares, so that nothing shifts as cards arrive,
/// until one is too crowded; then every card gets the same room.
std::array<double, 4> groupWidths(const std::array<PileGroup, 4>& groups, double room,
                                  double cardWidth, double leastWidth)
{
    constexpr std::array kShares{0.17, 0.23, 0.23, 0.37};
    std::array<double, 4> widths{};
    bool crowded = false;
    int overlaps = 0;
    for (std::size_t index = 0; index < groups.size(); ++index) {
        const int extra = std::max(0, groups[index].cards.size() - 1);
        widths[index] = room * kShares[index];
        crowded = crowded || cardWidth * (1 + 0.3 * extra) > widths[index];
        overlaps += std::max(0, extra - 2);
    }
    if (!crowded || overlaps == 0)
        return widths;
    const double step = (room - 4 * leastWidth) / overlaps;
    for (std::size_t index = 0; index < groups.size(); ++index)
        widths[index] = leastWidth + step * std::max(0, groups[index].cards.size() - 3);
    return widths;
}

} // namespace

TableLayout::TableLayout(QSizeF size, int players, double dockWidth, double textScale)
    : bounds({}, size),
      unit(std::min(size.width() / kDesignSize.width(), size.height() / kDesignSize.height())),
      textUnit(unit * std::min(textScale, kLargestTextScale))
{
    const double margin = kMargin * unit;
    const QRectF inner = bounds.adjusted(margin, margin, -margin, -margin);
    if (players == 2) {
        places[1] = farSeat(inner.topLeft(), inner.width(), unit, textUnit, false);
    } else {
        const double half = (inner.width() - margin) / 2;
        places[1] = farSeat({inner.right() - half, inner.top()}, half, unit, textUnit, true);
        places[2] = farSeat(inner.topLeft(), half, unit, textUnit, true);
    }
    const double right = inner.right() - (dockWidth > 0 ? dockWidth + margin : 0);
    places[0] = nearSeat(inner, right, unit, textUnit);

    const double top = places[1].band.bottom();
    floor = {QPointF(inner.left(), top + 3 * unit), QPointF(right, places[0].badges.top())};
    dock = {QPointF(inner.right() - dockWidth, top + margin),
            QPointF(inner.right(), places[0].band.bottom())};
    slotWidth = std::min(floor.width() / (kSlotColumns + kStockColumn), 112 * unit);
    floorCardWidth = std::min({slotWidth * 0.66, floor.height() * 0.43 / kCardAspect, 58 * unit});
}

QPointF TableLayout::slotCentre(int slot) const
{
    const int ring = slot / 4;
    const int corner = slot % 4;
    const double x = (kStockColumn / 2 + 0.5 + ring) * slotWidth;
    const double y = std::min(floor.height() / 4, floorCardWidth * 1.1);
    return floor.center() + QPointF(corner == 0 || corner == 3 ? -x : x, corner % 2 == 0 ? -y : y);
}

std::array<PileGroup, 4> TableLayout::pileGroups(int place, const Pile& pile) const
{
    const SeatArea& area = places[place];
    const CardSet movedCup = pile.cupAsJunk ? CardSet{kCup} : CardSet();
    std::array<PileGroup, 4> groups{{
        {Kind::Bright, pile.cards & kBrights, pile.brights, {}, {}},
        {Kind::Animal, (pile.cards & kAnimals) - movedCup, pile.animals, {}, {}},
        {Kind::Ribbon, pile.cards & kRibbons, pile.ribbons, {}, {}},
        {Kind::Junk, (pile.cards & kAllJunk) | movedCup, pile.junk, {}, {}},
    }};
    const double gap = 8 * unit;
    const double cardWidth = area.pileCardWidth;
    const auto widths =
        groupWidths(groups, area.piles.width() - 3 * gap, cardWidth, cardWidth * 1.6);
    double left = area.piles.left();
    for (std::size_t index = 0; index < groups.size(); ++index) {
        PileGroup& group = groups[index];
        group.rect = {left, area.piles.top(), widths[index], cardWidth * kCardAspect};
        group.label = {group.rect.bottomLeft(), QSizeF(widths[index], kLabelHeight * textUnit)};
        group.step = std::min(cardWidth * 0.62,
                              (widths[index] - cardWidth) / std::max(1, group.cards.size() - 1));
        left += widths[index] + gap;
    }
    return groups;
}

} // namespace ui::gostop
