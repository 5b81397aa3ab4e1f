#pragma once

#include "ui/gostop/table/CardArt.h"
#include "ui/gostop/table/TableLayout.h"
#include "ui/gostop/table/TableScene.h"

#include <QList>

namespace ui::gostop {

/// A thing that lies on the table: a card by its index, and after the cards each seat's passes.
using Sprite = int;
constexpr int kMostPasses = 6;
constexpr int kSpriteCount = kCardCount + kMaxPlayers * kMostPasses;

enum class Zone { Stock, Pile, Floor, Hand, OverStock };

struct Pose {
    Zone zone = Zone::Stock;
    /// Whose hand or pile.
    int seat = kNobody;
    QPointF centre{};
    double width = 0;
    double angle = 0;
    /// From 0, face down, to 1, face up.
    double turn = 0;
    /// Higher lies on top.
    int layer = 0;

    QRectF rect() const { return cardRect(centre, width); }
};

using Poses = std::array<Pose, kSpriteCount>;

/// A hand from left to right: cards by month, then passes.
QList<Sprite> handOrder(const TableScene& scene, int seat);

/// Whether the scene points this card or pass out as the one to play.
bool isAdvised(const TableScene& scene, Sprite sprite);

/// Lays a scene out. It remembers which slot each month took, so that table cards stay put.
class Arranger {
public:
    Poses arrange(const TableScene& scene, const TableLayout& layout);

private:
    /// Months, then the bonus cards that a deal may leave on the table for a moment.
    static constexpr int kFloorKeys = kMonthCount + kBonusCards.size();

    void assignSlots(const std::array<QList<Card>, kFloorKeys>& heaps);

    /// The key in each slot, plus one; 0 is a free slot.
    std::array<int, kMonthCount> m_slots{};
};

} // namespace ui::gostop
