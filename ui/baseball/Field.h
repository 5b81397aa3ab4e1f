#pragma once

#include "ui/baseball/SheetView.h"

class QScrollArea;

namespace ui::baseball {

/// The main sheet, with the computer's beside it in a duel. Long games scroll.
class Field : public QWidget {
    Q_OBJECT

public:
    explicit Field(QWidget* parent = nullptr);

    void setScenes(SheetScene main, std::optional<SheetScene> rival);
    /// Shakes the row that is being typed or answered.
    void shake();

signals:
    void rowPicked(int row);

private:
    void revealCurrentRow();

    SheetView* m_main;
    SheetView* m_rival;
    QScrollArea* m_area;
};

} // namespace ui::baseball
