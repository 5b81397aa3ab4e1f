#pragma once

#include "ui/gostop/table/TableLayout.h"
#include "ui/gostop/table/TableScene.h"

#include <QList>

class QPainter;

namespace ui::gostop {

/// Paints and describes all of a seat but its cards: name, score, badges and pile labels.
class SeatPainter {
    Q_DECLARE_TR_FUNCTIONS(ui::gostop::SeatPainter)

public:
    SeatPainter(const TableScene& scene, const TableLayout& layout, int seat);

    void paint(QPainter& painter) const;

    /// The plate and the badges as a sentence, with every term spelt out.
    QString description() const;

private:
    enum class Tone { Plain, Chance, Danger };
    struct Badge {
        QString text;
        QString meaning;
        Tone tone;
    };

    QList<Badge> badges() const;
    QString totalText() const;
    void paintBand(QPainter& painter) const;
    void paintPlate(QPainter& painter) const;
    void paintBadges(QPainter& painter) const;
    void paintPileLabels(QPainter& painter) const;

    const TableScene& m_scene;
    const Position& m_position;
    const TableLayout& m_layout;
    const SeatArea& m_area;
    int m_seat;
    Pile m_pile;
};

} // namespace ui::gostop
