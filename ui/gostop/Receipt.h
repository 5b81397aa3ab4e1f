#pragma once

#include "ui/gostop/LineTable.h"
#include "ui/gostop/table/Words.h"
#include "ui/kit/Widgets.h"

namespace ui::gostop {

/// The itemised settlement of a deal that was won by stopping.
class Receipt : public kit::Panel {
    Q_OBJECT

public:
    explicit Receipt(QWidget* parent);

    /// The figure in large print is what `reader` gains or loses.
    void setResult(const Position& position, const PerSeat<QString>& names, int reader);
    /// Takes the room it needs in the middle of `area`, scrolling if that is too little.
    void placeWithin(const QRect& area);

    /// What the winner's cards and Gos score.
    static QList<Line> pointLines(const Settlement& settlement);
    /// The multipliers, and each loser's share.
    static QList<Line> paymentLines(const Position& position, const Settlement& settlement,
                                    const PerSeat<QString>& names);
    static QList<Line> sidePaymentLines(const Position& position, const PerSeat<QString>& names);

private:
    static QList<Line> penaltyLines(const Share& share);

    LineTable* m_points;
    LineTable* m_payment;
    QLabel* m_net;
    QWidget* m_content;
    QScrollArea* m_area = nullptr;
};

} // namespace ui::gostop
