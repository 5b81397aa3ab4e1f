#pragma once

#include "ui/baseball/Core.h"
#include "ui/kit/ItemCanvas.h"

namespace ui::baseball {

/// Ten digits for each place, under a row that marks a digit in all places at once.
/// Item 10 × row + digit; row 0 is that top row.
class MemoPad : public kit::ItemCanvas {
    Q_OBJECT

public:
    explicit MemoPad(QWidget* parent = nullptr);

    void present(const Rules& rules, const Memo& memo);

    int itemCount() const override;
    Item item(int index) const override;
    void pressItem(int index) override;
    int currentItem() const override { return m_cursor; }

signals:
    void edited(const core::baseball::Memo& memo);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Mark markOf(int index) const;
    bool isInUse(int index) const;
    QRectF cellRect(int row, int digit) const;
    QRectF cellRect(int index) const;
    void paintCell(QPainter& painter, int index) const;

    Rules m_rules;
    Memo m_memo;
    int m_cursor = 0;
};

} // namespace ui::baseball
