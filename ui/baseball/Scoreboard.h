#pragma once

#include "ui/baseball/Core.h"
#include "ui/kit/ItemCanvas.h"

namespace ui::baseball {

/// The stadium board: the inning, the last guess's strikes and balls, and the outs so far.
class Scoreboard : public kit::ItemCanvas {
    Q_OBJECT

public:
    explicit Scoreboard(QWidget* parent = nullptr);

    enum class Inning { Coming, LastPlayed };

    /// `remark` is a small line of its own, such as the candidates left.
    void setGame(const Game& game, Inning shown, const QString& remark = {});

    int itemCount() const override { return 1; }
    Item item(int index) const override;
    void pressItem(int /*index*/) override {}

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintCounts(QPainter& painter, const QRectF& area) const;

    QString m_inning;
    QString m_rules;
    QString m_remark;
    Feedback m_last;
    int m_outs = 0;
    int m_length = 0;
};

} // namespace ui::baseball
