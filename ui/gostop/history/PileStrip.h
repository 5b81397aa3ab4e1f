#pragma once

#include "ui/gostop/table/CardArt.h"

#include <QWidget>

namespace ui::gostop {

/// A captured pile in one row: brights, animals, ribbons and junk.
class PileStrip : public QWidget {
public:
    PileStrip(CardSet cards, DeckStyle style);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    CardSet m_cards;
    CardArt m_art;
};

} // namespace ui::gostop
