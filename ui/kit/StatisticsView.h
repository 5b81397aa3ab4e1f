#pragma once

#include "core/common/GameStore.h"
#include "ui/kit/Chart.h"

class QVBoxLayout;

namespace ui::kit {

/// A column of figures, charts and tables, which a game fills from top to bottom.
class StatisticsView : public QWidget {
    Q_OBJECT

public:
    struct Figure {
        QString name;
        QString value;
    };

    struct LevelResults {
        QString level;
        core::common::Tally tally;
    };

    explicit StatisticsView(QWidget* parent = nullptr);

    /// Up to five headline figures in a row.
    void addFigures(const QList<Figure>& figures);
    /// A chart without labels, or a table without rows, is left out.
    void addChart(const QString& title, const ChartData& chartData);
    /// Bars of wins, losses and draws, unless there are none. `unit` names what they count.
    void addResultsByLevel(const QString& unit, const QList<LevelResults>& levels);
    void addTable(const QString& title, const QStringList& header, const QList<QStringList>& rows);
    /// Takes ownership.
    void addSection(const QString& title, QWidget* content);

private:
    QVBoxLayout* m_column;
};

} // namespace ui::kit
